"""The shell. It makes the game's only `_process` and `_input`, applies actions, and shows the screen for each phase."""

from __future__ import annotations

import json
import math
import sys
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING, TypeVar

from py4godot.classes import gdclass
from py4godot.classes.BaseButton import BaseButton
from py4godot.classes.Control import Control
from py4godot.classes.Engine import Engine
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.InputEventMouse import InputEventMouse
from py4godot.classes.OS import OS

from nodes.main.camera import Camera
from nodes.main.routes import MENUS, OVERLAYS, screen_for
from nodes.main.screens import Screens
from nodes.main.session import Session
from nodes.main.startup import Started, start_in_background
from nodes.main.toast import Toast
from nodes.support.cards import tooltip_of
from nodes.support.engine import child_script, on, release_resources, strings
from nodes.support.inputs import LEFT, is_click, moves_focus, pressed
from nodes.support.meter import METER
from nodes.support.timeline import Script, Timeline, result_of
from pour_decisions.core.errors import IllegalActionError, InputError
from pour_decisions.launcher.options import PlayOptions

if TYPE_CHECKING:
    from nodes.common.Backdrop import Backdrop
    from nodes.main.LoadingScreen import LoadingScreen
    from pour_decisions.core.game import Mode
    from pour_decisions.lab.game import LabGame
    from pour_decisions.storage.player import Player
    from pour_decisions.storage.run import Run

T = TypeVar("T")

# The second half of a double click neither acts again nor skips what the first half started.
DOUBLE_CLICK_SECONDS = 0.35
# Drawing in software would otherwise take the processor from the compiler.
LOADING_FPS = 15


