"""Sends the text typed into a scene through the catalogue."""

from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.LineEdit import LineEdit
from py4godot.classes.Node import AutoTranslateMode, Node

from nodes.support.engine import descendants
from pour_decisions.content.text import text

_KEY, _SHOWN = "text_key", "text_shown"


def translate_tree(root: Node) -> None:
    """For a scene as it was loaded. Each key stays on its node, for `retranslate_tree`."""
    for control, name in _worded(root):
        key = control.get(name)
        if key and control.get_auto_translate_mode() != AutoTranslateMode.AUTO_TRANSLATE_MODE_DISABLED:
            control.set_meta(_KEY, key)
            _show(control, name, key)


def retranslate_tree(root: Node) -> None:
    """Leaves alone whatever a script has written since."""
    for control, name in _worded(root):
        if control.has_meta(_KEY) and control.get_meta(_SHOWN) == control.get(name):
            _show(control, name, control.get_meta(_KEY))


def _worded(root: Node) -> list[tuple[Control, str]]:
    kinds: dict[type[Control], str] = {Label: "text", Button: "text", LineEdit: "placeholder_text"}
    return [(control, name) for kind, name in kinds.items() for control in descendants(root, kind)]


def _show(control: Control, name: str, key: str) -> None:
    words = text(key)
    control.set(name, words)
    control.set_meta(_SHOWN, words)
