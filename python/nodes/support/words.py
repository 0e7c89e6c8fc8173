"""Sends the text typed into a scene through the catalogue."""

from functools import cache
from typing import cast

from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Font import Font
from py4godot.classes.Label import Label
from py4godot.classes.LineEdit import LineEdit
from py4godot.classes.Node import AutoTranslateMode, Node
from py4godot.classes.ResourceLoader import ResourceLoader
from py4godot.classes.TextParagraph import TextParagraph
from py4godot.classes.TextServer import LineBreakFlag

from nodes.support.engine import counted, descendants
from pour_decisions.content.text import language, text

_JAPANESE_BY_WORD = "ja@lb=strict;lw=phrase"
_KEY, _SHOWN = "text_key", "text_shown"


def translate_tree(root: Node) -> None:
    """For a scene as it was loaded. Each key stays on its node, for `retranslate_tree`."""
    translate_controls(descendants(root, Control))


def translate_controls(controls: list[Control]) -> None:
    for control, name in _worded(controls):
        key = control.get(name)
        if key and control.get_auto_translate_mode() != AutoTranslateMode.AUTO_TRANSLATE_MODE_DISABLED:
            control.set_meta(_KEY, key)
            _show(control, name, key)
    _break_lines_well(controls)


def retranslate_tree(root: Node) -> None:
    """Leaves alone whatever a script has written since."""
    controls = descendants(root, Control)
    for control, name in _worded(controls):
        if control.has_meta(_KEY) and control.get_meta(_SHOWN) == control.get(name):
            _show(control, name, control.get_meta(_KEY))
    _break_lines_well(controls)


def _break_lines_well(controls: list[Control]) -> None:
    rules = _JAPANESE_BY_WORD if language() == "ja" and _knows_japanese_words() else ""
    for control in controls:
        if isinstance(control, Label):
            control.set_language(rules)


@cache
def _knows_japanese_words() -> bool:
    """That takes a dictionary, which not every build of the engine has. Without it, lines break between characters."""
    sample = counted(TextParagraph)
    font = cast(Font, ResourceLoader.instance().load("res://assets/fonts/Mplus2-Medium.otf"))
    sample.add_string("反応が連鎖する", font, 16, _JAPANESE_BY_WORD)
    sample.set_break_flags(LineBreakFlag.BREAK_WORD_BOUND)
    sample.set_width(1.0)
    return 1 < sample.get_line_count() < 6


def _worded(controls: list[Control]) -> list[tuple[Control, str]]:
    kinds: dict[type[Control], str] = {Label: "text", Button: "text", LineEdit: "placeholder_text"}
    return [(control, name) for kind, name in kinds.items() for control in controls if isinstance(control, kind)]


def _show(control: Control, name: str, key: str) -> None:
    words = text(key)
    control.set(name, words)
    control.set_meta(_SHOWN, words)
