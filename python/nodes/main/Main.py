"""The shell: the game's only `_process` and `_input`, and all that a screen or an observer may ask for."""

from __future__ import annotations

import sys
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.OS import OS

from nodes.main.camera import Camera
from nodes.main.controls import Controls
from nodes.main.director import Director
from nodes.main.faults import Faults
from nodes.main.lifetime import Lifetime
from nodes.main.outfit import outfit
from nodes.main.preferences import Preferences
from nodes.main.registry import Observers, all_routes, pause_menu
from nodes.main.screens import Screens
from nodes.main.toast import Toast
from nodes.support import cues
from nodes.support.engine import OUTFITTERS, RESCUERS, child_script, on, strings
from nodes.support.meter import METER
from nodes.support.observer import Observer
from nodes.support.timeline import Script, result_of
from nodes.support.words import retranslate_tree, translate_tree
from pour_decisions.launcher.options import PlayOptions

if TYPE_CHECKING:
    from nodes.common.Backdrop import Backdrop
    from nodes.main.session import Session
    from pour_decisions.core.game import Mode, Options
    from pour_decisions.lab.game import LabGame
    from pour_decisions.storage.player import Player
    from pour_decisions.storage.run import Run

T = TypeVar("T")
ObserverT = TypeVar("ObserverT", bound=Observer)


