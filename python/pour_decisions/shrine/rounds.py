"""The course of a run: its founding, and the turns from building to defence and back."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from pour_decisions.core.randomness import RandomStream
from pour_decisions.shrine import economy, terrain, town
from pour_decisions.shrine.battle.battle import Battle
from pour_decisions.shrine.battle.kernel.units import DIRECTIONS, Outcome
from pour_decisions.shrine.content import SHRINE, TRAP, ShrineContent
from pour_decisions.shrine.events import DefenceBegan, DefenceEnded, Event, RoundBegan, RunEnded
from pour_decisions.shrine.geometry import MIDDLE
from pour_decisions.shrine.planning import defence_plan, field_plan, puddles_of
from pour_decisions.shrine.site import in_order
from pour_decisions.shrine.state import Building, District, Nest, Phase, Report, ShrineState
from pour_decisions.shrine.timeline import Milestone, timeline


def new_run(content: ShrineContent, seed: str, upgrades: Mapping[str, int], weakening: int) -> ShrineState:
    rules = content.rules
    heights = terrain.make_heights(rules.field, RandomStream(seed, "heights"))
    tiles = terrain.scatter_nests(rules.nests, heights, RandomStream(seed, "nests"))
    kinds = RandomStream(seed, "favours").shuffled(e.id for e in content.battle.enemies.values() if not e.boss)
    half = content.buildings[SHRINE].size // 2
    state = ShrineState(
        seed=seed,
        phase=Phase.BUILD,
        round=1,
        labour=0,
        seals=rules.nests.seal_rounds.count(1),
        upgrades=dict(upgrades),
        weakening=dict.fromkeys(DIRECTIONS, weakening),
        experience=0,
        skills=(),
        offer=(),
        squads=(),
        escorts=(),
        buildings=(Building(SHRINE, MIDDLE[0] - half, MIDDLE[1] - half),),
        nests=tuple(
            Nest(*tile, wakes, kinds[index % len(kinds)])
            for index, (tile, wakes) in enumerate(zip(tiles, rules.nests.wake_rounds, strict=True))
        ),
        town=(District(*MIDDLE, rules.town.first_houses),),
        heights=tuple("".join(map(str, row)) for row in heights.tolist()),
        springs=tuple(terrain.find_springs(heights)),
    )
    state.labour = economy.labour_cap(content, state)
    state.seals += economy.boon(content, state, "seals")
    return state


def start_defence(content: ShrineContent, state: ShrineState) -> list[Event]:
    state.phase, state.undo = Phase.DEFENCE, ()
    state.battle = Battle(content.battle, defence_plan(content, state))
    return [DefenceBegan(state.round)]


def advance(content: ShrineContent, state: ShrineState, tick: int) -> list[Event]:
    """Leaves the state a battle of its own, or none if the defence ended by that tick."""
    battle = state.battle = state.current_battle.copy()
    battle.step(tick - battle.tick)
    if battle.outcome == Outcome.FIGHTING:
        return []
    held = battle.outcome == Outcome.HELD
    ended = DefenceEnded(state.round, held, close_defence(content, state))
    return [ended, *(_next_round(content, state) if held else end_run(state, won=False))]


def close_defence(content: ShrineContent, state: ShrineState) -> Report:
    """Carries what the battle changed into the run."""
    battle = state.current_battle
    health = battle.buildings["health"].tolist()
    worn = [
        (replace(building, damage=planned.max_health - max(left, 0)), left > 0 or building.kind == SHRINE)
        for building, planned, left in zip(state.buildings, battle.plan.buildings, health, strict=True)
    ]
    fallen = [replace(building, damage=0) for building, stands in worn if not stands]
    state.buildings = tuple(building for building, stands in worn if stands)
    state.ruins = in_order({*state.ruins, *fallen})
    state.squads = tuple(
        replace(squad, auto=bool(fought["auto"]), fall_back_percent=int(fought["fall_back_percent"]))
        for squad, fought in zip(state.squads, battle.squads, strict=True)
    )
    state.puddles = puddles_of(content, battle.ground())
    report = state.last = Report(
        ticks=battle.tick,
        enemies=sum(spawn.count for spawn in battle.plan.spawns),
        kills=_counts(content.battle.enemies, battle.kills.sum(axis=0)),
        reactions=_counts(battle.reactions, battle.reactions.values()),
        buildings_lost=dict(Counter(building.kind for building in fallen if building.kind != TRAP)),
        shrine_damage=_counts(content.battle.enemies, battle.shrine_damage.sum(axis=0)),
        shrine_damage_from=_counts(DIRECTIONS, battle.shrine_damage.sum(axis=1)),
        experience=battle.experience,
        points=points_so_far(content, state),
    )
    state.totals += report
    state.experience += battle.experience
    state.battle, state.learned_in_defence = None, 0
    return report


def points_so_far(content: ShrineContent, state: ShrineState) -> int:
    """For the kills of the defence in progress."""
    if state.battle is None:
        return 0
    kills = (
        (direction, enemy, int(count))
        for direction, row in zip(DIRECTIONS, state.battle.kills, strict=True)
        for enemy, count in zip(content.battle.enemies, row, strict=True)
    )
    return points_for(content, state.round, state.weakening, kills)


def points_for(
    content: ShrineContent, round_number: int, weakening: Mapping[str, int], kills: Iterable[tuple[str, str, int]]
) -> int:
    """Each of `kills` is a direction, an enemy and a count. Rounds beyond the victory earn nothing."""
    rules = content.rules
    if round_number > rules.victory_rounds:
        return 0
    ten_thousandths = sum(
        count * rules.points[enemy] * rules.weakening[weakening[direction]].points for direction, enemy, count in kills
    )
    return ten_thousandths // 10_000


def end_run(state: ShrineState, *, won: bool) -> list[Event]:
    state.phase, state.undo, state.offer = Phase.VICTORY if won else Phase.DEFEAT, (), ()
    return [RunEnded(won, state.totals.points)]


def news(content: ShrineContent, state: ShrineState) -> tuple[Milestone, ...]:
    """What this round brings. A nest that was sealed in its sleep does not wake."""
    wakes = any(nest.wakes == state.round and not nest.sealed for nest in state.nests)
    return tuple(m for m in timeline(content) if m.round == state.round and (wakes or m.kind != "nest"))


def _next_round(content: ShrineContent, state: ShrineState) -> list[Event]:
    before = economy.residents(content, state)
    state.phase = Phase.BUILD
    state.round += 1
    state.seals += content.rules.nests.seal_rounds.count(state.round)
    town.grow(content, state, field_plan(content, state).ground)
    state.labour = economy.labour_cap(content, state)
    return [RoundBegan(state.round, news(content, state), economy.residents(content, state) - before)]


def _counts(names: Iterable[str], counts: Iterable[int]) -> dict[str, int]:
    return {name: int(count) for name, count in zip(names, counts, strict=True) if count}
