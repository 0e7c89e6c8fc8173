"""Measures script time in the sandbox: the contraption goes off under a held brush, while a GIF is made.

Run it as `xvfb-run -s "-screen 0 1280x720x24" .venv/bin/python -m tests.window.sandbox_pace`.
"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.window.driver import Window

from pour_decisions.core.paths import project_root
from pour_decisions.launcher.start import prepare_project
from pour_decisions.sand.warmup import warm_up
from pour_decisions.sandbox.shelf import open_scene

FRAMES = 900


def measure(shell):
    """Runs in the engine."""
    from tests.window.inside import frames, press_pad, set_pad

    from nodes.sandbox.keeper import StudioKeeper
    from nodes.support.meter import METER

    studio = shell.observer(StudioKeeper).studio
    studio.open(open_scene(project_root() / "examples/contraption.yaml", studio.content.chemistry), "")
    METER.__init__()
    yield from frames(FRAMES // 3)
    yield from press_pad(shell, "l3", "rt", "rt")
    set_pad(shell, "a", True)
    for side in ("left", "right") * 5:
        set_pad(shell, side, True)
        yield from frames(FRAMES // 15)
        set_pad(shell, side, False)
        yield from press_pad(shell, "rb")
    return METER.summary()


if __name__ == "__main__":
    warm_up()
    with TemporaryDirectory() as folder:
        os.environ["POUR_DECISIONS_HOME"] = folder
        flags = ("--fixed-fps", "60")
        window = Window(prepare_project(), os.environ["DISPLAY"], Path(folder), draw=False, engine_flags=flags)
        try:
            window.open("sandbox")
            print(window.call("sandbox_pace.measure"))
        finally:
            window.kill()
