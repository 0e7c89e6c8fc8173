"""Puts a question on the screen, follows it to its sub-questions and back, and hands on the answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.circuit.hints import Hints
from nodes.circuit.painting import show_glyph
from nodes.circuit.pointing import Pointing
from nodes.circuit.question import Gesture, Option, Panel, Question
from nodes.circuit_menus import looks
from nodes.sound.cues import play
from nodes.support import palette
from nodes.support.cards import Pool
from nodes.support.engine import child, child_script, icon
from nodes.support.prompts import PROMPTS
from pour_decisions.circuit.actions import Action
from pour_decisions.content.text import text

if TYPE_CHECKING:
    from nodes.circuit.Choice import Choice
    from nodes.circuit.PlayScreen import PlayScreen


class Asker:
    def __init__(self, screen: PlayScreen) -> None:
        self._screen, self._view = screen, screen.view
        view, pointing = self._view, Pointing(self._point, self._press)
        self._pointing = pointing
        self._asked: list[Question] = []
        self._peeking = False
        self._go_on, self._other, self._peek = (child(screen, name, Button) for name in ("GoOn", "Other", "Peek"))
        self._cover, self._show_hand = child(screen, "Cover", Control), child(screen, "ShowHand", Button)
        self._other_cap = child_script(screen, "Cap")
        self._strip: Pool[Choice] = Pool("circuit/choice", child(screen, "Strip", Control), 0, pointing.watch_choice)
        pointing.watch(self._go_on, "go_on")
        pointing.watch(self._show_hand, "go_on")
        pointing.watch(self._other, "other")
        view.connect_to(pointing)
        view.market.on_trade = lambda trade: self._press(Option(trade, refusal=screen.game.refusal(trade) or ""))

    @property
    def question(self) -> Question | None:
        return self._pointing.question

    @property
    def controls(self) -> list[Control]:
        return [self._go_on, self._other, self._peek, self._show_hand, *self._strip.shown]

    def begin(self, hints: Hints) -> None:
        self._hints = hints
        self.withdraw()

    def ask(self, question: Question) -> None:
        self._asked, self._peeking = [question], False
        self._show()

    def follow_up(self, question: Question) -> None:
        if self.question not in (None, question):
            self._asked.append(question)
            self._peeking = False
            self._show()

    def withdraw(self, keep_panel: bool = False) -> None:
        """While an action plays. The market stays open through its own trades."""
        self._asked, self._pointing.question = [], None
        self._view.stand_by(keep_panel)
        if not keep_panel:
            self._strip.take(0)
            for control in (self._go_on, self._other, self._peek, self._cover):
                control.set_visible(False)

    def go_on(self) -> None:
        if self.question is not None and self.question.go_on is not None:
            self._press(self.question.go_on)

    def do_other(self) -> None:
        if self.question is not None and self.question.other is not None:
            self._press(self.question.other)

    def back(self) -> bool:
        """False if there is nothing to go back to."""
        if self._peeking:
            self.peek()
        elif len(self._asked) > 1:
            self._asked.pop()
            play("ui.close")
            self._show()
        else:
            return False
        return True

    def peek(self) -> None:
        """Lifts a panel or a battle off the board, and puts it back."""
        if self.question is not None and self._peek.is_visible():
            self._peeking = not self._peeking
            self._show()

    def first_focus(self) -> Control | None:
        question, view = self.question, self._view
        if question is None:
            return None
        if self._peeking:
            return self._peek
        if question.topic in ("hand_over", "pour"):
            return self._show_hand if question.topic == "hand_over" else view.arena.aim_area
        choices = view.stall.kinds.shown if question.panel is Panel.KINDS else self._strip.shown
        offered: list[tuple[Control, Option]] = [
            *zip(choices, question.choices, strict=False),
            *zip(view.stall.offers.shown, question.offers, strict=False),
            *((view.seats[seat], option) for seat, option in question.seats.items()),
            *((view.board.tiles[tile], option) for tile, option in question.tiles.items() if question.picks_tile),
            *zip(view.hand.cards, question.cards if question.eager else (), strict=False),
        ]
        usable = next((control for control, option in offered if option.answer is not None), None)
        if usable is None and question.go_on is None and question.panel is Panel.MARKET:
            held = self._screen.game.state.player.stones
            return next(counter.sell for counter, count in zip(view.market.counters, held, strict=True) if count)
        return usable or (self._other if question.go_on is None else self._go_on)

    def prompts_changed(self) -> None:
        self._point(None)

    def _show(self) -> None:
        game, view, question = self._screen.game, self._view, self._asked[-1]
        self._pointing.question, covering = question, question.topic == "hand_over"
        trading = question.panel is Panel.MARKET and view.market.is_visible() and not self._peeking
        view.put(question, self._peeking)
        strip = () if question.panel else question.choices
        for choice, option in zip(self._strip.take(len(strip)), strip, strict=True):
            choice.present(option)
        for button, shown in ((self._go_on, None if covering else question.go_on), (self._other, question.other)):
            button.set_visible(shown is not None)
            if shown is not None:
                button.set_text(shown.words)
                button.set("icon", icon(shown.glyph.icon) if shown.glyph else None)
        self._go_on.set_theme_type_variation("PrimaryButton" if question.urges_going_on else "")
        self._other_cap.action = "ui_cancel" if len(self._asked) > 1 else "level_up"
        self._other_cap.refresh()
        hidden = question.panel not in (None, Panel.PRICES) or game.state.battle is not None
        self._peek.set_visible(hidden and question.other is None)
        self._peek.set_text(text("Back" if self._peeking else "See the board"))
        self._cover.set_visible(covering)
        if covering:
            show_glyph(child(self._screen, "CoverEmblem", TextureRect), looks.seat_glyph(game.seat))
            child(self._screen, "CoverName", Label).set_text(view.name_of(game.seat))
        view.prompt.say(looks.seat_glyph(game.seat), question.prompt, asking=True)
        self._point(None)
        if not trading or not any(b.has_focus() and b.is_visible_in_tree() for b in view.market.buttons):
            self._screen.focus(self.first_focus())
            # A focus that the player has not moved leaves the hint in view.
            if self._hints.about(question.topic):
                self._point(None)

    def _point(self, option: Option | None) -> None:
        if (question := self.question) is None:
            return
        prompt, hint = self._view.prompt, self._hints.about(question.topic)
        self._view.board.point_out(option.leads_to if option else ())
        if option is not None and (option.refusal or option.preview):
            prompt.add(
                option.refusal or option.preview, palette.MULT if option.refusal or option.wasteful else palette.GOOD
            )
        elif question.topic == "pour":
            prompt.add(" ".join(filter(None, (hint, _how_to_aim()))), hint=bool(hint))
        else:
            prompt.add(hint or question.detail, hint=bool(hint))

    def _press(self, option: Option) -> None:
        screen, question = self._screen, self.question
        if question is None or screen.shell.busy:
            return
        if option.refusal:
            screen.shell.toast.say(option.refusal, "refusal")
        elif option.answer is Gesture.BACK:
            self.back()
        elif isinstance(option.answer, Question):
            play("select")
            self.follow_up(option.answer)
            if option.answer.choices:
                screen.guard()
        elif isinstance(option.answer, Action | Gesture):
            for asked in self._asked:
                self._hints.answered(asked.topic)
            screen.answer(option.answer)


def _how_to_aim() -> str:
    if PROMPTS.device == "mouse":
        return text("Click to pour. The wheel tilts.")
    keys = {name: PROMPTS.label(name) for name in ("aim_left", "aim_right", "tilt_left", "tilt_right", "pour")}
    return text("{aim_left} {aim_right} aim, {tilt_left} {tilt_right} tilt, {pour} pours.", **keys)
