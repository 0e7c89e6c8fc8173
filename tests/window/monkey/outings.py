"""The monkey's session: outings from the title into one mode, each ending with the way back."""

import os
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random
from unittest.mock import patch

from tests.window.inside import frames
from tests.window.monkey.hands import Hands
from tests.window.monkey.pace import paced
from tests.window.monkey.records import head_start
from tests.window.monkey.trail import last_events
from tests.window.monkey.watch import FaultError, Watch
from tests.window.monkey.whims import Whims, in_view

from nodes.main.registry import front_menu
from nodes.support.routing import Kind
from nodes.support.settings import SETTINGS
from pour_decisions.modes import get_mode

MOST_FRAMES_TO_THE_TITLE = 600
MOST_EVENTS_WITHOUT_AN_ACTION = 2000
# An outing ends early after this many events in another mode, or in the menus.
_EVENTS_ASTRAY, _EVENTS_IN_MENUS = 40, 350
_MOST_FAULTS = 3
_WAYS_OUT = {
    **{"pause": "ToTitle", "circuit_pause": "Leave", "shrine_pause": "ToMenu"},
    # The deck editor asks before it drops a draft.
    **{"confirm": "Proceed", "fault": "Reload"},
}


class Monkey:
    def __init__(self, shell, mode, dice, pace, watch):
        self.shell, self.mode, self.dice, self.pace, self.watch = shell, get_mode(mode), dice, pace, watch
        self.hands = Hands(shell, watch.write)
        self._whims = Whims(shell, self.hands, dice, pace, mode)
        self.events = self.events_in_runs = self.events_astray = 0

    def live(self, script):
        """Runs a script, with the checks after each of its frames."""
        for _ in script:
            self.pace.end_frame()
            yield
            self.watch.check()

    def survive(self, script):
        """As `live`, but returns the fault, if any, with the events before it, and then reloads the game."""
        try:
            yield from self.live(script)
        except FaultError as fault:
            report = f"{fault}\nThe last events:\n{last_events(self.watch.folder)}"
        else:
            return None
        self.hands.let_go()
        self.shell.faults.start_afresh()
        while self.shell.director.animating:
            self.pace.end_frame()
            yield
        return report

    def outing(self, start, events, speed):
        """`start` is "menu", "saved", or how many actions a bot has played of a new run."""
        shell = self.shell
        self.watch.write(f"OUTING from {start} at speed {speed}, after {self.events} events")
        shell.preferences._speed = speed
        if isinstance(start, int):
            seed = str(self.dice.randrange(10**6))
            shell.start_run((yield from shell.work(lambda: head_start(shell.player, self.mode, seed, start))))
        elif start == "saved" and (saved := shell.player.saved_run(self.mode)):
            shell.start_run(saved)
        else:
            shell.go(front_menu(self.mode.name))
        yield from frames(2)
        while shell.screens.changing:
            yield
        yield from self._wander(events)
        yield from self.go_home()

    def go_home(self):
        """By waiting, Esc and the pause menu alone."""
        shell, whims = self.shell, self._whims
        self.watch.write("HOME")
        self.hands.let_go()
        yield from frames(2)
        deadline = self.pace.frame + MOST_FRAMES_TO_THE_TITLE
        while (top := shell.screens.top) is None or top.name != "title" or shell.busy:
            if self.pace.frame > deadline:
                raise FaultError(f"dead end: no way to the title from {top and top.name}")
            if way_out := self._way_out(top):
                yield from whims.click(way_out)
            elif top is not None and top.name != "title":
                yield from whims.tap(self.hands.key, "escape")
            yield from frames(6)

    def _way_out(self, top):
        if top is None or (top.name == "confirm" and self.shell.screens.base.name != "circuit_editor"):
            return None
        name = _WAYS_OUT.get(top.name)
        return name and next((control for control in in_view(top.node) if str(control.get_name()) == name), None)

    def _wander(self, events):
        """It stays on while the game seems stuck, to find out whether it is."""
        screens, goal = self.shell.screens, self.events + events
        astray = in_menus = idle = 0
        while (self.events < goal or idle > 200) and astray < _EVENTS_ASTRAY and in_menus < _EVENTS_IN_MENUS:
            base, covered, before, applied = screens.base, screens.covered, self.hands.events, self._progress()
            yield from self._whims.next()
            sent = self.hands.events - before
            self.events += sent
            if base is None:
                continue
            if base.route.mode != self.mode.name or base.name == "sandbox":
                astray, self.events_astray = astray + sent, self.events_astray + sent
            elif base.route.kind is Kind.MENU:
                in_menus += sent
            else:
                self.events_in_runs += sent
            in_play = base.route.kind is Kind.PHASE and applied == self._progress() and not self.shell.watching
            idle = idle + sent * (not covered) if in_play else 0
            if idle > MOST_EVENTS_WITHOUT_AN_ACTION:
                raise FaultError(f"dead end: {idle} events on {base.name} led to no action")

    def _progress(self):
        return self.watch.actions.total()


@contextmanager
def let_loose(shell, mode, seed):
    """The monkey may press Quit, which then does nothing. The settings that it changes are put back."""
    dice, before, size = Random(f"{mode} {seed}"), SETTINGS.now, shell.window.get_size()
    folder = Path(os.environ["PROBE_FOLDER"])
    with (
        (folder / "trail").open("wb", buffering=0) as trail,
        paced(shell, Random(f"pace {seed}")) as pace,
        patch.object(shell.lifetime, "quit", lambda status=0: None),
    ):
        shell.observers.all.append(watch := Watch(shell, folder, trail))
        try:
            yield Monkey(shell, mode, dice, pace, watch)
        finally:
            shell.observers.all.remove(watch)
            SETTINGS.change(**{name: value for name, value in before if getattr(SETTINGS.now, name) != value})
            shell.window.set_size(size)


def load_every_mode(shell):
    """How many frames that takes depends on the machine."""
    for name in ("circuit", "shrine", "lab"):
        shell.go(front_menu(name))
        while shell.busy:
            yield


def play(shell, mode, seed, events, starts, events_an_outing, in_step=True):
    """Goes round `starts`, at speed 0 and at normal speed in turn. Returns the faults, and what was seen."""
    began, faults, outings = time.process_time(), [], 0
    with let_loose(shell, mode, seed) as monkey:
        monkey.pace.in_step = in_step
        while monkey.events < events and len(faults) < _MOST_FAULTS:
            start, length = starts[outings % len(starts)], min(events_an_outing, events - monkey.events)
            if fault := (yield from monkey.survive(monkey.outing(start, length, speed=outings % 2))):
                faults.append(fault)
            outings += 1
    counts = {
        **{"events": monkey.events, "in_runs": monkey.events_in_runs, "astray": monkey.events_astray},
        **{"frames": monkey.pace.frame, "outings": outings, "runs_ended": monkey.watch.runs_ended},
        **{"cpu_seconds": round(time.process_time() - began)},
    }
    return {"faults": faults, "counts": counts, "screens": monkey.watch.screens, "actions": monkey.watch.actions}
