"""The Circuit in play: it asks people, lets bots take their turns, and plays back what follows."""

from __future__ import annotations

from collections.abc import Sequence
from time import perf_counter
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.InputEventMouse import InputEventMouse

from nodes.circuit import questions
from nodes.circuit.asker import Asker
from nodes.circuit.hints import Hints
from nodes.circuit.navigation import move_focus
from nodes.circuit.pacing import hurried
from nodes.circuit.playback import Playback
from nodes.circuit.pourer import Pourer
from nodes.circuit.question import Gesture, Panel
from nodes.circuit.recall import recall
from nodes.circuit.view import View
from nodes.circuit_menus import looks
from nodes.sound.cues import play
from nodes.support.cards import tooltip_of
from nodes.support.engine import child, on
from nodes.support.inputs import LEFT, RIGHT, is_click, pressed
from nodes.support.prompts import PROMPTS
from nodes.support.timeline import Script
from pour_decisions.circuit import actions
from pour_decisions.circuit.actions import Action
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.circuit.mode import CircuitMode
from pour_decisions.circuit.state import Phase
from pour_decisions.content.text import text

if TYPE_CHECKING:
    from nodes.main.Main import Main

SPEEDS = (1, 2, 4)
SECONDS_BETWEEN_SKIPS = 0.45
SECONDS_A_BOT_THINKS, SECONDS_A_BOT_BROWSES = 0.25, 1.1


