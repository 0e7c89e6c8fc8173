"""The line above the bar: what the player can do just now, each with its button on the device in use."""

from typing import NamedTuple

from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.support.engine import child, children, icon
from nodes.support.prompts import PROMPTS
from pour_decisions.content.text import phrase, text

_SIDES = ("up", "left", "down", "right")
_GO, _LOOK = (tuple(f"{verb}_{side}" for side in _SIDES) for verb in ("field", "look"))


class Prompt(NamedTuple):
    words: str
    actions: tuple[str, ...] = ()
    mouse: str = ""
    """The icon of its gesture. A prompt is left out on a device that it has nothing for."""


_CURSOR = Prompt(phrase("Move"), _GO)
_TOOLS = Prompt(phrase("Change"), ("previous_tool", "next_tool"))
_SQUADS = Prompt(phrase("Squad"), ("next_squad",))
_PANELS = Prompt(phrase("Buttons"), ("ui_focus_next",))
_ZOOM = Prompt(phrase("Zoom"), (), "mouse_wheel")
_PAN = Prompt(phrase("Drag to look around"), (), "mouse_right")
_WALK = Prompt(phrase("Walk"), _GO, "mouse_right")
_AIM = Prompt(phrase("Aim"), _LOOK)
_POST = Prompt(phrase("Post the squad"), ("field_use",), "mouse_left")

DRAGGING = (_CURSOR, Prompt(phrase("Hold and drag"), ("field_use",), "mouse_left"), _TOOLS, _PAN, _ZOOM, _PANELS)
PLACING = (_CURSOR, Prompt(phrase("Place"), ("field_use",), "mouse_left"), _TOOLS, _PAN, _ZOOM, _PANELS)
POSTING = (_CURSOR, _POST, _SQUADS, Prompt(phrase("Cancel"), ("ui_cancel",), "mouse_right"))
FIGHTING = (_WALK, _AIM, Prompt(phrase("Throw"), ("field_use",), "mouse_left"), _TOOLS, _SQUADS, _ZOOM)
ORDERING = (_WALK, _AIM, _POST, _SQUADS)
WATCHING = (Prompt(phrase("Skip"), ("ui_accept",), "mouse_left"), _ZOOM)


def keys_of(actions: tuple[str, ...]) -> str:
    if actions == _PANELS.actions:
        return "Tab" if PROMPTS.device == "keys" else PROMPTS.label("ui_cancel")
    labels = [label for label in map(PROMPTS.label, actions) if label]
    if len(labels) == len(_SIDES) and len({label[:-1] for label in labels}) == 1:
        return labels[0][:-1] or ("" if labels[0] in "↑←↓→" else " ").join(labels)
    return " / ".join(labels)


class Strip:
    def __init__(self, screen: Control) -> None:
        rows = children(child(screen, "Prompts", Control), Control)
        self._rows = [(row, children(row, TextureRect)[0], children(row, Label)) for row in rows]
        self._shown: tuple[Prompt, ...] = ()

    def forget(self) -> None:
        self._shown = ()

    def show(self, prompts: tuple[Prompt, ...]) -> None:
        if prompts is self._shown:
            return
        self._shown, by_mouse = prompts, PROMPTS.device == "mouse"
        usable = [prompt for prompt in prompts if (prompt.mouse if by_mouse else keys_of(prompt.actions))]
        for index, (row, gesture, (key, words)) in enumerate(self._rows):
            row.set_visible(index < len(usable))
            if index < len(usable):
                gesture.set_visible(by_mouse)
                gesture.set_texture(icon(f"ui/{usable[index].mouse or 'mouse'}"))
                key.set_visible(not by_mouse)
                key.set_text(keys_of(usable[index].actions))
                words.set_text(text(usable[index].words))
