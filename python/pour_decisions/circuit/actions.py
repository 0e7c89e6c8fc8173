"""What a player or a bot can do. Each action checks, describes and carries out itself.

An action belongs to the seat that is deciding. Its text is its word and its values, such as `level 7 3`.
"""

from dataclasses import dataclass, fields, replace
from functools import cache
from typing import ClassVar, get_args

from pour_decisions.circuit import battles, economy, effects, events, moving, pours, refusals, tolls, turns
from pour_decisions.circuit.content.cards import CARD_KINDS
from pour_decisions.circuit.content.elements import ELEMENTS
from pour_decisions.circuit.content.loading import CircuitContent
from pour_decisions.circuit.content.rules import MAX_LEVEL
from pour_decisions.circuit.refusals import Refusal
from pour_decisions.circuit.state import CircuitState, Phase
from pour_decisions.circuit.table import Table, without
from pour_decisions.content.text import phrase
from pour_decisions.core.action_text import Worded, by_word, read_action

_ITEM_PHASES = (Phase.INVADER_ITEM, Phase.DEFENDER_ITEM)


@dataclass(frozen=True, slots=True)
class Action(Worded):
    phases: ClassVar[tuple[Phase, ...]]

    def refusal(self, content: CircuitContent, state: CircuitState) -> Refusal | None:
        """Given that the phase is one of its own."""
        return None

    def perform(self, table: Table) -> None:
        raise NotImplementedError

    @property
    def is_well_formed(self) -> bool:
        """Whether its values have the types that would survive being written down."""
        kind: type = type(self)
        return all(type(getattr(self, name)) in allowed for name, allowed in _field_types(kind))


@cache
def _field_types(kind: type) -> tuple[tuple[str, tuple[object, ...]], ...]:
    return tuple((field.name, get_args(field.type) or (field.type,)) for field in fields(kind))


@dataclass(frozen=True, slots=True)
class Roll(Action):
    word = "roll"
    phases = (Phase.TURN,)

    def perform(self, table: Table) -> None:
        moving.roll(table)


@dataclass(frozen=True, slots=True)
class Go(Action):
    """Takes the branch that begins with this tile."""

    word = "go"
    phases = (Phase.BRANCH,)
    tile: int

    def refusal(self, content: CircuitContent, state: CircuitState) -> Refusal | None:
        ways = content.maps[state.map_id].tiles[state.player.tile].next
        return None if self.tile in ways else Refusal(phrase("The road does not lead there"))

    def perform(self, table: Table) -> None:
        moving.walk(table, self.tile)


@dataclass(frozen=True, slots=True)
class Pass(Action):
    """Declines whatever is on offer, or leaves the stone shop. On a rival's land it pays the toll."""

    word = "pass"
    phases = (Phase.LAND, Phase.CARD_BUY, Phase.CARD_GIVE, Phase.MAGIC_STONE, Phase.MAGIC, Phase.BASE, *_ITEM_PHASES)

    def perform(self, table: Table) -> None:
        if table.state.phase in _ITEM_PHASES:
            battles.choose_item(table, None)
        elif table.state.phase == Phase.MAGIC_STONE:
            moving.leave_stone_shop(table)
        else:
            tolls.charge_and_end_turn(table)


@dataclass(frozen=True, slots=True)
class Cast(Action):
    """A spell from the hand before rolling, or one of a magic tile's offers."""

    word = "cast"
    phases = (Phase.TURN, Phase.MAGIC)
    slot: int
    target: int | None = None

    def refusal(self, content: CircuitContent, state: CircuitState) -> Refusal | None:
        if refusal := refusals.spell_refusal(content, state, self.slot):
            return refusal
        targets = effects.targets(content, state, content.spells[refusals.castable(state)[self.slot]])
        return None if self.target in targets else Refusal(phrase("This spell cannot target that"))

    def perform(self, table: Table) -> None:
        state = table.state
        spell = table.content.spells[refusals.castable(state)[self.slot]]
        if state.phase == Phase.MAGIC:
            table.tell(events.CardPlayed(state.turn, spell.id, None, self.target))
            table.add_magic(state.turn, -spell.cost, "card")
            effects.perform(table, spell.effects, self.target)
            turns.end_turn(table)
        else:
            state.spell_cast = True
            table.play_card(state.turn, self.slot, self.target)
            effects.perform(table, spell.effects, self.target)
            table.put_away(state.turn, spell.id)


