"""Plays back an action's events on the round screen: the pour, the tally, and whatever fires after it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from py4godot.classes.Control import Control

from nodes.common.film import Frame
from nodes.common.projector import Projector
from nodes.lab.describe import amount_text, kind_colour, step_text
from nodes.lab.film import LabFilm, shoot_film
from nodes.sound.cues import play
from nodes.support import palette
from nodes.support.engine import child_script
from nodes.support.settings import SETTINGS
from nodes.support.timeline import Script
from pour_decisions.content.text import name_of, text
from pour_decisions.core.score import Score
from pour_decisions.lab.events import Poured, RoundEnded, Triggered
from pour_decisions.lab.scoring import family_chips
from pour_decisions.lab.state import Phase, Source, Tally, TallyStep

if TYPE_CHECKING:
    from nodes.lab.Flourish import Flourish
    from nodes.lab.RoundScreen import RoundScreen

STEP_SECONDS = {"chips": 0.35, "mult": 0.4, "xmult": 0.6}
# A tally of more steps than this hurries, so that it takes no longer.
UNHURRIED_STEPS = 7
# A lesson lingers on whatever it points out.
LESSON_SECONDS = 0.9


class Ceremony:
    def __init__(self, screen: RoundScreen) -> None:
        self._screen = screen
        self._flourish: Flourish = child_script(screen, "Flourish")
        self._projector = Projector(screen.stage, self._film_step)
        self._money = self._fired = 0

    def play(self, events: Sequence[object]) -> Script:
        self._money = self._screen.shell.before.state.money
        for event in events:
            match event:
                case Poured():
                    yield from self._pour(event)
                    yield from self._tally(event.tally)
                    yield from self._close_pour()
                case Triggered():
                    self._trigger(event)
                    yield 0.4
                case RoundEnded():
                    yield from self._end(event.won)

    def _film_step(self) -> float:
        return self._screen.shell.step * (1.0 if self._screen.coach.plan is None else 0.75)

    def _pour(self, poured: Poured) -> Script:
        screen, before = self._screen, self._screen.shell.before
        screen.stage.tip_vial()
        screen.tally.clear(text("This pour"), before.stats.base_mult, "")
        screen.score.foresee(before.state.current_round.score)
        film = yield from screen.shell.work(lambda: shoot_film(poured))
        yield 0.1
        self._fired = 0
        if screen.coach.plan is not None:
            film.placer.reserve(screen.coach.card_box)
        # A lesson draws its own recipe.
        screen.stage.discoveries.with_cards = screen.coach.plan is None
        firsts = screen.shell.current.firsts.get("reaction", ())
        worth, count = partial(family_chips, before.content), partial(screen.tally.count_family, before.content)
        yield from self._projector.run(film, worth, firsts, partial(self._follow, film), count)
        screen.shell.backdrop.light(*self._light(film.frames[-1]))
        yield from screen.shell.camera.shoot("pour")
        yield 0.15

    def _light(self, frame: Frame) -> tuple[float, float, float]:
        return (0.0, 0.0, 0.0) if SETTINGS.now.reduced_flashing else frame.light

    def _follow(self, film: LabFilm, frame: Frame) -> None:
        screen = self._screen
        screen.shell.backdrop.light(*self._light(frame))
        if self._fired < frame.firings:
            self._point_out(film.firings[self._fired], "", palette.TEXT)
            self._fired += 1
        if screen.coach.plan is not None and frame.record.families:
            chain = screen.stage.annotations.chain
            screen.coach.point_at(chain.number if chain.is_visible() else screen.tally.box_of("chips"))

    def _tally(self, tally: Tally) -> Script:
        screen, before = self._screen, self._screen.shell.before
        played = before.state.current_round
        if not tally.steps and screen.coach.plan is None:
            screen.tally.clear(text("This pour"), before.stats.base_mult, text("Nothing reacted."))
        # The families were counted as they happened.
        steps = [step for step in tally.steps if step.source.kind != "family"]
        haste = max(len(steps) / UNHURRIED_STEPS, 1)
        for index, step in enumerate(steps):
            self._add(step, index)
            yield from self._teach(screen.tally.box_of(step.kind))
            yield STEP_SECONDS[step.kind] / haste
            yield None
        screen.tally.show_total(tally.score)
        if tally.score:
            screen.tally.ignite(tally.score.ratio(played.target))
            play("score", strength=min(0.4 + tally.score.ratio(played.target), 1.0))
            yield 0.35
            self._flourish.send_comet(screen.tally.total, screen.score.number, palette.MONEY)
            yield from self._count_up(played.score, tally.score, played.target)
            yield from self._teach(screen.score)
        yield from screen.shell.camera.shoot("tally")
        screen.stage.annotations.fade_out(2.5)

    def _add(self, step: TallyStep, index: int) -> None:
        screen, played = self._screen, self._screen.shell.before.state.current_round
        tint, worth = kind_colour(step.kind), step.mult * step.chips
        screen.tally.add_step(screen.shell.before.content, step)
        screen.tally.ignite(worth.ratio(played.target))
        screen.score.foresee(played.score + worth)
        if (source := self._point_out(step.source, step_text(step.kind, step.amount), tint)) is not None:
            self._flourish.send_comet(source, screen.tally.box_of(step.kind), tint)
        if step.kind == "xmult":
            screen.stage.shake(8)
            play("xmult", index)
        elif step.kind == "mult":
            play("mult", index)
        else:
            play("chips", index)

    def _teach(self, control: Control) -> Script:
        if self._screen.coach.plan is not None:
            self._screen.coach.point_at(control)
            yield LESSON_SECONDS

    def _count_up(self, start: Score, gain: Score, target: Score) -> Script:
        """The larger the share of the target, the slower it counts and the harder it lands."""
        screen = self._screen
        weight = min(gain.ratio(target), 2.0)
        seconds, length = 0.0, 0.35 + 0.35 * weight
        while (seconds := seconds + screen.shell.step) < length:
            screen.score.show_score((start + gain * (1 - (1 - seconds / length) ** 3)).rounded())
            play("count", int(10 * seconds / length))
            yield None
        screen.score.show_score(screen.shell.game.state.current_round.score)
        screen.score.jump()
        screen.stage.shake(6 * weight)
        yield 0.2

    def _close_pour(self) -> Script:
        screen, game = self._screen, self._screen.shell.game
        screen.tally.ignite(0.0)
        screen.strip.present(game)
        if screen.coach.plan is not None:
            screen.coach.finish()
            yield 0.5
        elif game.phase is Phase.POURING and game.state.current_round.pours_left == 1:
            screen.controls.warn_of_last_pour()
            play("last_pour")

    def _trigger(self, event: Triggered) -> None:
        if event.deed == "money":
            self._money += event.amount
            self._screen.header.show_money(self._money, jump=True)
            self._point_out(event.source, amount_text("money", event.amount), palette.MONEY)
            play("coin")
        else:
            self._point_out(event.source, _deed_text(event), palette.GOOD)

    def _end(self, won: bool) -> Script:
        played = self._screen.shell.game.state.current_round
        if won:
            words = text("{score} of {target}", score=played.score, target=played.target)
            self._screen.stage.announce(text("Target met!"), words, won=True)
            play("target")
        else:
            words = text("{short} short", short=played.target - played.score)
            self._screen.stage.announce(text("Out of pours"), words, won=False)
        yield 1.4

    def _point_out(self, source: Source, words: str, tint: str) -> Control | None:
        """Makes whatever a number came from jump, with the number beside it, and returns that."""
        screen = self._screen
        if source.kind == "rule":
            return screen.stage.annotations.jump(source.id)
        if source.kind == "boss":
            return screen.header.jump_boss(source.id)
        if (card := screen.card_of(source)) is not None:
            card.jump()
            self._flourish.float_beside(card, words, tint)
            play("catalyst", source.slot or 0)
        elif not words:
            screen.shell.notify(name_of(source.kind, source.id))
        return card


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