@gdclass
class PlayScreen(Control):
    BOT_PAUSE_SECONDS = 0.0

    def _ready(self) -> None:
        self.view = View(self)
        self.asker = Asker(self)
        self.playback = Playback(self)
        self._pourer = Pourer(self)
        self._tooltip = tooltip_of(self)
        self._shown: CircuitGame | None = None
        self._deaf_until = 0.0
        self._speed, self._rules, self._menu = (child(self, name, Button) for name in ("Speed", "Rules", "Menu"))
        on(self._speed.pressed, self._cycle_speed)
        on(self._rules.pressed, lambda: self.shell.push("circuit_rules"))
        on(self._menu.pressed, lambda: self.shell.pause())
        on(child(self, "Peek", Button).pressed, self.asker.peek)
        on(self.view.ticker.pressed, lambda: self.asker.follow_up(questions.prices()))

    @property
    def game(self) -> CircuitGame:
        return self.shell.game_as(CircuitGame)

    def open(self, shell: Main) -> None:
        self.shell, self._shown = shell, None
        self.view.begin(self.game, shell.watching)
        self.asker.begin(Hints(self.game.content.rules, shell.current.number <= 1))
        self._pourer.let_go()
        self.settings_changed("speed")
        self._wait_for(self.game.state.turn)

    def prepare(self) -> Script:
        mode, run = self._mode, self.shell.current
        for line in (yield from self.shell.work(lambda: recall(mode, run.recording))):
            self.view.journal.note(*line)

    def entrance(self) -> Script:
        self.view.hand.deal(len(self.view.hand.cards))
        play("deal")
        yield 0.4
        self.refresh()

    def close(self) -> None:
        self._shown = None

    def default_focus(self) -> Control | None:
        return self.asker.first_focus()

    def refresh(self) -> None:
        game = self._shown = self.game
        if hurried(self.shell) and self.shell.speed:
            self._deaf_until = perf_counter() + SECONDS_BETWEEN_SKIPS
        self.view.show(game)
        if game.phase is Phase.POUR:
            self._pourer.take_up(game)
        if game.bot_to_move or self.shell.watching:
            self.asker.withdraw()
            self._wait_for(game.state.turn)
        elif self.view.secrecy.needs_hand_over(game):
            self.asker.ask(questions.hand_over(game))
        else:
            self.asker.ask(questions.question_for(game))

    def answer(self, answer: Action | Gesture) -> None:
        if self.shell.busy or not self._current:
            return
        if answer is Gesture.SHOW_HAND:
            self.view.secrecy.show_to(self.game.seat)
            self.refresh()
            self.view.hand.deal(len(self.view.hand.cards))
            play("deal")
            self.guard()
        elif answer is Gesture.AUTO_POUR:
            self.asker.withdraw()
            self.shell.run(self._auto_pour())
        elif isinstance(answer, Action) and self.shell.act(answer):
            self._shown = None

    def guard(self) -> None:
        """Something new is under the pointer, which the second half of a double click must not press."""
        self.shell.run(_nothing())

    def focus(self, control: Control | None) -> None:
        if control is not None:
            self._tooltip.follows_focus = False
            control.grab_focus()

    def rehearse(self, action: Action) -> Script:
        game, view = self.game, self.view
        if isinstance(action, actions.Pour):
            yield 0.6
            yield from self._pourer.steer(action)
        elif game.state.offers:
            view.stall.present(game)
            view.show_panel(Panel.OFFERS)
            yield SECONDS_A_BOT_BROWSES
            if isinstance(action, actions.BuyCard | actions.Cast):
                view.stall.offers.shown[action.slot].show_chosen(True)
                yield 0.5
        else:
            yield SECONDS_A_BOT_THINKS

    def play(self, action: Action, events: Sequence[object]) -> Script:
        self._shown = None
        trade = isinstance(action, actions.BuyStones | actions.SellStones)
        trading = trade and self.game.phase is Phase.MAGIC_STONE and self.view.market.is_visible()
        self.asker.withdraw(keep_panel=trading)
        self._pourer.let_go()
        self._tooltip.dismiss()
        if not trading:
            self.shell.window.gui_release_focus()
            self._wait_for(self.shell.before_as(CircuitGame).state.turn)
        yield from self.playback.play(self.shell.before_as(CircuitGame), events)

    def tick(self, delta: float) -> None:
        shell = self.shell
        self.view.tick(delta * (shell.speed or 1000))
        self._pourer.tick()
        if self._current and self.game.bot_to_move and not shell.watching:
            shell.run(self._bot_turn())

    def handle(self, event: InputEvent) -> bool:
        if perf_counter() < self._deaf_until and (is_click(event, LEFT) or pressed(event, "ui_accept")):
            # Whoever keeps pressing to skip must not answer a question that they have not seen.
            self._deaf_until = perf_counter() + SECONDS_BETWEEN_SKIPS
            return True
        if isinstance(event, InputEventMouse):
            return is_click(event, RIGHT) and self.asker.back()
        if pressed(event, "ui_cancel"):
            return self.asker.back() or self._leave_beaker()
        if self._pourer.handle(event):
            return True
        shortcuts = {
            "go_on": self.asker.go_on,
            "level_up": self.asker.do_other,
            "see_board": self.asker.peek,
            "cycle_speed": self._cycle_speed,
        }
        for action, do in shortcuts.items():
            if pressed(event, action):
                do()
                return True
        controls = [*self.view.controls, *self.asker.controls, self._speed, self._rules, self._menu]
        return move_focus(event, controls, self._speed)

    def settings_changed(self, name: str) -> None:
        self._speed.set_text(f"×{self.shell.speed:g}")

    def prompts_changed(self) -> None:
        self.asker.prompts_changed()

    @property
    def _current(self) -> bool:
        """False from an action until its result is shown, and once another run has taken this one's place."""
        shown: object = self._shown
        return shown is self.shell.game

    @property
    def _mode(self) -> CircuitMode:
        assert isinstance(self.shell.mode, CircuitMode)
        return self.shell.mode

    def _leave_beaker(self) -> bool:
        if aiming := self.view.arena.aim_area.has_focus():
            self.focus(child(self, "GoOn", Button))
        return aiming

    def _wait_for(self, seat: int) -> None:
        view = self.view
        view.prompt.say(looks.seat_glyph(seat), text("{name}'s turn", name=view.name_of(seat)))
        mouse = PROMPTS.device == "mouse"
        view.prompt.add(text("Click to skip") if mouse else text("{key} to skip", key=PROMPTS.label("ui_accept")))

    def _bot_turn(self) -> Script:
        """One turn at most, so that skipping it does not skip the next."""
        shell, turn, mode = self.shell, self.game.state.turn, self._mode
        while (game := self.game).bot_to_move and game.state.turn == turn:
            action = yield from shell.work(lambda: mode.bot_action(game))
            yield from self.rehearse(action)
            yield from shell.perform(action)

    def _auto_pour(self) -> Script:
        pour = yield from self.shell.work(self.game.auto_aim)
        yield from self._pourer.steer(pour)
        yield from self.shell.perform(pour)

    def _cycle_speed(self) -> None:
        shell = self.shell
        shell.speed = next((speed for speed in SPEEDS if speed > shell.speed), SPEEDS[0])
        self.settings_changed("speed")


def _nothing() -> Script:
    yield from ()
