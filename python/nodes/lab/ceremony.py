"""Plays back an action's events on the round screen: the pour, the tally, and whatever fires after it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.lab.film import Film, shoot_film
from nodes.support import palette
from nodes.support.describe import amount_text, kind_colour
from nodes.support.engine import child, colour, vec, xy
from nodes.support.motion import OVERSHOOT, Glide
from nodes.support.timeline import Script
from pour_decisions.content.text import name_of, text
from pour_decisions.core.score import Score
from pour_decisions.lab.events import Poured, RoundEnded, Triggered
from pour_decisions.lab.state import Source, Tally
from pour_decisions.sand.record import Record

if TYPE_CHECKING:
    from nodes.lab.RoundScreen import RoundScreen

STEP_SECONDS = {"chips": 0.35, "mult": 0.4, "xmult": 0.6}
# A tally of more steps than this hurries, so that it takes no longer.
UNHURRIED_STEPS = 7
FLOATER_WIDTH = 160


class Ceremony:
    def __init__(self, screen: RoundScreen) -> None:
        self._screen = screen
        self._floater = child(screen, "Floater", Label)
        self._floater_position = Glide(self._floater, "position", OVERSHOOT)
        self._floater_opacity = Glide(self._floater, "modulate:a")
        self._money = 0

    def play(self, events: Sequence[object]) -> Script:
        self._money = self._screen.shell.before.state.money
        for event in events:
            match event:
                case Poured():
                    yield from self._pour(event)
                    yield from self._tally(event.tally)
                case Triggered():
                    self._trigger(event)
                    yield 0.4
                case RoundEnded():
                    yield from self._end(event.won)

    def _pour(self, poured: Poured) -> Script:
        screen, before = self._screen, self._screen.shell.before
        screen.stage.tip_vial()
        screen.tally.clear(text("This pour"), before.stats.base_mult, text("Click, or press Space, to skip."))
        screen.score.foresee(before.state.current_round.score)
        film = yield from screen.shell.work(lambda: shoot_film(poured, before.content.chemistry))
        yield 0.12
        screen.stage.annotations.begin(before.content, poured.record, film.placer)
        yield from self._project(film)
        screen.stage.put_down()
        while self._count(poured.record):
            yield 0.0
        yield from screen.shell.camera.shoot("pour")
        yield 0.15

    def _project(self, film: Film) -> Script:
        """Shows the frame that is due, so that a slow machine drops frames and takes no longer."""
        shell, stage = self._screen.shell, self._screen.stage
        seconds, fired, upside_down = 0.0, 0, False
        while seconds <= film.seconds:
            seconds += shell.step
            frame = film.frame_at(seconds)
            stage.beaker.show_cells(frame.cells)
            stage.drain_vial(frame.drained)
            shell.backdrop.light(*frame.light)
            if "blast" in self._count(frame.record):
                stage.shake(5)
            if frame.upside_down != upside_down:
                upside_down = frame.upside_down
                stage.shake(12)
            for source in film.firings[fired : frame.firings]:
                self._point_out(source, "", palette.TEXT)
            fired = frame.firings
            yield None

    def _count(self, record: Record) -> list[str]:
        """Brings the popups and the tally up to date, and returns the families that grew."""
        screen = self._screen
        grown = screen.stage.annotations.follow(record)
        for place, entry in grown.items():
            screen.tally.count_family(screen.shell.game.content, place, entry)
        return [entry.family for entry in grown.values()]

    def _tally(self, tally: Tally) -> Script:
        screen, before = self._screen, self._screen.shell.before
        played = before.state.current_round
        if not tally.steps:
            screen.tally.clear(text("This pour"), before.stats.base_mult, text("Nothing reacted."))
        # The families were counted as they happened.
        steps = [step for step in tally.steps if step.source.kind != "family"]
        haste = max(len(steps) / UNHURRIED_STEPS, 1)
        for step in steps:
            screen.tally.add_step(before.content, step)
            screen.score.foresee(played.score + step.mult * step.chips)
            self._point_out(step.source, amount_text(step.kind, step.amount), kind_colour(step.kind))
            if step.kind == "xmult":
                screen.stage.shake(7)
            yield STEP_SECONDS[step.kind] / haste
        screen.tally.show_total(tally.score)
        yield 0.3
        if tally.score:
            yield from self._count_up(played.score, tally.score, played.target)
        yield from screen.shell.camera.shoot("tally")
        screen.stage.annotations.fade_out(1.5)

    def _count_up(self, start: Score, gain: Score, target: Score) -> Script:
        """The larger the share of the target, the slower it counts and the harder it lands."""
        screen = self._screen
        weight = min(gain.ratio(target), 2.0)
        seconds, length = 0.0, 0.35 + 0.35 * weight
        while (seconds := seconds + screen.shell.step) < length:
            screen.score.show_score((start + gain * (1 - (1 - seconds / length) ** 3)).rounded())
            yield None
        screen.score.show_score(screen.shell.game.state.current_round.score)
        screen.score.jump()
        screen.stage.shake(6 * weight)
        yield 0.2

    def _trigger(self, event: Triggered) -> None:
        if event.deed == "money":
            self._money += event.amount
            self._screen.header.show_money(self._money, jump=True)
            self._point_out(event.source, amount_text("money", event.amount), palette.MONEY)
        else:
            self._point_out(event.source, _deed_text(event), palette.GOOD)

    def _end(self, won: bool) -> Script:
        played = self._screen.shell.game.state.current_round
        if won:
            words = text("{score} of {target}", score=played.score, target=played.target)
            self._screen.stage.announce(text("Target met!"), words, won=True)
        else:
            words = text("{short} short", short=played.target - played.score)
            self._screen.stage.announce(text("Out of pours"), words, won=False)
        yield 1.4

    def _point_out(self, source: Source, words: str, tint: str) -> None:
        """Makes whatever a number came from jump, with the number beside it."""
        screen = self._screen
        if source.kind == "rule":
            screen.stage.annotations.jump(source)
        elif source.kind == "boss":
            screen.header.jump_boss(source.id)
        elif (card := screen.card_of(source)) is not None:
            card.jump()
            self._float_beside(card, words, tint)
        elif not words:
            screen.shell.notify(name_of(source.kind, source.id))

    def _float_beside(self, card: Control, words: str, tint: str) -> None:
        left, top = xy(card.get_global_position())
        origin_x, origin_y = xy(self._screen.get_global_position())
        x, y = left - origin_x - FLOATER_WIDTH - 22, top - origin_y + xy(card.get_size())[1] / 2 - 17
        self._floater.set_text(words)
        self._floater.set_self_modulate(colour(tint))
        self._floater.set_modulate(colour("#ffffff", 1))
        self._floater.set_position(vec(x + 30, y))
        self._floater_position.to(vec(x, y), 0.25)
        self._floater_opacity.to(0.0, 0.3, after=0.6)


def _deed_text(event: Triggered) -> str:
    amount = amount_text("count", event.amount)
    match event.deed:
        case "grow":
            return text("Grows!")
        case "reset":
            return text("Reset")
        case "expire":
            return text("Used up")
        case "pours":
            return text("Pours {amount}", amount=amount)
        case "swaps":
            return text("Swaps {amount}", amount=amount)
        case "refill":
            return text("Refilled")
        case "enlarge":
            return text("Vial {amount}", amount=amount)
        case "duplicate":
            return text("Copied")
    return ""
