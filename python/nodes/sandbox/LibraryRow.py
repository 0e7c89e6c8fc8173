"""A line of the sandbox's list of scenes or beakers. Pools hand out scripts, so the button needs one."""

from py4godot.classes import gdclass
from py4godot.classes.Button import Button


@gdclass
class LibraryRow(Button):
    pass
