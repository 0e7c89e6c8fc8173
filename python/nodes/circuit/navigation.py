"""Moves the focus by where things are, since a map's tiles lie in no rows that the engine could follow."""

from collections.abc import Sequence

from py4godot.classes.Control import Control, FocusMode
from py4godot.classes.InputEvent import InputEvent

from nodes.circuit.geometry import DIRECTIONS, nearest_towards
from nodes.support.engine import xy
from nodes.support.inputs import pressed


def move_focus(event: InputEvent, controls: Sequence[Control], fallback: Control) -> bool:
    """False for an event that is no direction."""
    direction = next((way for action, way in DIRECTIONS.items() if pressed(event, action, repeats=True)), None)
    if direction is None:
        return False
    usable = [c for c in controls if c.is_visible_in_tree() and c.get_focus_mode() == FocusMode.FOCUS_ALL]
    centres = [xy(control.get_global_rect().get_center()) for control in usable]
    start = next((centre for control, centre in zip(usable, centres, strict=True) if control.has_focus()), None)
    if start is None:
        fallback.grab_focus()
    elif (index := nearest_towards(start, centres, direction)) is not None:
        usable[index].grab_focus()
    return True