def _summon(table: Table, slot: int, tile: int) -> None:
    seat, land = table.state.turn, table.state.lands[tile]
    creature = table.play_card(seat, slot, tile)
    table.put_away(land.owner, land.creature, to_hand=True)
    effects.settle(table, tile, land.taken_by(seat, creature), "summoned")
    turns.end_turn(table)


@dataclass(frozen=True, slots=True)
class Summon(Action):
    """Onto the land underfoot: a vacant one, or the player's own, whose creature goes back to the hand."""

    word = "summon"
    phases = (Phase.LAND,)
    slot: int

    def refusal(self, content: CircuitContent, state: CircuitState) -> Refusal | None:
        if (land := state.lands.get(state.player.tile)) is None:
            return Refusal(phrase("No creature can stand on this tile"))
        if land.owner not in (None, state.turn):
            return Refusal(phrase("A rival holds this land"))
        return refusals.creature_refusal(content, state, self.slot)

    def perform(self, table: Table) -> None:
        _summon(table, self.slot, table.state.player.tile)


@dataclass(frozen=True, slots=True)
class Place(Action):
    """From a base tile, onto any vacant land."""

    word = "place"
    phases = (Phase.BASE,)
    slot: int
    tile: int

    def refusal(self, content: CircuitContent, state: CircuitState) -> Refusal | None:
        vacant = self.tile in state.lands and state.lands[self.tile].owner is None
        refusal = refusals.base_refusal(content, state, self.slot)
        return refusal or (None if vacant else Refusal(phrase("That is not a vacant land")))

    def perform(self, table: Table) -> None:
        _summon(table, self.slot, self.tile)


@dataclass(frozen=True, slots=True)
class LevelUp(Action):
    """Raises a land to `level`, by as many levels as the player can pay for."""

    word = "level"
    phases = (Phase.LAND,)
    tile: int
    level: int

    def refusal(self, content: CircuitContent, state: CircuitState) -> Refusal | None:
        if (land := state.lands.get(self.tile)) is None or land.owner != state.turn:
            return refusals.NOT_YOUR_LAND
        if self.tile not in refusals.lands_in_reach(state):
            return Refusal(phrase("Raise a land that you crossed this turn, or any from a checkpoint"))
        if not land.level < self.level <= MAX_LEVEL:
            return Refusal(phrase("The land cannot rise to that level"))
        return refusals.too_dear(state, economy.level_cost(content, land, self.level))

    def perform(self, table: Table) -> None:
        land = table.state.lands[self.tile]
        table.add_magic(table.state.turn, -economy.level_cost(table.content, land, self.level), "level")
        table.set_land(self.tile, replace(land, level=self.level), "level")
        tolls.charge_and_end_turn(table)


@dataclass(frozen=True, slots=True)
class Invade(Action):
    word = "invade"
    phases = (Phase.LAND,)
    slot: int

    def refusal(self, content: CircuitContent, state: CircuitState) -> Refusal | None:
        if (land := state.lands.get(state.player.tile)) is None or land.owner in (None, state.turn):
            return Refusal(phrase("There is no rival here to invade"))
        if refusal := refusals.creature_refusal(content, state, self.slot):
            return refusal
        rooted = "rooted" in content.creatures[state.player.hand[self.slot]].board
        return Refusal(phrase("This creature cannot invade")) if rooted else None

    def perform(self, table: Table) -> None:
        battles.begin(table, self.slot)


@dataclass(frozen=True, slots=True)
class UseItem(Action):
    word = "item"
    phases = _ITEM_PHASES
    slot: int

    def refusal(self, content: CircuitContent, state: CircuitState) -> Refusal | None:
        return refusals.item_refusal(content, state, self.slot)

    def perform(self, table: Table) -> None:
        battles.choose_item(table, self.slot)


@dataclass(frozen=True, slots=True)
class Pour(Action):
    """Pours the invader's material from this column, and fights the battle."""

    word = "pour"
    phases = (Phase.POUR,)
    x: int
    angle: int = 0

    def refusal(self, content: CircuitContent, state: CircuitState) -> Refusal | None:
        if self.x not in pours.aim_columns(content.rules.pour):
            return Refusal(phrase("That is outside the beaker"))
        tilts = self.angle in pours.aim_angles(content.rules.pour)
        return None if tilts else Refusal(phrase("The vial cannot tilt that way"))

    def perform(self, table: Table) -> None:
        battles.pour(table, self.x, self.angle)


