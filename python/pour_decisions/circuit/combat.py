"""The arithmetic of a battle. The rules, the forecast and the bots all use it, so they cannot disagree."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Literal

from pour_decisions.circuit import economy
from pour_decisions.circuit.content.loading import CircuitContent
from pour_decisions.circuit.state import Battle, CircuitState, Land

INVADER, DEFENDER = 0, 1


class Outcome(StrEnum):
    CONQUERED = "conquered"  # the invader takes the land
    HELD = "held"  # both live: the invader goes back to the hand, and the toll is due
    REPELLED = "repelled"  # the invader is destroyed, and the toll is due
    BOTH_FELL = "both_fell"  # the land is vacant


@dataclass(frozen=True, slots=True)
class Fighter:
    seat: int
    creature: str
    item: str | None
    disarmed: bool
    """Its item has no effect."""
    strike: int
    """Without the pour's bonus."""
    hp: int
    """With `land_hp` and `shield`."""
    land_hp: int
    shield: int
    """HP for this battle alone, which is lost first."""
    words: dict[str, int]
    """The abilities that hold in this battle, from the creature and its item."""


@dataclass(frozen=True, slots=True)
class Blow:
    side: int
    """Who deals it: INVADER or DEFENDER."""
    kind: Literal["strike", "thorns", "explode"]
    damage: int
    blocked: int
    """What armour took off."""
    hp_left: int
    """The other side's."""


@dataclass(frozen=True, slots=True)
class Result:
    outcome: Outcome
    blows: tuple[Blow, ...]
    hp_left: tuple[int, int]


@dataclass(frozen=True)
class Forecast:
    """A battle with the items chosen so far. It knows nothing of a hidden hand."""

    invader: Fighter
    defender: Fighter
    pour_percent: int
    """What abilities make of the pour's bonus."""
    cap: int
    """The most that the pour can add, after `pour_percent`."""

    @property
    def first(self) -> int:
        """The side that strikes first."""
        invader, defender = (("first" in f.words) - ("last" in f.words) for f in (self.invader, self.defender))
        return DEFENDER if defender > invader else INVADER

    @cached_property
    def needed(self) -> int | None:
        """The least bonus that takes the land; None if no pour can."""
        return next((n for n in range(self.cap + 1) if self.result(n).outcome == Outcome.CONQUERED), None)

    def result(self, bonus: int) -> Result:
        """The pour's bonus goes to the invader's first blow."""
        sides, hp = (self.invader, self.defender), [self.invader.hp, self.defender.hp]
        blows: list[Blow] = []

        def hit(side: int, kind: Literal["strike", "thorns", "explode"], force: int) -> int:
            blocked = min(force, sides[1 - side].words.get("armour", 0)) if kind == "strike" else 0
            hp[1 - side] = max(hp[1 - side] - force + blocked, 0)
            blows.append(Blow(side, kind, force - blocked, blocked, hp[1 - side]))
            return force - blocked

        first = self.first
        for side in (first, 1 - first):
            foe = sides[1 - side].words
            for swing in range(1 + ("twice" in sides[side].words)):
                if not (hp[0] and hp[1]):
                    break
                damage = hit(side, "strike", sides[side].strike + (bonus if side == INVADER and not swing else 0))
                if hp[1 - side] and (returned := damage * foe.get("thorns", 0) // 100):
                    hit(1 - side, "thorns", returned)
        for side in (INVADER, DEFENDER):
            if not hp[side] and hp[1 - side] and "explode" in sides[side].words:
                hit(side, "explode", sides[side].words["explode"])
        return Result(_OUTCOMES[hp[0] > 0, hp[1] > 0], tuple(blows), (hp[0], hp[1]))


_OUTCOMES = {
    (True, False): Outcome.CONQUERED,
    (True, True): Outcome.HELD,
    (False, True): Outcome.REPELLED,
    (False, False): Outcome.BOTH_FELL,
}


def forecast(
    content: CircuitContent, state: CircuitState, battle: Battle, unplayed: tuple[int, int] = (0, 0)
) -> Forecast:
    """`unplayed` counts, for each side, the battle's cards that are still in its hand."""
    land = state.lands[battle.tile]
    if land.owner is None or land.creature is None:
        raise ValueError("a vacant land has no defender")
    seats, creatures = (state.turn, land.owner), (battle.creature, land.creature)
    items = (battle.invader_item, battle.defender_item)

    def words_of(side: int, armed: bool) -> dict[str, int]:
        creature, item, words = content.creatures[creatures[side]], items[side], dict[str, int]()
        for ability in creature.abilities + (content.items[item].abilities if item and armed else ()):
            if ability.when != ("defending", "invading")[side]:
                value = ability.value
                if ability.per == "kin_land":
                    value *= economy.count_lands(state, seats[side], creature.element)
                elif ability.per == "card_in_hand":
                    value *= len(state.players[seats[side]].hand) - unplayed[side]
                words[ability.do] = words.get(ability.do, 0) + value
        return words

    armed = [words_of(side, True) for side in (INVADER, DEFENDER)]
    disarmed = [items[side] is not None and "disarm" in armed[1 - side] for side in (INVADER, DEFENDER)]
    words = [words_of(side, False) if disarmed[side] else armed[side] for side in (INVADER, DEFENDER)]

    def fighter(side: int, body: Land, land_hp: int) -> Fighter:
        creature, shield = content.creatures[creatures[side]], words[side].get("hp", 0)
        strike = creature.strike + body.extra_strike + words[side].get("strike", 0)
        hp = max(creature.hp + body.extra_hp + land_hp - body.wounds, 1) + shield
        return Fighter(seats[side], creature.id, items[side], disarmed[side], strike, hp, land_hp, shield, words[side])

    invader = fighter(INVADER, _UNMARKED, 0)
    defender = fighter(DEFENDER, land, 0 if "pierce" in invader.words else economy.land_hp(content, land))
    percent = (100 + invader.words.get("pour", 0)) * max(100 - defender.words.get("seal", 0), 0) // 100
    return Forecast(invader, defender, percent, content.rules.pour.cap * percent // 100)


_UNMARKED = Land("neutral")
