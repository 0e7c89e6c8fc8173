"""Plays back an action's events on the board."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py4godot.classes.Control import Control

from nodes.circuit.describe import CARDS, DIE
from nodes.circuit.duel import Duel
from nodes.circuit.effects import Effects
from nodes.circuit.mirror import follow
from nodes.circuit.narration import narrate
from nodes.circuit_menus import looks
from nodes.circuit_menus.describe import card_face
from nodes.support import palette
from nodes.support.timeline import Script
from pour_decisions.circuit import events
from pour_decisions.circuit.content.elements import ELEMENTS
from pour_decisions.circuit.content.maps import START
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.content.text import text

if TYPE_CHECKING:
    from nodes.circuit.PlayScreen import PlayScreen

# The pause after a card that the player chose, and after one that they have yet to read.
OWN_CARD_SECONDS, SPELL_SECONDS, CREATURE_SECONDS = 0.25, 1.7, 0.9
_CUE_OF_LAND = {
    **dict.fromkeys(("summoned", "conquered"), "circuit.summon"),
    **dict.fromkeys(("destroyed", "banished", "sold"), "circuit.fall"),
    "wounded": "circuit.strike",
}


class Playback:
    def __init__(self, screen: PlayScreen) -> None:
        self._screen, self._view = screen, screen.view
        self._effects = Effects(screen)
        self.duel = Duel(screen)
        self._last: object = None

    def play(self, before: CircuitGame, happened: Sequence[object]) -> Script:
        view = self._view
        view.game, self._last = before.copy(), None
        # A defender's hand is put away before anyone looks back to see the items.
        view.secrecy.attend(before.state.turn)
        view.show_hand()
        for event in happened:
            follow(view.game.state, event)
            # These would give away a result that has yet to be seen.
            if not isinstance(event, events.Rolled | events.Poured):
                self.tell(event)
            yield from self._show(event)
            self._last = event
            yield 0.0

    def tell(self, event: object) -> None:
        if (line := narrate(self._view.game, event)) is not None:
            self._view.journal.note(*line)
            self._view.prompt.say(*line)

    def _show(self, event: object) -> Script:
        match event:
            case events.TurnBegan():
                yield from self.begin_turn()
            case events.Rolled():
                self._effects.sound("circuit.die")
                yield from self._view.board.throw(self._screen.shell, event.dice)
                self._view.show_turn()
                self.tell(event)
                yield 0.35
            case events.Moved():
                yield from self._move(event)
            case events.CardGained() | events.CardDiscarded():
                yield from self._change_hand(event)
            case events.CardPlayed():
                yield from self._play_card(event)
            case events.MagicChanged():
                yield from self._pay(event)
            case events.StonesChanged():
                yield from self._trade(event)
            case events.LandChanged():
                yield from self._change_land(event)
            case events.PricesChanged():
                self._view.ticker.present(self._view.game)
            case events.BattleBegan() | events.Poured() | events.Struck() | events.BattleEnded():
                yield from self.duel.show(event)
            case _:
                yield from self._announce(event)

    def begin_turn(self) -> Script:
        view = self._view
        seat, owner = view.game.state.turn, view.hand_owner
        view.board.put_dice_away()
        view.secrecy.attend(seat)
        view.show_turn()
        view.show_hand()
        if view.hand_owner != owner:
            view.hand.deal(len(view.hand.cards))
        view.board.pawns[seat].jump()
        words = text("{name}'s turn", name=view.name_of(seat))
        view.prompt.say(looks.seat_glyph(seat), words)
        self._effects.sound("circuit.turn", seat)
        if view.secrecy.people == [seat]:
            self._effects.banner(text("Your turn"), looks.seat_glyph(seat).colour)
        yield 0.35

    def _announce(self, event: object) -> Script:
        view = self._view
        match event:
            case events.TileOpened():
                view.board.tiles[event.tile].jump()
                self._effects.burst(looks.tile_glyph(event.kind).colour, view.board.tiles[event.tile])
                self._effects.sound("circuit.tile")
                name, tile = view.name_of(event.seat), looks.tile_name(event.kind)
                view.prompt.say(looks.tile_glyph(event.kind), text("{name} visits: {tile}", name=name, tile=tile))
                yield 0.45
            case events.CheckpointReached():
                view.board.tiles[event.tile].jump()
                self._effects.sound("circuit.checkpoint")
            case events.LapCompleted():
                self._effects.banner(text("Lap {number}", number=event.laps), palette.MONEY)
                self._effects.burst(palette.MONEY, view.board.tiles[START])
                self._effects.sound("circuit.lap")
                yield 0.4
            case events.NoCardFound() if line := narrate(view.game, event):
                if event.seat == view.secrecy.viewer:
                    self._screen.shell.notify(line[1])
                yield 1.2
            case events.StatusGained():
                glyph = looks.TOLL if event.status == "free_toll" else DIE
                self._effects.send(glyph, 1, view.seats[view.game.state.turn], view.board.pawns[event.seat])
                view.board.pawns[event.seat].jump()
                yield 0.5
            case events.AbilityUsed():
                view.board.tiles[event.tile].jump()
                self._effects.sound("catalyst")
                yield 0.6
            case events.TollDue():
                view.board.tiles[event.tile].jump()
                words = text("Free!") if event.waived else text("Toll {amount}", amount=f"{event.amount:,}")
                self._effects.say(words, palette.GOOD if event.waived else palette.MULT, view.board.tiles[event.tile])
                self._effects.sound("circuit.toll")
                yield 0.6
            case events.Restarted():
                self._effects.banner(text("Ruined!"), palette.MULT)
                self._effects.sound("circuit.bankrupt")
                yield 1.0
                yield from view.board.hop(self._screen.shell, event.seat, START, 4)
            case events.GameEnded():
                tint = looks.seat_glyph(event.winner).colour
                self._effects.banner(text("{name} wins!", name=view.name_of(event.winner)), tint, 2.0)
                self._effects.burst(tint, view.board.pawns[event.winner])
                self._effects.sound("target")
                yield 2.2

    def _move(self, event: events.Moved) -> Script:
        board = self._view.board
        yield from board.hop(self._screen.shell, event.seat, event.tile)
        board.pawns[event.seat].show_steps(event.steps_left)
        board.tiles[event.tile].jump(1.06 if event.steps_left else 1.2)
        self._effects.sound("circuit.hop", max(7 - event.steps_left, 0))
        yield 0.04 if event.steps_left else 0.25

    def _change_hand(self, event: events.CardGained | events.CardDiscarded) -> Script:
        view, gained = self._view, isinstance(event, events.CardGained)
        view.show_seats()
        self._effects.sound("circuit.card" if gained else "circuit.discard")
        if event.seat == view.hand_owner:
            view.show_hand()
            if isinstance(event, events.CardDiscarded):
                view.hand.close_gap(event.slot)
            else:
                view.hand.deal(1)
        elif gained:
            self._effects.send(CARDS, 1, view.board.pawns[event.seat], view.seats[event.seat].cards)
        drawn = isinstance(event, events.CardGained) and event.how == "drawn"
        yield 0.25 if drawn else 0.7

    def _play_card(self, event: events.CardPlayed) -> Script:
        view, content = self._view, self._view.game.content
        face, source = card_face(content, event.card), self._place_of(event)
        if event.card in content.items:
            yield from self.duel.show_item(event)
            return
        own = event.seat == view.secrecy.viewer and not self._screen.shell.watching
        spell = content.spells.get(event.card)
        self._effects.sound("circuit.spell" if spell else "circuit.card")
        target: Control | None = None
        if event.target is not None and (spell is None or spell.target != "number"):
            target = view.seats[event.target] if spell and spell.target == "rival" else view.board.tiles[event.target]
        shown = not own or (spell is not None and len(view.secrecy.people) > 1)
        if target is not None and not shown:
            self._effects.send(face.glyph, 1, source, target)
        if event.seat == view.hand_owner and event.slot is not None:
            view.show_hand()
            view.hand.close_gap(event.slot)
        if shown:
            card = view.board.show_card(face)
            yield SPELL_SECONDS if spell else CREATURE_SECONDS
            if target is not None:
                self._effects.send(face.glyph, 1, card, target)
            view.board.put_card_away()
        yield OWN_CARD_SECONDS

    def _place_of(self, event: events.CardPlayed) -> Control:
        view = self._view
        in_hand = event.seat == view.hand_owner and event.slot is not None and event.slot < len(view.hand.cards)
        return view.hand.cards[event.slot or 0] if in_hand else view.seats[event.seat]

    def _pay(self, event: events.MagicChanged) -> Script:
        view, last = self._view, self._last
        purse, coins = self._purse(event.seat), min(2 + abs(event.amount) // 30, 12)
        if event.amount > 0:
            # A payment between players is two events: the payer's, then the payee's.
            paid = isinstance(last, events.MagicChanged) and last.amount == -event.amount and last.seat != event.seat
            source: Control = view.board.pawns[event.seat]
            if paid and isinstance(last, events.MagicChanged):
                source = view.board.pawns[last.seat] if event.reason == "toll" else self._purse(last.seat)
            elif isinstance(last, events.LandChanged):
                source = view.board.tiles[last.tile]
            if event.reason != "stones":
                self._effects.send(looks.MAGIC, coins, source, purse)
                yield 0.5
        self._effects.sound("circuit.gain" if event.amount > 0 else "circuit.pay")
        self._effects.say(f"{event.amount:+,}", palette.GOOD if event.amount > 0 else palette.MULT, purse, 96)
        view.show_seats()
        view.arena.show_magic(view.game)
        yield 0.35 if event.amount > 0 and event.reason != "stones" else 0.12

    def _purse(self, seat: int) -> Control:
        view = self._view
        return view.arena.purse_of(seat) if view.arena.is_visible() else view.seats[seat].magic.label

    def _trade(self, event: events.StonesChanged) -> Script:
        view, index = self._view, ELEMENTS.index(event.element)
        trading = view.market.is_visible()
        shop: Control = view.market.counters[index].icon if trading else view.ticker.icons[index]
        ends = (shop, view.seats[event.seat]) if event.amount > 0 else (view.seats[event.seat], shop)
        self._effects.send(looks.stone_glyph(event.element), min(abs(event.amount), 8), *ends)
        self._effects.sound("circuit.stone", index)
        if event.reason == "effect":
            view.show_seats()
        yield 0.0 if trading else 0.8

    def _change_land(self, event: events.LandChanged) -> Script:
        view, tile = self._view, self._view.board.tiles[event.tile]
        # A chain changes the tolls of other lands too.
        view.show_tiles(view.game.state.lands)
        view.show_seats()
        tile.jump(1.45)
        if event.reason == "healed":
            self._effects.burst(palette.GOOD, tile)
            return
        self._effects.burst(
            looks.element_glyph(event.after.element).colour if event.after.creature else palette.MULT, tile
        )
        if event.reason == "level":
            self._effects.say(text("Level {level}", level=event.after.level), palette.MONEY, tile)
            self._effects.sound("circuit.level", event.after.level)
        else:
            if (damage := event.after.wounds - event.before.wounds) > 0:
                self._effects.say(f"-{damage}", palette.MULT, tile)
            self._effects.sound(_CUE_OF_LAND.get(event.reason, "circuit.level"))
        yield 0.7
