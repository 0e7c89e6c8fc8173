"""What happens next: entering a run, applying an action and showing it, following a bot or a replay."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING

from nodes.main.registry import all_routes, screen_for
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
BOT_PAUSE_SECONDS = 0.3


@dataclass(frozen=True, eq=False)
class _Pending:
    """An action that the rules' thread has been given, and the screens have not heard of."""

    action: object
    outcome: Future[Outcome]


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
        self._pending: deque[_Pending] = deque()
        self._performing: _Pending | None = None
        self._sent_arrived = False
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
        self._adopt_sent()
        if shell.screens.covered:
            self.overlay_timeline.advance(delta)
            return
        if self._sent_arrived and not self.animating:
            self._sent_arrived = False
            if self.in_run and (base := shell.screens.base) is not None and self._phase_screen() != base.name:
                self._timeline.start(self._move_on())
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
        yield from self._shell.lifetime.use_mode(run.mode.name)
        self.session = yield from self._shell.work(lambda: Session(run))
        self.in_run = True
        self._shell.observers.tell(lambda observer: observer.run_started(run, bool(run.recording.steps)), run)
        yield from self.show(self._phase_screen())

    def leave(self) -> Script:
        """An action that was cut short has still happened, so observers hear of it first."""
        shell = self._shell
        shell.screens.begin_change()
        if self.in_run and shell.screens.base is not None:
            shell.screens.base.call("leaving")
        while self._pending:
            # With this set, `advance` leaves the queue alone.
            self._performing = self._pending[0]
            try:
                yield from self._adopt_performed()
            except IllegalActionError:
                yield None
        if self.in_run:
            self.in_run = False
            shell.save()
            shell.observers.tell(lambda observer: observer.run_left(shell.current), shell.current)

    def go(self, name: str, arguments: tuple[object, ...] = ()) -> Script:
        yield from self.leave()
        self.replay_menu = None
        yield from self.show(name, arguments)

    def show(self, name: str, arguments: tuple[object, ...] = ()) -> Script:
        shell = self._shell
        shell.screens.begin_change()
        yield from shell.lifetime.use_mode(all_routes()[name].mode)
        shell.backdrop.dim(0.0 if name == "title" else 0.4)
        shell.backdrop.light(0.0, 0.0, 0.0)
        yield from shell.screens.switch(name, arguments)
        yield from shell.camera.shoot(name)

    def perform(self, action: object) -> Script:
        shell, session, screen = self._shell, self.session, self._shell.screens.base
        assert session is not None and screen is not None
        self._performing = self.send(action)
        try:
            yield from self._adopt_performed()
        except IllegalActionError as refusal:
            if shell.watching:
                raise
            shell.toast.say_refusal(refusal)
        else:
            yield from screen.script("play", action, session.events)
            shell.observers.tell(lambda observer: observer.action_shown(action, session.events), session.run)
            yield None
        if self._phase_screen() == screen.name:
            screen.call("refresh")
        else:
            yield from self._move_on()

    @property
    def sending(self) -> bool:
        return bool(self._pending)

    def send(self, action: object) -> _Pending:
        session = self.session
        assert session is not None
        self._pending.append(_Pending(action, self._shell.submit(lambda: session.apply(action))))
        return self._pending[-1]

    def follow(self, next_action: Callable[[], object | None]) -> Script:
        shell = self._shell
        while (action := (yield from shell.work(next_action))) is not None:
            self._skipping = False
            assert shell.screens.base is not None
            yield from shell.camera.shoot_overlays()
            yield vars(type(shell.screens.base.node)).get("BOT_PAUSE_SECONDS", BOT_PAUSE_SECONDS)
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

    def _phase_screen(self) -> str:
        assert self.session is not None
        return screen_for(self.session.game.phase, self.session.run.mode.name)

    def _move_on(self) -> Script:
        # The next screen's button may appear under a pointer that was clicking to skip.
        self._skipping = False
        yield from self.show(self._phase_screen())
        self._guarded_until = perf_counter() + DOUBLE_CLICK_SECONDS / 2

    def _adopt_performed(self) -> Script:
        while self._pending[0] is not self._performing or not self._pending[0].outcome.done():
            yield None
        self._performing = None
        self._adopt(self._pending.popleft())
        yield None

    def _adopt_sent(self) -> None:
        shell = self._shell
        while self._pending and self._pending[0] is not self._performing and self._pending[0].outcome.done():
            sent = self._pending.popleft()
            try:
                self._adopt(sent)
            except IllegalActionError as refusal:
                shell.toast.say_refusal(refusal)
                continue
            self._sent_arrived = True
            for screen in shell.screens.open:
                screen.call("applied", sent.action, shell.events)

    def _adopt(self, pending: _Pending) -> None:
        session, tell = self.session, self._shell.observers.tell
        assert session is not None
        session.adopt(pending.outcome.result())
        tell(lambda observer: observer.action_applied(pending.action, session.events), session.run)
        if session.game.over:
            tell(lambda observer: observer.run_ended(session.run), session.run)
