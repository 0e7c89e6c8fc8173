"""Turns the run's state into what a battle starts from."""

from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from pour_decisions.core.hashing import stable_hash
from pour_decisions.shrine import economy, waves
from pour_decisions.shrine.battle import plan
from pour_decisions.shrine.battle.kernel.units import DIRECTIONS, SIZE, TICKS_PER_SECOND, TILES, BuildingKind
from pour_decisions.shrine.battle.survey import settle
from pour_decisions.shrine.content import ShrineContent
from pour_decisions.shrine.posts import Posts
from pour_decisions.shrine.state import Puddle, ShrineState

_LONGEST_PUDDLE = 10
_DIGITS = bytes.maketrans(b"0123456789", bytes(range(10)))


def field_plan(content: ShrineContent, state: ShrineState) -> plan.Plan:
    """The land and the buildings alone, with the ground at rest."""
    buildings = []
    for building in state.buildings:
        full, size = economy.full_health(content, state, building.kind), content.buildings[building.kind].size
        kind = BuildingKind[building.kind.upper()]
        buildings.append(plan.Building(kind, building.x, building.y, max(full - building.damage, 1), full, size))
    unsettled = plan.Plan(
        "".join(state.heights).encode().translate(_DIGITS),
        tuple(buildings),
        ground=_ground(content, state.puddles),
        # A raised spring is buried; otherwise it would flood the field up to its new height.
        springs=tuple(spring for spring in state.springs if state.height(spring) == 0),
    )
    return _settled(content, unsettled)


def defence_plan(content: ShrineContent, state: ShrineState) -> plan.Plan:
    """It stays the same all through a defence, so a save needs only the orders."""
    posts = Posts(content, state)
    vials = tuple(vial for vial in content.battle.vials if not economy.lock(content, state, "vial", vial))
    troops, maiden = economy.boon(content, state, "troop_power"), economy.boon(content, state, "maiden_power")
    return replace(
        field_plan(content, state),
        spawns=_spawns(content, state),
        squads=tuple(
            plan.Squad(squad.troop, *posts.standing_place(squad.tile), squad.auto, squad.fall_back_percent)
            for squad in state.squads
        ),
        posts=posts.behind_gates(),
        escorts=state.escorts,
        maiden=plan.Maiden(state.experience, state.skills[: len(state.skills) - state.learned_in_defence], vials),
        bonuses=plan.Bonuses(
            troop_damage=troops,
            troop_health=troops,
            maiden_damage=maiden,
            maiden_health=maiden,
            vials=economy.boon(content, state, "vials"),
        ),
        # From what the player can see, so a battle hides nothing from a bot's fork.
        seed=int(stable_hash([state.round, [nest.tile for nest in state.nests]])[:7], 16),
    )


def puddles_of(content: ShrineContent, ground: plan.Ground) -> tuple[Puddle, ...]:
    puddles = []
    for y in range(SIZE):
        start = y * SIZE
        for material, tiles in groupby(ground.materials[start : start + SIZE]):
            end = start + len(list(tiles))
            name = content.battle.chemistry.materials[material].id
            for first in range(start, end, _LONGEST_PUDDLE) if material else ():
                depths = ground.depths[first : min(first + _LONGEST_PUDDLE, end)]
                puddles.append(Puddle(name, first % SIZE, y, " ".join(str(max(depth, 1)) for depth in depths)))
            start = end
    return tuple(puddles)


def _ground(content: ShrineContent, puddles: tuple[Puddle, ...]) -> plan.Ground:
    materials, depths = bytearray(TILES), bytearray(TILES)
    for puddle in puddles:
        first, run = puddle.y * SIZE + puddle.x, bytes(map(int, puddle.depths.split()))
        tiles = slice(first, first + len(run))
        materials[tiles] = [content.battle.chemistry.material_index[puddle.material]] * len(run)
        depths[tiles] = run
    return plan.Ground(bytes(materials), bytes(depths))


@lru_cache(maxsize=8)
def _settled(content: ShrineContent, unsettled: plan.Plan) -> plan.Plan:
    return replace(unsettled, ground=settle(content.battle, unsettled))


def _spawns(content: ShrineContent, state: ShrineState) -> tuple[plan.Spawn, ...]:
    spawns = (
        plan.Spawn(
            swarm.second * TICKS_PER_SECOND,
            enemy,
            count,
            *attack.tile,
            DIRECTIONS.index(attack.direction),
            attack.health_percent,
            attack.attack_percent,
        )
        for attack in waves.attacks(content, state, state.round)
        for swarm in attack.swarms
        for enemy, count in swarm.enemies.items()
    )
    return tuple(sorted(spawns, key=lambda spawn: spawn.tick))
