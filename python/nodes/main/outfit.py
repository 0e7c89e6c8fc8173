"""What every scene gets without asking: its text translated, cues from its buttons, a keyboard for its fields."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes.BaseButton import BaseButton
from py4godot.classes.Node import Node

from nodes.support.cues import cue
from nodes.support.engine import descendants, on
from nodes.support.words import translate_tree

if TYPE_CHECKING:
    from nodes.main.Main import Main


def outfit(shell: Main, scene: Node) -> None:
    translate_tree(scene)
    for button in descendants(scene, BaseButton):
        _send_cues(button)


def _send_cues(button: BaseButton) -> None:
    on(button.pressed, lambda: cue("press", button=str(button.get_name())))
    on(button.mouse_entered, lambda: button.is_disabled() or cue("hover"))
