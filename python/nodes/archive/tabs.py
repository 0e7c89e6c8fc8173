"""Turning pages from the keyboard or the gamepad."""

from py4godot.classes.InputEvent import InputEvent

from nodes.support.inputs import pressed


def tab_step(event: InputEvent) -> int:
    """-1, 1, or 0 for any other input."""
    return pressed(event, "next_tab") - pressed(event, "previous_tab")
