"""Plays back a battle's events: the clash, the items, the pour, the blows and the outcome."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from nodes.circuit.describe import card_name
from nodes.circuit.effects import Effects
from nodes.circuit.narration import outcome_text
from nodes.circuit.pacing import hurried, over
from nodes.circuit_menus import looks
from nodes.common.film import record_film
from nodes.common.projector import Projector
from nodes.support import palette
from nodes.support.engine import vec
from nodes.support.settings import SETTINGS
from nodes.support.timeline import Script
from pour_decisions.circuit import events
from pour_decisions.circuit.combat import INVADER, Outcome
from pour_decisions.circuit.pours import family_bonus
from pour_decisions.content.text import phrase, text

if TYPE_CHECKING:
    from nodes.circuit.PlayScreen import PlayScreen

LUNGE = 60
_TITLES = {
    Outcome.CONQUERED: phrase("Conquered!"),
    Outcome.HELD: phrase("Held!"),
    Outcome.REPELLED: phrase("Repelled!"),
    Outcome.BOTH_FELL: phrase("Both fell!"),
}
_BLOWS = {
    "strike": phrase("{card} strikes for {amount}"),
    "thorns": phrase("{card} returns {amount} damage"),
    "explode": phrase("{card} explodes for {amount}"),
}


class Duel:
    def __init__(self, screen: PlayScreen) -> None:
        self._screen, self._view, self._arena = screen, screen.view, screen.view.arena
        self._effects = Effects(screen)
        self._projector = Projector(self._arena.stage, lambda: screen.shell.step)
        self._creatures = ("", "")

    def show(self, event: object) -> Script:
        match event:
            case events.BattleBegan():
                yield from self._begin(event)
            case events.Poured():
                yield from self._pour(event)
            case events.Struck():
                yield from self._strike(event)
            case events.BattleEnded():
                yield from self._end(event.outcome)

    def show_item(self, event: events.CardPlayed) -> Script:
        view, panel = self._view, self._arena.side_of(event.seat)
        view.show_hand()
        panel.show_item(view.game, event.card, secret=False)
        panel.item.jump()
        self._effects.sound("circuit.item")
        yield 0.9

    def _begin(self, event: events.BattleBegan) -> Script:
        view = self._view
        self._effects.sound("circuit.battle")
        self._effects.banner(text("Invasion!"), palette.MULT)
        self._effects.burst(palette.MULT, view.board.tiles[event.tile])
        view.board.put_dice_away()
        yield 0.8
        battle = self._screen.game.state.current_battle
        view.game.state.battle = replace(battle, invader_item=None, defender_item=None)
        self._arena.present(view.game)
        view.show_battle(True)
        yield 0.8

    def _pour(self, event: events.Poured) -> Script:
        shell, stage, strike = self._screen.shell, self._arena.stage, event.invader.strike
        self._creatures = event.invader.creature, event.defender.creature
        stage.point_vial(event.x, event.angle)
        stage.tip_vial()
        stage.beaker.outline({})
        if not hurried(shell):
            content, stream = self._view.game.content, event.invasion.stream(event.x, event.angle)
            film = yield from shell.work(lambda: record_film(event.again(), stream, content.chemistry))
            yield from self._projector.run(
                film,
                lambda family, cells: family_bonus(content.rules.pour, cells),
                on_frame=lambda frame: self._arena.show_bonus(event.bonus_so_far(frame.record).strike, strike),
            )
        self._arena.show_bonus(event.bonus.strike, strike)
        self._screen.playback.tell(event)
        if event.bonus.strike:
            self._effects.send(looks.STRENGTH, 6, self._arena.bonus, self._arena.fighters[INVADER].strike.label)
            self._effects.sound("score")
        yield 0.9

    def _strike(self, event: events.Struck) -> Script:
        blow, shell = event.blow, self._screen.shell
        striker, struck = self._arena.fighters[blow.side], self._arena.fighters[1 - blow.side]
        words = text(_BLOWS[blow.kind], card=card_name(self._creatures[blow.side]), amount=blow.damage)
        self._view.prompt.say(looks.seat_glyph(striker.seat), words)
        reach = 0 if SETTINGS.now.reduced_motion else LUNGE if blow.side == INVADER else -LUNGE
        self._effects.send(looks.STRENGTH, 3, striker.creature, struck.creature)
        yield from over(shell, 0.45, lambda done: striker.creature.set_position(vec(reach * done**3, 0)))
        struck.wound(blow.hp_left)
        self._arena.stage.shake(8)
        self._effects.sound("circuit.strike" if blow.damage else "circuit.hold")
        self._effects.burst(palette.MULT, struck.creature)
        self._effects.say(f"-{blow.damage}", palette.MULT, struck.creature)
        if blow.blocked:
            self._effects.say(text("{amount} blocked", amount=blow.blocked), palette.CHIPS, struck.health.label)
        yield from over(shell, 0.2, lambda done: striker.creature.set_position(vec(reach * (1 - done), 0)))
        yield 0.55

    def _end(self, outcome: Outcome) -> Script:
        stage, conquered = self._arena.stage, outcome is Outcome.CONQUERED
        invading, defending = (panel.seat in self._view.secrecy.people for panel in self._arena.fighters)
        good_news = outcome in (Outcome.HELD, Outcome.REPELLED) if defending and not invading else conquered
        stage.annotations.fade_out()
        if not hurried(self._screen.shell):
            stage.announce(text(_TITLES[outcome]), outcome_text(outcome), won=good_news)
        self._effects.sound("circuit.hold" if outcome is Outcome.HELD else "circuit.fall")
        yield 1.5
        self._view.show_battle(False)
        yield 0.3
