"""What the monkey has seen, and the checks that are made on every frame."""

from collections import Counter

from nodes.support.observer import Observer
from pour_decisions.launcher.process import is_fault

MOST_FRAMES_WITHOUT_FOCUS = 30


class FaultError(Exception):
    """The game failed a check."""


class Watch(Observer):
    def __init__(self, shell, folder, trail):
        self._shell, self.folder, self._trail = shell, folder, trail
        self.screens, self.actions = Counter(), Counter()
        self.runs_ended = 0
        self._log = folder / "engine.log"
        self._read = self._log.stat().st_size
        self._unfocused = 0

    def write(self, words):
        """Straight to the file, which must outlive a crash."""
        self._trail.write(f"{words}\n".encode())

    def screen_shown(self, name):
        self.screens[name] += 1
        self.write(f"  shows {name}")

    overlay_opened = screen_shown

    def overlay_closed(self, name):
        self.write(f"  closes {name}")

    def action_applied(self, action, events):
        if not self._shell.watching:
            self.actions[str(action).split()[0]] += 1
        self.write(f"  applies {action}")

    def run_ended(self, run):
        self.runs_ended += not self._shell.watching

    def check(self):
        if self._log.stat().st_size > self._read:
            news = self._log.read_bytes()[self._read :]
            self._read += len(news)
            if any(is_fault(line) for line in news.decode(errors="replace").splitlines()):
                raise FaultError(f"the engine logged an error:\n{news.decode(errors='replace')}")
        shell = self._shell
        focus = shell.window.gui_get_focus_owner()
        waiting = shell.director.animating and not shell.screens.covered
        self._unfocused = 0 if waiting or (focus is not None and focus.is_visible_in_tree()) else self._unfocused + 1
        if self._unfocused > MOST_FRAMES_WITHOUT_FOCUS:
            self._unfocused = 0
            raise FaultError("dead end: nothing in view has the focus")
