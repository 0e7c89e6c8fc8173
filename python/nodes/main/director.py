"""What happens next: entering a run, applying an action and showing it, following a bot or a replay."""

from __future__ import annotations

import math
from collections.abc import Callable
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING

from nodes.main.registry import screen_for
from nodes.main.session import Session
from nodes.support.cues import cue
from nodes.support.timeline import Script, Timeline
from pour_decisions.core.errors import IllegalActionError, InputError

if TYPE_CHECKING:
    from concurrent.futures import Future

    from nodes.main.Main import Main
    from nodes.main.session import Outcome
    from pour_decisions.core.game import Options
    from pour_decisions.storage.replays import Playback
    from pour_decisions.storage.run import Run

# The second half of a double click neither acts again nor skips what the first half started.
DOUBLE_CLICK_SECONDS = 0.35


class Director:
    def __init__(self, shell: Main) -> None:
        self._shell = shell
        self.session: Session | None = None
        """The latest run, which is kept after leaving it."""
        self.in_run = False
        self.replay_menu: str | None = None
        """Where a replay that was chosen in a menu returns to."""
        # An open overlay holds the game's timeline still, and has one of its own.
        self._timeline = Timeline()
        self.overlay_timeline = Timeline()
        self._applying: tuple[object, Future[Outcome]] | None = None
        self._skipping = False
        self._guarded_until = 0.0

    @property
    def animating(self) -> bool:
        return self._timeline.running

    @property
    def busy(self) -> bool:
        return self._timeline.running or perf_counter() < self._guarded_until

    def start(self, script: Script) -> None:
        """Replaces whatever is under way."""
        self._shell.screens.pop_all()
        self._skipping = False
        self._guarded_until = perf_counter() + DOUBLE_CLICK_SECONDS
        self._timeline.start(script)

    def stop(self) -> None:
        self._timeline.stop()
        self.overlay_timeline.stop()

    def skip(self) -> None:
        if not self._skipping and perf_counter() > self._guarded_until:
            self._skipping = True
            cue("skip")

    def advance(self, delta: float) -> None:
        shell = self._shell
        shell.step = math.inf if self._skipping or shell.speed == 0 else delta * shell.speed
        if shell.screens.covered:
            self.overlay_timeline.advance(delta)
            return
        if not self.animating and (base := shell.screens.base) is not None and base.outdated:
            if self.session is not None:
                self.session.events = ()
            self._timeline.start(self.show(base.name, base.arguments))
        self._timeline.advance(shell.step)
        self._skipping = self._skipping and self.animating

    def begin(self, seed: str, options: Options | None) -> Script:
        shell = self._shell
        yield from self.leave()
        yield from self.enter((yield from shell.work(lambda: shell.player.start_run(shell.mode, seed, options))))

    def enter(self, run: Run) -> Script:
        yield from self.leave()
        self.session = yield from self._shell.work(lambda: Session(run))
        self.in_run = True
        self._shell.observers.tell(lambda observer: observer.run_started(run, bool(run.recording.steps)))
        yield from self.show(screen_for(self._shell.game.phase))

    def leave(self) -> Script:
        """An action that was cut short has still happened, so observers hear of it first."""
        if self._applying is not None:
            try:
                yield from self._adopt_outcome()
            except IllegalActionError:
                yield None
        if self.in_run:
            self.in_run = False
            self._shell.observers.tell(lambda observer: observer.run_left(self._shell.current))

    def go(self, name: str, arguments: tuple[object, ...] = ()) -> Script:
        yield from self.leave()
        self.replay_menu = None
        yield from self.show(name, arguments)

    def show(self, name: str, arguments: tuple[object, ...] = ()) -> Script:
        shell = self._shell
        shell.backdrop.dim(0.0 if name == "title" else 0.4)
        shell.backdrop.light(0.0, 0.0, 0.0)
        yield from shell.screens.switch(name, arguments)
        yield from shell.camera.shoot(name)

    def perform(self, action: object) -> Script:
        shell, session, screen = self._shell, self.session, self._shell.screens.base
        assert session is not None and screen is not None
        self._applying = action, shell.submit(lambda: session.apply(action))
        try:
            yield from self._adopt_outcome()
        except IllegalActionError as refusal:
            if shell.watching:
                raise
            shell.toast.say_refusal(refusal)
        else:
            yield from screen.script("play", action, session.events)
            shell.observers.tell(lambda observer: observer.action_shown(action, session.events))
            yield None
        if (name := screen_for(shell.game.phase)) == screen.name:
            screen.call("refresh")
        else:
            # The next screen's button may appear under a pointer that was clicking to skip.
            self._skipping = False
            yield from self.show(name)
            self._guarded_until = perf_counter() + DOUBLE_CLICK_SECONDS / 2

    def follow(self, next_action: Callable[[], object | None]) -> Script:
        shell = self._shell
        while (action := (yield from shell.work(next_action))) is not None:
            self._skipping = False
            assert shell.screens.base is not None
            yield from shell.camera.shoot_overlays()
            yield 0.3
            yield from shell.screens.base.script("rehearse", action)
            yield from self.perform(action)
        yield 1.5

    def watch_replay(self, path: Path, menu: str) -> Script:
        from pour_decisions.storage.replays import Playback, read_replay

        shell = self._shell
        try:
            playback: Playback = yield from shell.work(lambda: Playback(read_replay(path), shell.mode))
            yield from self.leave()
            self.replay_menu = menu
            yield from self.enter(playback.run)
            yield from self.follow(playback.next_action)
            yield 2.0
        except (InputError, IllegalActionError) as error:
            shell.toast.say_bad_replay(error)
        if self.replay_menu is not None:
            yield from self.go(menu)

    def _adopt_outcome(self) -> Script:
        assert self._applying is not None and self.session is not None
        (action, future), session, tell = self._applying, self.session, self._shell.observers.tell
        while not future.done():
            yield None
        self._applying = None
        session.adopt(future.result())
        tell(lambda observer: observer.action_applied(action, session.events))
        if session.game.over:
            tell(lambda observer: observer.run_ended(session.run))
        yield None