@gdclass
class Main(Control):
    def _ready(self) -> None:
        self.options = PlayOptions.from_arguments(strings(OS.instance().get_cmdline_user_args()))
        self.unattended = bool(self.options.bot or self.options.replay)
        self.step = 0.0
        tree, window = self.get_tree(), self.get_window()
        assert tree is not None and window is not None
        self.scene_tree, self.window = tree, window
        self.worker = ThreadPoolExecutor(1, "rules")
        # A callback waits this long for the interpreter while the rules are thinking; the default is 5 ms.
        sys.setswitchinterval(0.001)
        self.backdrop: Backdrop = child_script(self, "Backdrop")
        self.toast = Toast(self)
        self.faults = Faults(self)
        self.observers = Observers()
        self.screens = Screens(self)
        self.director = Director(self)
        self.camera = Camera(self, self.options.shots)
        self.lifetime = Lifetime(self)
        self.preferences = Preferences(self, self._settings_changed)
        self._controls = Controls(self)
        translate_tree(self)
        OUTFITTERS.append(lambda scene: outfit(self, scene))
        RESCUERS.append(self.faults.recover)
        cues.LISTENERS.append(lambda name, details: self.observers.tell(lambda observer: observer.cue(name, details)))
        tree.set_auto_accept_quit(False)
        on(window.close_requested, self.quit)
        self.director.start(self.lifetime.load())

    def _process(self, delta: float) -> None:
        METER.end_frame(keep=self.lifetime.playing)
        with METER:
            try:
                self._advance(delta)
            except Exception as error:
                self.faults.recover(error)

    def _input(self, event: InputEvent) -> None:
        with METER:
            try:
                if self.lifetime.playing and self._controls.handle(event):
                    self.window.set_input_as_handled()
            except Exception as error:
                self.faults.recover(error)

    @property
    def watching(self) -> bool:
        """Whether a bot or a replay is playing."""
        return self.unattended or self.director.replay_menu is not None

    @property
    def speed(self) -> float:
        return self.preferences.speed

    @speed.setter
    def speed(self, speed: float) -> None:
        self.preferences.choose("speed", int(speed))

    @property
    def has_game(self) -> bool:
        return self.director.session is not None

    @property
    def game(self) -> LabGame:
        game: LabGame = self._session.game
        return game

    @property
    def before(self) -> LabGame:
        """The game as it was before the last action."""
        game: LabGame = self._session.before
        return game

    def game_as(self, kind: type[T]) -> T:
        """`game`, for a mode other than the Lab."""
        assert isinstance(self._session.game, kind)
        return self._session.game

    def before_as(self, kind: type[T]) -> T:
        assert isinstance(self._session.before, kind)
        return self._session.before

    @property
    def events(self) -> Sequence[object]:
        """Those of the last action."""
        return self._session.events if self.has_game else ()

    @property
    def current(self) -> Run:
        return self._session.run

    @property
    def mode(self) -> Mode:
        assert self.lifetime.started is not None
        return self.lifetime.started.mode

    @property
    def player(self) -> Player:
        assert self.lifetime.started is not None
        return self.lifetime.started.player

    @property
    def busy(self) -> bool:
        return self.director.busy

    def act(self, action: object) -> bool:
        """Plays an action, unless one is under way."""
        if self.busy or not self.director.in_run:
            return False
        self._start(self.director.perform(action))
        return True

    def perform(self, action: object) -> Script:
        """Plays an action from inside a screen's own script."""
        return self.director.perform(action)

    def send(self, action: object) -> None:
        """Queues an action at any moment, with no animation. Each open screen's `applied` is called after it."""
        if self.director.in_run:
            self.director.send(action)

    def save(self) -> None:
        """Saves after the queued actions, even if the mode would not."""
        self.submit(self.player.catch_up)

    def run(self, script: Script) -> None:
        """Runs a screen's own script, unless one is under way. Actions wait for it."""
        if not self.busy:
            self._start(script)

    def submit(self, job: Callable[[], T]) -> Future[T]:
        return self.worker.submit(job)

    def work(self, job: Callable[[], T]) -> Generator[None, None, T]:
        """`result = yield from shell.work(job)` runs `job` off the main thread. Jobs run in order."""
        return (yield from result_of(self.submit(job)))

    def begin_run(self, seed: str, options: Options | None = None) -> None:
        """Starts a new run in place of the saved one, unless something is under way."""
        if not self.watching and not self.director.animating:
            self._start(self.director.begin(seed, options))

    def start_run(self, run: Run) -> None:
        if not self.watching:
            self._start(self.director.enter(run))

    def watch_replay(self, path: Path) -> None:
        """From a menu, to which it returns."""
        if not self.watching and self.screens.base is not None:
            self._start(self.director.watch_replay(path, self.screens.base.name))

    def go(self, name: str, *arguments: object) -> None:
        """Leaves for a menu. Whoever leaves a bot's game or a replay is done watching."""
        if self.unattended:
            self.quit()
        elif self.director.replay_menu is not None:
            self._start(self.director.go(self.director.replay_menu))
        else:
            self._start(self.director.go(name, arguments))

    def push(self, name: str, *arguments: object) -> None:
        if not (self.lifetime.quitting or self.screens.changing) and (screen := self.screens.push(name, arguments)):
            self.director.overlay_timeline.start(screen.script("entrance"))

    def pause(self) -> None:
        self.push(pause_menu(self.mode.name))

    def pop(self) -> None:
        self.screens.pop()

    def has_screen(self, name: str) -> bool:
        return name in all_routes()

    def observer(self, kind: type[ObserverT]) -> ObserverT:
        return next(observer for observer in self.observers.all if isinstance(observer, kind))

    def notify(self, words: str) -> None:
        self.toast.say(words)

    def quit(self, status: int = 0) -> None:
        self.lifetime.quit(status)

    def show_prompts(self) -> None:
        # Called directly, `call_group` overruns py4godot's stack.
        self.scene_tree.call("call_group", "key_caps", "refresh")
        cues.cue("device")
        for screen in self.screens.open:
            screen.call("prompts_changed")

    @property
    def _session(self) -> Session:
        assert self.director.session is not None
        return self.director.session

    def _start(self, script: Script) -> None:
        if not self.lifetime.quitting:
            self.director.start(script)

    def _advance(self, delta: float) -> None:
        self.director.advance(delta)
        self.toast.tick(delta)
        if self.toast.showing:
            self.toast.keep_below(None if self.screens.top is None else self.screens.top.call("notices_foot"))
        self.lifetime.tick(delta)
        if not self.lifetime.playing:
            return
        self._controls.tick(delta)
        self.preferences.tick(delta)
        self.screens.tick(delta)
        self.observers.tell(lambda observer: observer.tick(delta))
        for notice in self.player.take_notices():
            self.toast.say_notice(notice)
        while self.preferences.notices:
            self.toast.say_notice(self.preferences.notices.popleft())

    def _settings_changed(self, name: str) -> None:
        if name == "language":
            retranslate_tree(self)
        if name in ("keys", "buttons", "language"):
            self.show_prompts()
        for screen in self.screens.open:
            screen.call("settings_changed", name)
        self.observers.tell(lambda observer: observer.settings_changed(name))
