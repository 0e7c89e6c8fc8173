"""Sends the text typed into a scene through the catalogue."""

from py4godot.classes.Button import Button
from py4godot.classes.Label import Label
from py4godot.classes.LineEdit import LineEdit
from py4godot.classes.Node import Node

from nodes.support.engine import children
from pour_decisions.content.text import text


def translate_tree(node: Node) -> None:
    if isinstance(node, Label | Button):
        node.set_text(text(node.get_text()))
    elif isinstance(node, LineEdit):
        node.set_placeholder(text(node.get_placeholder()))
    for below in children(node, Node):
        translate_tree(below)
