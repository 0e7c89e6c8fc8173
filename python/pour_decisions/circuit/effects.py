"""What each word of a spell, or of a creature's arrival, does. The player whose turn it is causes it."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from pour_decisions.circuit import economy, events
from pour_decisions.circuit.content.cards import Effect, Spell
from pour_decisions.circuit.content.elements import ELEMENTS, NEUTRAL
from pour_decisions.circuit.content.loading import CircuitContent
from pour_decisions.circuit.content.rules import MAX_LEVEL
from pour_decisions.circuit.state import CircuitState, Land
from pour_decisions.circuit.table import Table

MAX_EXTRA_DICE = 2


def targets(content: CircuitContent, state: CircuitState, spell: Spell) -> list[int | None]:
    """Faces of the die, seats or tiles; `[None]` for a spell that takes no target."""
    if spell.target == "none":
        return [None]
    if spell.target == "number":
        return list(range(1, content.rules.die_sides + 1))
    if spell.target == "rival":
        return [seat for seat in range(len(state.players)) if seat != state.turn]
    return [tile for tile, land in state.lands.items() if _can_target(content, state, spell, land)]


def perform(table: Table, effects: Iterable[Effect], target: int | None) -> None:
    for effect in effects:
        times = len(economy.lands_of(table.state, table.state.turn)) if effect.per else 1
        if effect.do in _ON_LAND:
            # An earlier effect of the same card may have emptied the land.
            if target is not None and table.state.lands[target].creature:
                _ON_LAND[effect.do](table, effect.value * times, target, table.state.lands[target])
        else:
            _ON_PLAYER[effect.do](table, effect.value * times, target or 0)


def settle(table: Table, tile: int, land: Land, reason: events.LandReason) -> None:
    """A creature takes a land, and its arrival follows."""
    table.set_land(tile, land, reason)
    creature = table.content.creatures[land.creature or ""]
    for effect in creature.arrival:
        table.tell(events.AbilityUsed(tile, creature.id, effect.do))
        perform(table, [effect], tile)


def _can_target(content: CircuitContent, state: CircuitState, spell: Spell, land: Land) -> bool:
    if land.creature is None or land.level > spell.max_level:
        return False
    if (land.owner == state.turn) != (spell.target == "own_land") or _is_warded(content, state, land):
        return False
    element = content.creatures[land.creature].element
    idle = {
        "attune": land.element == element,
        "neutralise": land.element == NEUTRAL,
        "raise": land.level == MAX_LEVEL,
        "lower": land.level == 1,
        "stones": element == NEUTRAL,
    }
    return not all(idle.get(effect.do) for effect in spell.effects)


def _is_warded(content: CircuitContent, state: CircuitState, land: Land) -> bool:
    return land.owner != state.turn and "ward" in content.creatures[land.creature or ""].board


def _gain(table: Table, value: int, _target: int) -> None:
    table.add_magic(table.state.turn, value, "effect")


def _draw(table: Table, value: int, _target: int) -> None:
    for _ in range(value):
        table.draw(table.state.turn)


def _dice(table: Table, value: int, _target: int) -> None:
    player = table.state.player
    player.extra_dice = min(player.extra_dice + value, MAX_EXTRA_DICE)
    table.tell(events.StatusGained(table.state.turn, "extra_dice", player.extra_dice))


def _free_toll(table: Table, _value: int, _target: int) -> None:
    table.state.player.free_toll = True
    table.tell(events.StatusGained(table.state.turn, "free_toll", 1))


def _storm(table: Table, value: int, _target: int) -> None:
    state = table.state
    for tile, land in list(state.lands.items()):
        if land.owner not in (None, state.turn) and not _is_warded(table.content, state, land):
            _damage(table, value, tile, land)


def _set_die(table: Table, _value: int, face: int) -> None:
    _fix_roll(table, face, table.state.turn)


def _fix_roll(table: Table, face: int, seat: int) -> None:
    face = table.state.players[seat].fixed_roll = min(face, table.content.rules.die_sides)
    table.tell(events.StatusGained(seat, "fixed_roll", face))


def _steal(table: Table, percent: int, seat: int) -> None:
    table.transfer(seat, table.state.turn, table.state.players[seat].magic * percent // 100, "effect")


def _discard(table: Table, count: int, seat: int) -> None:
    player = table.state.players[seat]
    for _ in range(min(count, len(player.hand))):
        table.discard(seat, table.state.stream("discard").below(len(player.hand)))


def _shatter(table: Table, percent: int, seat: int) -> None:
    for element, held in zip(ELEMENTS, table.state.players[seat].stones, strict=True):
        table.add_stones(seat, element, -(held * min(percent, 100) // 100), "effect")


def _damage(table: Table, value: int, tile: int, land: Land) -> None:
    if value >= economy.current_hp(table.content, land):
        table.vacate(tile, "destroyed")
    else:
        table.set_land(tile, replace(land, wounds=land.wounds + value), "wounded")


def _attune(table: Table, _value: int, tile: int, land: Land) -> None:
    table.set_land(tile, replace(land, element=table.content.creatures[land.creature or ""].element), "element")


def _neutralise(table: Table, _value: int, tile: int, land: Land) -> None:
    table.set_land(tile, replace(land, element=NEUTRAL), "element")


def _raise(table: Table, levels: int, tile: int, land: Land) -> None:
    table.set_land(tile, replace(land, level=min(max(land.level + levels, 1), MAX_LEVEL)), "level")


def _lower(table: Table, levels: int, tile: int, land: Land) -> None:
    _raise(table, -levels, tile, land)


def _banish(table: Table, _value: int, tile: int, _land: Land) -> None:
    table.vacate(tile, "banished", to_hand=True)


def _fortify(table: Table, value: int, tile: int, land: Land) -> None:
    table.set_land(tile, replace(land, extra_hp=land.extra_hp + value, wounds=0), "strengthened")


def _stones(table: Table, count: int, _tile: int, land: Land) -> None:
    if (element := table.content.creatures[land.creature or ""].element) != NEUTRAL:
        table.add_stones(table.state.turn, element, count, "effect")


_ON_PLAYER: dict[str, Callable[[Table, int, int], None]] = {
    "gain": _gain,
    "draw": _draw,
    "dice": _dice,
    "free_toll": _free_toll,
    "storm": _storm,
    "set_die": _set_die,
    "steal": _steal,
    "slow": _fix_roll,
    "discard": _discard,
    "shatter": _shatter,
}
_ON_LAND: dict[str, Callable[[Table, int, int, Land], None]] = {
    "damage": _damage,
    "attune": _attune,
    "neutralise": _neutralise,
    "raise": _raise,
    "lower": _lower,
    "banish": _banish,
    "fortify": _fortify,
    "stones": _stones,
}