@gdclass
class Main(Control):
    def _ready(self) -> None:
        self.options = PlayOptions.from_arguments(strings(OS.instance().get_cmdline_user_args()))
        self.watching = bool(self.options.bot or self.options.replay)
        self.speed = self.options.speed
        self.step = 0.0
        self.screens = Screens(self)
        self.camera = Camera(self, self.options.shots)
        self._loading: LoadingScreen = child_script(self, "Loading")
        self.backdrop: Backdrop = child_script(self, "Backdrop")
        self._toast = Toast(self)
        self._tooltip = tooltip_of(self)
        self._started: Started | None = None
        self._session: Session | None = None
        self._playing = False
        self._skipping = False
        self._quitting = False
        self._guarded_until = 0.0
        # An open overlay holds the game's timeline still, and has one of its own.
        self._timeline = Timeline()
        self._overlay_timeline = Timeline()
        self._worker = ThreadPoolExecutor(1, "rules")
        # A callback waits this long for the interpreter while the rules are thinking; the default is 5 ms.
        sys.setswitchinterval(0.001)
        tree, window = self.get_tree(), self.get_window()
        assert tree is not None and window is not None
        self._tree, self._window = tree, window
        tree.set_auto_accept_quit(False)
        on(window.close_requested, self.quit)
        self._timeline.start(self._load())

    def _process(self, delta: float) -> None:
        METER.end_frame(keep=self._playing)
        with METER:
            try:
                self._advance(delta)
            except Exception as error:
                self._recover(error)

    def _input(self, event: InputEvent) -> None:
        with METER:
            if self._playing and self._handle(event):
                self._window.set_input_as_handled()

    @property
    def has_game(self) -> bool:
        return self._session is not None

    @property
    def game(self) -> LabGame:
        assert self._session is not None
        game: LabGame = self._session.game
        return game

    @property
    def before(self) -> LabGame:
        """The game as it was before the last action."""
        assert self._session is not None
        game: LabGame = self._session.before
        return game

    @property
    def events(self) -> Sequence[object]:
        """Those of the last action."""
        return () if self._session is None else self._session.events

    @property
    def current(self) -> Run:
        assert self._session is not None
        return self._session.run

    @property
    def mode(self) -> Mode:
        assert self._started is not None
        return self._started.mode

    @property
    def player(self) -> Player:
        assert self._started is not None
        return self._started.player

    @property
    def busy(self) -> bool:
        return self._timeline.running or perf_counter() < self._guarded_until

    def act(self, action: object) -> bool:
        """Plays an action, unless one is under way."""
        if self.busy or self._session is None:
            return False
        self._replace_script(self._perform(action))
        return True

    def run(self, script: Script) -> None:
        """Runs a screen's own script, unless one is under way. Actions wait for it."""
        if not self.busy:
            self._replace_script(script)

    def submit(self, job: Callable[[], T]) -> Future[T]:
        return self._worker.submit(job)

    def work(self, job: Callable[[], T]) -> Generator[None, None, T]:
        """`result = yield from shell.work(job)` runs `job` off the main thread. Jobs run in order."""
        return (yield from result_of(self.submit(job)))

    def start_run(self, run: Run) -> None:
        if not self.watching:
            self._replace_script(self._enter(run))

    def go(self, name: str) -> None:
        """Leaves for a menu. Whoever leaves a bot's game or a replay is done watching."""
        if self.watching:
            self.quit()
        else:
            self._replace_script(self._show(name))

    def push(self, name: str) -> None:
        if screen := self.screens.push(name):
            self._overlay_timeline.start(screen.script("entrance"))

    def pop(self) -> None:
        self.screens.pop()

    def notify(self, words: str) -> None:
        self._toast.say(words)

    def quit(self, status: int = 0) -> None:
        if not self._quitting:
            self._replace_script(self._close(status))
            self._quitting = True
            self._playing = False

    def _replace_script(self, script: Script) -> None:
        if not self._quitting:
            self.screens.pop_all()
            self._skipping = False
            self._guarded_until = perf_counter() + DOUBLE_CLICK_SECONDS
            self._timeline.start(script)

    def _advance(self, delta: float) -> None:
        self.step = math.inf if self._skipping or self.speed == 0 else delta * self.speed
        if self.screens.covered:
            self._overlay_timeline.advance(delta)
        else:
            self._timeline.advance(self.step)
        self._skipping = self._skipping and self._timeline.running
        self._toast.tick(delta)
        if not self._playing:
            self._loading.tick(delta)
            return
        if self.screens.top is not None:
            self.screens.top.call("tick", delta)
        self.screens.keep_focus()
        for notice in self.player.take_notices():
            self._toast.say_notice(notice)

    def _handle(self, event: InputEvent) -> bool:
        top = self.screens.top
        self._tooltip.follows_focus = not isinstance(event, InputEventMouse) and moves_focus(event)
        if top is None:
            return False
        if self._timeline.running and not self.screens.covered and self._asks_to_skip(event):
            self._skipping = self._skipping or perf_counter() > self._guarded_until
            return True
        if top.call("handle", event):
            return True
        if self.screens.covered:
            if pressed(event, "show_menu") or (top.name == "deck" and pressed(event, "show_deck")):
                self.pop()
                return True
        elif top.name not in MENUS:
            for action, overlay in (("show_menu", "pause"), ("show_deck", "deck")):
                if pressed(event, action):
                    self.push(overlay)
                    return True
        return False

    def _asks_to_skip(self, event: InputEvent) -> bool:
        if is_click(event, LEFT):
            return not isinstance(self._window.gui_get_hovered_control(), BaseButton)
        return pressed(event, "ui_accept")

    def _load(self) -> Script:
        engine = Engine.instance()
        usual_fps = engine.get_max_fps()
        engine.set_max_fps(LOADING_FPS)
        started = self._started = yield from result_of(start_in_background(self.options, self._loading.report))
        engine.set_max_fps(usual_fps)
        for done in self.screens.build():
            self._loading.report(0.85 + 0.15 * done)
            yield None
        self._loading.set_visible(False)
        yield None
        self._playing = True
        for name in MENUS:
            if self.watching and self.camera.wants(name):
                yield from self._show(name)
        yield from self._show("title") if started.run is None else self._enter(started.run)
        if started.next_action is not None:
            yield from self._watch(started.next_action)

    def _enter(self, run: Run) -> Script:
        # On the worker, so that an action which was cut short has finished first.
        self._session = yield from self.work(lambda: Session(run))
        yield from self._show(screen_for(self.game.phase))

    def _show(self, name: str) -> Script:
        self.backdrop.dim(0.0 if name == "title" else 0.4)
        self.backdrop.light(0.0, 0.0, 0.0)
        yield from self.screens.switch(name)
        yield from self.camera.shoot(name)

    def _perform(self, action: object) -> Script:
        session, screen = self._session, self.screens.base
        assert session is not None and screen is not None
        try:
            outcome = yield from self.work(lambda: session.apply(action))
        except IllegalActionError as refusal:
            if self.watching:
                raise
            self._toast.say_refusal(refusal)
        else:
            session.adopt(outcome)
            yield from screen.script("play", action, outcome.events)
            yield None
        if (name := screen_for(self.game.phase)) == screen.name:
            screen.call("refresh")
        else:
            # The next screen's button may appear under a pointer that was clicking to skip.
            self._skipping = False
            yield from self._show(name)
            self._guarded_until = perf_counter() + DOUBLE_CLICK_SECONDS / 2

    def _watch(self, next_action: Callable[[], object | None]) -> Script:
        while (action := (yield from self.work(next_action))) is not None:
            self._skipping = False
            assert self.screens.base is not None
            if self.screens.base.name == "round":
                yield from self._photograph_overlays()
            yield 0.3
            yield from self.screens.base.script("rehearse", action)
            yield from self._perform(action)
        yield 1.5
        self.quit()

    def _photograph_overlays(self) -> Script:
        def visit(name: str) -> Script:
            if screen := self.screens.push(name):
                yield None
                yield from screen.script("entrance")
                yield from self.camera.shoot(name)
                self.pop()

        for name in filter(self.camera.wants, OVERLAYS):
            self._overlay_timeline.start(visit(name))
            self._overlay_timeline.advance(0)
            yield None

    def _close(self, status: int) -> Script:
        try:
            yield from self.work(self._write_everything)
        except (InputError, OSError) as error:
            print(f"error: {error}", file=sys.stderr)
            status = status or 2
        self._worker.shutdown()
        release_resources()
        self._tree.quit(status)

    def _write_everything(self) -> None:
        if self._session is not None and self.options.result:
            result = {**self.current.summary(), **METER.summary()}
            Path(self.options.result).write_text(json.dumps(result), encoding="utf-8")
        if self._started is not None:
            self.player.close()

    def _recover(self, error: Exception) -> None:
        """Nobody is left in front of a dead screen, and no bot waits for ever."""
        bad_input = isinstance(error, InputError)
        if self._quitting:
            self._tree.quit(1)
        elif self.watching or not self._window.can_draw():
            self.quit(2 if bad_input else 1)
        elif not self._playing:
            self._loading.fail(str(error))
        elif self.screens.base is None:
            self.go("title")
        elif self.screens.base.name not in MENUS:
            self.start_run(self.current)
        if not bad_input:
            raise error
        print(f"error: {error}", file=sys.stderr)
        self.notify(str(error))
