"""Runs beside the real main scene and describes it to driver.py on request. It plays no part in the game."""

import json
import os
import sys
from importlib import import_module
from inspect import isgenerator
from pathlib import Path

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.Node import Node

from nodes.support.engine import child_script, children, xy


@gdclass
class Probe(Node):
    def _ready(self):
        self._folder = Path(os.environ["PROBE_FOLDER"])
        self._shell = child_script(self, "Main")
        self._frames_since_asked = 0
        self._job = None
        sys.path.append(str(Path(__file__).parents[2]))

    def _process(self, delta):
        if (self._folder / "close").exists():
            self.get_window().emit_signal("close_requested")
        self._work()
        question = self._folder / "question"
        # Input sent before the question must have been handled, and laid out, before the answer.
        self._frames_since_asked = self._frames_since_asked + 1 if question.exists() else 0
        if self._frames_since_asked > 2:
            self._frames_since_asked = 0
            question.unlink()
            (self._folder / "draft").write_text(json.dumps(self._describe()))
            (self._folder / "draft").replace(self._folder / "answer")

    def _work(self):
        """Runs a function that the driver names. One that is a generator gets a frame for each `yield`."""
        order = self._folder / "order"
        if self._job is None and order.exists():
            module, name, arguments = json.loads(order.read_text())
            order.unlink()
            self._job = carry_out(getattr(import_module(module), name), self._shell, arguments)
        if self._job is not None:
            try:
                next(self._job)
            except StopIteration as finished:
                self._job = None
                (self._folder / "draft").write_text(json.dumps(finished.value))
                (self._folder / "draft").replace(self._folder / "outcome")

    def _describe(self):
        shell = self._shell
        top = shell.screens.top
        has_game = top is not None and shell.has_game
        return {
            "screen": top and top.name,
            "busy": shell.busy and not shell.screens.covered,
            "hash": shell.game.hash() if has_game else None,
            "actions": [step.action for step in shell.current.recording.steps] if has_game else [],
            "controls": list(visible_controls(shell, "")),
        }


def carry_out(function, shell, arguments):
    result = function(shell, *arguments)
    return (yield from result) if isgenerator(result) else result


def visible_controls(parent, path):
    for control in children(parent, Control):
        if control.is_visible() and control.get_modulate().a > 0:
            here = f"{path}/{control.get_name()}"
            worded = isinstance(control, Label | Button) and bool(control.get_text())
            yield {
                "path": here,
                "box": [*xy(control.get_global_position()), *xy(control.get_size())],
                "text": control.get_text() if worded else "",
                "font_size": control.get_theme_font_size("font_size") if worded else None,
                "cut": worded and is_cut(control),
                "focused": control.has_focus(),
                "disabled": isinstance(control, Button) and control.is_disabled(),
            }
            yield from visible_controls(control, here)


def is_cut(control):
    """Whether some of the text is hidden by an ellipsis or by the edge of its box."""
    if isinstance(control, Label) and control.get_autowrap_mode():
        return control.get_visible_line_count() < control.get_line_count()
    text = control.get_text().upper() if isinstance(control, Label) and control.is_uppercase() else control.get_text()
    font, size = control.get_theme_font("font"), control.get_theme_font_size("font_size")
    return max(font.get_string_size(line, 0, -1, size).x for line in text.splitlines()) > control.get_size().x + 1