@dataclass(frozen=True, slots=True)
class BuyCard(Action):
    word = "buy_card"
    phases = (Phase.CARD_BUY,)
    slot: int

    def refusal(self, content: CircuitContent, state: CircuitState) -> Refusal | None:
        card = refusals.card_at(state.offers, self.slot)
        return refusals.too_dear(state, economy.shop_price(content, card)) if card else refusals.NO_SUCH_CARD

    def perform(self, table: Table) -> None:
        card = table.state.offers[self.slot]
        table.add_magic(table.state.turn, -economy.shop_price(table.content, card), "card")
        table.gain_card(table.state.turn, card, "bought")
        turns.end_turn(table)


@dataclass(frozen=True, slots=True)
class TakeCard(Action):
    """Asks a card_give tile for a creature, item or spell. Asking for what the deck lacks is allowed."""

    word = "take"
    phases = (Phase.CARD_GIVE,)
    kind: str

    def refusal(self, content: CircuitContent, state: CircuitState) -> Refusal | None:
        return None if self.kind in CARD_KINDS else refusals.NO_SUCH_CARD

    def perform(self, table: Table) -> None:
        state, player = table.state, table.state.player
        if places := [place for place, card in enumerate(player.deck) if table.content.cards[card].kind == self.kind]:
            place = state.stream("gift").choice(places)
            card, player.deck = player.deck[place], without(player.deck, place)
            table.gain_card(state.turn, card, "given")
        else:
            table.tell(events.NoCardFound(state.turn, self.kind))
        turns.end_turn(table)


_NO_SUCH_TRADE = Refusal(phrase("Choose a stone, and at least one of it"))


@dataclass(frozen=True, slots=True)
class BuyStones(Action):
    word = "buy_stones"
    phases = (Phase.MAGIC_STONE,)
    element: str
    count: int

    def refusal(self, content: CircuitContent, state: CircuitState) -> Refusal | None:
        if self.element not in ELEMENTS or self.count < 1:
            return _NO_SUCH_TRADE
        return refusals.too_dear(state, self.count * economy.prices(content, state)[ELEMENTS.index(self.element)])

    def perform(self, table: Table) -> None:
        table.trade_stones(self.element, self.count)


@dataclass(frozen=True, slots=True)
class SellStones(Action):
    word = "sell_stones"
    phases = (Phase.MAGIC_STONE, Phase.DEBT)
    element: str
    count: int

    def refusal(self, content: CircuitContent, state: CircuitState) -> Refusal | None:
        if self.element not in ELEMENTS or self.count < 1:
            return _NO_SUCH_TRADE
        held = state.player.stones[ELEMENTS.index(self.element)]
        return Refusal(phrase("You do not hold that many stones")) if self.count > held else None

    def perform(self, table: Table) -> None:
        table.trade_stones(self.element, -self.count)
        if table.state.phase == Phase.DEBT:
            tolls.collect(table)


@dataclass(frozen=True, slots=True)
class SellLand(Action):
    word = "sell_land"
    phases = (Phase.DEBT,)
    tile: int

    def refusal(self, content: CircuitContent, state: CircuitState) -> Refusal | None:
        if self.tile not in economy.lands_of(state, state.turn):
            return refusals.NOT_YOUR_LAND
        return Refusal(phrase("Sell your stones before your lands")) if any(state.player.stones) else None

    def perform(self, table: Table) -> None:
        tolls.sell_land(table, self.tile)
        tolls.collect(table)


@dataclass(frozen=True, slots=True)
class Discard(Action):
    word = "discard"
    phases = (Phase.DISCARD,)
    slot: int

    def refusal(self, content: CircuitContent, state: CircuitState) -> Refusal | None:
        return None if refusals.card_at(state.player.hand, self.slot) else refusals.NO_SUCH_CARD

    def perform(self, table: Table) -> None:
        table.discard(table.state.turn, self.slot)
        turns.end_turn(table)


_KINDS = by_word(Action, globals().values())


def parse_action(line: str) -> Action:
    return read_action(line, _KINDS)
