"""Runs the `check_` functions of one module. Each gets a fresh parent node, and may `yield` to wait a frame."""

import json
import traceback
from importlib import import_module
from pathlib import Path

from py4godot.classes import gdclass
from py4godot.classes.Node import Node
from py4godot.classes.OS import OS


@gdclass
class Suite(Node):
    def _ready(self):
        self.steps = self.run(*OS.instance().get_cmdline_user_args())

    def _process(self, delta):
        if next(self.steps, "done") == "done":
            self.get_tree().quit()

    def run(self, module, report):
        failures = {}
        for name, check in vars(import_module(f"checks.{module}")).items():
            if not name.startswith("check_"):
                continue
            stage = Node.new()
            self.add_child(stage)
            try:
                yield from check(stage) or ()
                failures[name] = ""
            except BaseException:
                failures[name] = traceback.format_exc()
            Path(report).write_text(json.dumps(failures))
            stage.queue_free()
            yield
