"""Plays the real game in a real window: input goes through X, and Probe.py says what is on screen."""

import json
import subprocess
import time
from dataclasses import dataclass

from pour_decisions.content.pseudo_locale import PSEUDO_LANGUAGE
from pour_decisions.core.paths import project_root
from pour_decisions.launcher.options import PlayOptions
from pour_decisions.launcher.process import engine_environment, is_fault

# Generous, because a first start compiles the sand and the renderer is software.
PATIENCE_SECONDS = 120
LEFT, RIGHT, WHEEL_UP, WHEEL_DOWN = 1, 3, 4, 5


@dataclass(frozen=True)
class Control:
    path: str
    box: list
    text: str
    font_size: int | None
    cut: bool
    focused: bool
    disabled: bool

    @property
    def centre(self):
        x, y, width, height = self.box
        return x + width / 2, y + height / 2


@dataclass(frozen=True)
class View:
    screen: str | None
    busy: bool
    hash: str | None
    actions: list
    controls: list

    def all(self, name):
        """The visible controls whose path ends with `name`, such as "Menu" or "Vial1/Body/Name"."""
        return [control for control in self.controls if control.path.endswith(f"/{name}")]

    def __getitem__(self, name):
        """The topmost such control."""
        found = self.all(name)
        assert found, f"no visible control is called {name} on the {self.screen} screen"
        return found[-1]

    def __contains__(self, name):
        return bool(self.all(name))

    @property
    def focus(self):
        return next((control for control in self.controls if control.focused), None)

    @property
    def texts(self):
        return [control.text for control in self.controls if control.text]


class Window:
    def __init__(
        self,
        engine,
        display,
        folder,
        *,
        draw=True,
        stretch_text=0.0,
        strict=True,
        size=None,
        engine_flags=(),
        **options,
    ):
        """`options` are those of PlayOptions. `stretch_text=0.35` makes every text 35% longer.

        Without `draw`, input and layout are still real, and the test is much quicker.
        """
        folder.mkdir(parents=True, exist_ok=True)
        self._folder, self._strict = folder, strict
        self._log = folder / "engine.log"
        self._environment = {**engine_environment(strict=strict), "DISPLAY": display, "PROBE_FOLDER": str(folder)}
        if stretch_text:
            options["lang"] = PSEUDO_LANGUAGE
        command = [engine, "--path", project_root(), "--audio-driver", "Dummy", "--display-driver", "x11"]
        command += [] if draw else ["--disable-render-loop"]
        command += ["--resolution", "{}x{}".format(*size)] if size else []
        command += [
            *engine_flags,
            "--position",
            "0,0",
            "res://tests/window/probe.tscn",
            "--",
            PlayOptions(**options).to_argument(),
        ]
        self._focused = False
        self.move(2, 2)
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(command, env=self._environment, stdout=log, stderr=log)

    def look(self):
        """What is on screen now, after all input so far."""
        answer = self._folder / "answer"
        answer.unlink(missing_ok=True)
        (self._folder / "question").touch()
        self._wait_for(answer)
        if not self._focused:
            # A window manager would do this. Left to the first click, it would cancel that click's drag.
            self.xdotool("search", "--sync", "--all", "--pid", self._process.pid, "--name", "Pour", "windowfocus")
            self._focused = True
        seen = json.loads(answer.read_text())
        return View(**{**seen, "controls": [Control(**control) for control in seen["controls"]]})

    def call(self, function, *arguments):
        """Runs `function(shell, *arguments)` in the engine. It is named like "inside.screenshot"."""
        module, _, name = f"tests.window.{function}".rpartition(".")
        outcome = self._folder / "outcome"
        outcome.unlink(missing_ok=True)
        (self._folder / "order.draft").write_text(json.dumps([module, name, arguments]))
        (self._folder / "order.draft").replace(self._folder / "order")
        self._wait_for(outcome, patience=4 * PATIENCE_SECONDS)
        return json.loads(outcome.read_text())

    def pad(self, *buttons):
        """Presses and releases each of settings_controls.BUTTONS, or the left stick: "ls_left" and so on."""
        self.call("inside.press_pad", *buttons)

    def open(self, screen):
        """Goes straight to any registered screen, making up a run if it needs one."""
        self.settle()
        self.call("staging.stage", screen)
        return self.settle(screen)

    def shot(self, path):
        self.call("inside.screenshot", str(path))

    def _wait_for(self, file, patience=PATIENCE_SECONDS):
        deadline = time.monotonic() + patience
        while not file.exists():
            assert self._process.poll() is None and time.monotonic() < deadline, f"no answer:\n{self.log()}"
            time.sleep(0.01)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition(view := self.look()):
            assert not self.errors(), self.log()
            assert time.monotonic() < deadline, f"still waiting on the {view.screen} screen: {view.texts}"
        return view

    def settle(self, screen=None):
        """Waits until the game is ready for input, on that screen if one is named."""
        return self.until(lambda view: view.screen and not view.busy and screen in (None, view.screen))

    def move(self, x, y):
        self.xdotool("mousemove", round(x), round(y))

    def hover(self, name):
        """Points at the control of that name, once it has stopped moving."""
        was, now = None, self.look()[name]
        while was is None or was.box != now.box:
            was, now = now, self.look()[name]
        self.move(*now.centre)

    def click(self, name=None, button=LEFT, times=1):
        """Clicks the control of that name, or where the pointer is."""
        if name is not None:
            self.hover(name)
        self.xdotool("click", "--repeat", times, "--delay", 20, button)

    def drag(self, start, end):
        self.move(*start)
        self.xdotool("mousedown", LEFT)
        self.look()
        self.move(*end)
        self.look()
        self.xdotool("mouseup", LEFT)

    def keys(self, *keys):
        """X key names, such as "1", "space", "Escape" and "shift+Down"."""
        # Any faster, and the engine takes a second press for auto-repeat.
        self.xdotool("key", "--delay", 30, *keys)

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=self._environment, check=True)

    def log(self):
        return self._log.read_text(errors="replace")

    def errors(self):
        """A window that is not strict is expected to log some, so they do not count."""
        lines = self.log().splitlines() if self._strict else []
        return [line for line in lines if is_fault(line) or line.startswith("Traceback")]

    def close(self):
        """Asks the window to close, as a window manager would, and returns the exit status."""
        (self._folder / "close").touch()
        return self.wait_for_exit()

    def wait_for_exit(self):
        return self._process.wait(PATIENCE_SECONDS)

    def kill(self):
        self._process.kill()
        self._process.wait()
