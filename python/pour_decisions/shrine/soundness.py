"""Finds what makes a state impossible, such as an edited save's. Each fault says where in the snapshot it is."""

from collections.abc import Collection, Iterator

from pour_decisions.content.documents import Location, unknown
from pour_decisions.core.errors import SnapshotError
from pour_decisions.shrine import economy, levels
from pour_decisions.shrine.battle.kernel.units import DIRECTIONS, MAX_ESCORTS, MAX_HEIGHT, MAX_SQUADS, SIZE
from pour_decisions.shrine.content import SHRINE, ShrineContent
from pour_decisions.shrine.geometry import Tile, on_field, squared_distance
from pour_decisions.shrine.site import footprint
from pour_decisions.shrine.state import Building, Phase, ShrineState

_OFF_THE_MAP = f"is off the map, whose tiles run from 0 to {SIZE - 1}"
_HEIGHTS = "".join(map(str, range(MAX_HEIGHT + 1)))


def faults(content: ShrineContent, state: ShrineState) -> Iterator[SnapshotError]:
    """Take only the first: each check relies on those before it."""
    for kind, name, known, location in _names(content, state):
        if name not in known:
            yield SnapshotError(unknown(kind, name, known), *location)
    yield from _land(state)
    yield from _buildings(content, state)
    yield from _limits(content, state)
    yield from _skills(content, state)


def _names(content: ShrineContent, state: ShrineState) -> Iterator[tuple[str, str, Collection[str], Location]]:
    battle = content.battle
    materials = [material.id for material in battle.chemistry.materials[2:]]
    lists: list[tuple[str, Collection[str], str, list[str]]] = [
        ("kind of building", content.buildings, "buildings", [building.kind for building in state.buildings]),
        ("kind of ruin", set(content.buildings) - {SHRINE}, "ruins", [ruin.kind for ruin in state.ruins]),
        ("troop", battle.troops, "squads", [squad.troop for squad in state.squads]),
        ("troop", battle.troops, "escorts", list(state.escorts)),
        ("skill", battle.skills, "skills", list(state.skills)),
        ("skill", battle.skills, "offer", list(state.offer)),
        ("enemy", battle.enemies, "nests", [nest.favours for nest in state.nests]),
        ("material", materials, "puddles", [puddle.material for puddle in state.puddles]),
    ]
    for kind, known, key, names in lists:
        yield from ((kind, name, known, (key, index)) for index, name in enumerate(names))
    yield from (("upgrade", name, content.upgrades, ("upgrades", name)) for name in state.upgrades)
    yield from (("direction", name, DIRECTIONS, ("weakening", name)) for name in state.weakening)
    for key, report in (("last", state.last), ("totals", state.totals)):
        tables: dict[str, tuple[str, Collection[str]]] = {
            "kills": ("enemy", battle.enemies),
            "reactions": ("reaction", [reaction.id for reaction in battle.chemistry.reactions]),
            "buildings_lost": ("kind of building", content.buildings),
            "shrine_damage": ("enemy", battle.enemies),
            "shrine_damage_from": ("direction", DIRECTIONS),
        }
        for table, (kind, known) in tables.items():
            yield from ((kind, name, known, (key, table, name)) for name in getattr(report, table, ()))


def _land(state: ShrineState) -> Iterator[SnapshotError]:
    if len(state.heights) != SIZE:
        yield SnapshotError(f"heights needs {SIZE} rows, and has {len(state.heights)}", "heights")
    for y, row in enumerate(state.heights):
        if stray := row.strip(_HEIGHTS):
            cause = f"'{stray[0]}' at x {row.index(stray[0])} is not a height from 0 to {MAX_HEIGHT}"
            yield SnapshotError(cause, "heights", y)
        if len(row) != SIZE:
            yield SnapshotError(f"a row of heights needs {SIZE} digits, and this has {len(row)}", "heights", y)
    for key, name in (("nests", "nest"), ("squads", "squad"), ("town", "district")):
        for index, thing in enumerate(getattr(state, key)):
            if not on_field(thing.tile):
                yield SnapshotError(f"the {name} at {thing.x}, {thing.y} {_OFF_THE_MAP}", key, index)
    for index, puddle in enumerate(state.puddles):
        if puddle.x + len(puddle.depths.split()) > SIZE:
            yield SnapshotError(f"the end of this {puddle.material} {_OFF_THE_MAP}", "puddles", index)
    if not any(nest.is_awake(state.round) for nest in state.nests):
        yield SnapshotError(f"no nest is awake in round {state.round}", "nests")


def _buildings(content: ShrineContent, state: ShrineState) -> Iterator[SnapshotError]:
    taken: dict[Tile, Building] = {}
    nests, radius = [nest for nest in state.nests if not nest.sealed], content.rules.nests.no_building_radius
    for key, listed in (("buildings", state.buildings), ("ruins", state.ruins)):
        for index, building in enumerate(listed):
            tiles, name = footprint(content, building), _named(building)
            if not all(map(on_field, tiles)):
                yield SnapshotError(f"{name} {_OFF_THE_MAP}", key, index)
            if other := next((taken[tile] for tile in tiles if tile in taken), None):
                ruined = "the ruin of " if other in state.ruins else ""
                yield SnapshotError(f"{name} overlaps {ruined}{_named(other)}", key, index)
            for nest in nests:
                if any(squared_distance(tile, nest.tile) <= radius**2 for tile in tiles):
                    cause = f"{name} is within {radius} tiles of the nest at {nest.x}, {nest.y}"
                    yield SnapshotError(cause, key, index)
            full = economy.full_health(content, state, building.kind)
            if building.damage >= full + (state.phase == Phase.DEFEAT):
                yield SnapshotError(f"the damage of {name} must be less than its health, {full}", key, index)
            taken.update(dict.fromkeys(tiles, building))
    shrines = [index for index, building in enumerate(state.buildings) if building.kind == SHRINE]
    if len(shrines) != 1:
        yield SnapshotError(f"there must be one shrine, and there are {len(shrines)}", "buildings", *shrines[1:2])


def _named(building: Building) -> str:
    return f"the {building.kind} at {building.x}, {building.y}"


def _limits(content: ShrineContent, state: ShrineState) -> Iterator[SnapshotError]:
    for key, most in (("squads", MAX_SQUADS), ("escorts", MAX_ESCORTS)):
        if len(getattr(state, key)) > most:
            yield SnapshotError(f"there can be {most} {key} at most", key, most)
    for name, level in state.upgrades.items():
        if level > (top := len(content.upgrades[name].costs)):
            yield SnapshotError(f"the highest level of {name} is {top}", "upgrades", name)
    for direction in DIRECTIONS:
        if state.weakening.get(direction) not in range(levels_listed := len(content.rules.weakening)):
            yield SnapshotError(f"{direction} needs a level from 0 to {levels_listed - 1}", "weakening", direction)


def _skills(content: ShrineContent, state: ShrineState) -> Iterator[SnapshotError]:
    for index, skill in enumerate(state.skills):
        if skill in state.skills[:index]:
            yield SnapshotError(f"the skill '{skill}' is repeated", "skills", index)
    if len(levels.schools(content, state)) > content.rules.levels.schools:
        yield SnapshotError(f"skills can be of {content.rules.levels.schools} schools at most", "skills")
    for index, skill in enumerate(state.offer):
        if skill not in levels.learnable(content, state):
            yield SnapshotError(f"'{skill}' is learned already, or of one school too many", "offer", index)
    if state.learned_in_defence > (len(state.skills) if state.phase == Phase.DEFENCE else 0):
        yield SnapshotError("that many skills were not learned in this defence", "learned_in_defence")
