"""What the C core calls when the engine starts and stops."""

import os
import sys
from pathlib import Path

import _godot

from python_host import errors
from python_host.bindings import classes, importer, values
from python_host.errors import has_failed

__all__ = ["has_failed", "start", "stop"]

# A callback waits this long for the GIL while a Python thread is busy. The usual 5 ms would drop frames.
_SWITCH_INTERVAL_SECONDS = 0.0005


def start() -> None:
    _godot.set_hooks(classes.class_for_name, values.class_for_type, errors.report)
    errors.install()
    importer.install()
    sys.setswitchinterval(_SWITCH_INTERVAL_SECONDS)
    sys.path.append(str(Path(_godot.singleton("ProjectSettings").globalize_path("res://")).absolute()))
    if (extra := os.environ.get("PYTHON_HOST_PATH")) and extra not in sys.path:
        sys.path.insert(0, extra)

    from python_host.engine import plugin  # It imports py4godot, which exists only now.

    plugin.register()


def stop() -> None:
    from python_host.engine import plugin

    plugin.unregister()
