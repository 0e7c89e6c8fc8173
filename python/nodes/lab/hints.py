"""The four things that the player can do just now, each with its button on the device in use."""

from enum import Enum, auto
from typing import NamedTuple

from py4godot.classes.Control import Control
from py4godot.classes.GridContainer import GridContainer
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.support.engine import child, children, icon
from nodes.support.prompts import PROMPTS
from pour_decisions.content.text import phrase, text


class Doing(Enum):
    CHOOSING = auto()
    LEARNING = auto()
    MARKING = auto()
    AIMING = auto()
    INSPECTING = auto()
    ARRANGING = auto()
    WATCHING = auto()


class Hint(NamedTuple):
    words: str
    actions: tuple[str, ...]
    mouse: str = ""
    """The icon of its gesture. Without one, a mouse player is shown the key."""


_PICK = Hint(phrase("Pick"), ("ui_accept",), "mouse_left")
_MARK = Hint(phrase("Mark"), ("mark_vial",), "mouse_right")
_INSPECT = Hint(phrase("Inspect"), ("inspect",), "mouse")
_GIF = Hint(phrase("Save GIF"), ("save_gif",))
_HINTS = {
    Doing.CHOOSING: (_PICK, _MARK, _INSPECT, _GIF),
    Doing.LEARNING: (_PICK,),
    Doing.MARKING: (_MARK, Hint(phrase("Swap"), ("swap_vials",)), Hint(phrase("Cancel"), ("ui_cancel",))),
    Doing.AIMING: (
        Hint(phrase("Aim"), ("aim_left", "aim_right"), "mouse"),
        Hint(phrase("Pour"), ("pour",), "mouse_left"),
        Hint(phrase("Tilt"), ("tilt_left", "tilt_right"), "mouse_wheel"),
        Hint(phrase("Put back"), ("ui_cancel",), "mouse_right"),
    ),
    Doing.INSPECTING: (
        Hint(phrase("Move"), ("ui_left", "ui_right", "ui_up", "ui_down")),
        Hint(phrase("Next"), ("ui_accept",)),
        Hint(phrase("Done"), ("ui_cancel",)),
    ),
    Doing.ARRANGING: (Hint(phrase("Reorder"), ("move_up", "move_down"), "mouse_left"),),
    Doing.WATCHING: (Hint(phrase("Skip"), ("ui_accept",), "mouse_left"), _GIF),
}


def keys_of(actions: tuple[str, ...]) -> str:
    """Arrows stand together, as in Shift+↑↓, and other keys apart."""
    labels = [label for label in map(PROMPTS.label, actions) if label]
    if len({label[:-1] for label in labels}) == 1 and all(label[-1] in "←→↑↓" for label in labels):
        return labels[0][:-1] + "".join(label[-1] for label in labels)
    return " / ".join(labels)


class Hints:
    def __init__(self, screen: Control) -> None:
        self._grid = child(screen, "Hints", GridContainer)
        rows = children(self._grid, Control)
        self._rows = [(row, children(row, TextureRect)[0], children(row, Label)) for row in rows]
        self._doing: Doing | None = None

    def forget(self) -> None:
        self._doing = None

    def show(self, doing: Doing) -> None:
        if doing is self._doing:
            return
        self._doing = doing
        hints = _HINTS[doing]
        self._grid.set_columns(min(len(hints), 2))
        for index, (row, gesture, (key, words)) in enumerate(self._rows):
            hint = hints[index] if index < len(hints) else None
            by_mouse = hint is not None and PROMPTS.device == "mouse" and bool(hint.mouse)
            keys = "" if hint is None else keys_of(hint.actions)
            row.set_visible(by_mouse or bool(keys))
            if hint is not None:
                gesture.set_visible(by_mouse)
                gesture.set_texture(icon(f"ui/{hint.mouse or 'mouse'}"))
                key.set_visible(not by_mouse)
                key.set_text(keys)
                words.set_text(text(hint.words))
