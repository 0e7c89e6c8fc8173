"""Lays a plan out as the kernel's arrays, and calls the kernel on them."""

import threading
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pour_decisions.shrine.battle.checks import check_plan
from pour_decisions.shrine.battle.content import BattleContent
from pour_decisions.shrine.battle.kernel import layout
from pour_decisions.shrine.battle.kernel.layout import ENEMIES, FRIENDS, NEVER, TRAPPED
from pour_decisions.shrine.battle.kernel.ticks import run
from pour_decisions.shrine.battle.kernel.units import SIZE, SQUAD_SIZE, TILE, BuildingKind, Role
from pour_decisions.shrine.battle.plan import Plan
from pour_decisions.shrine.battle.posts import Castle
from pour_decisions.shrine.battle.tables import Tables, fill, perks_of, tables_of, ticks

_STOPS = {BuildingKind.GATE: ENEMIES, BuildingKind.TRAP: TRAPPED}


class _Scratch(threading.local):
    """One for each thread, so that a copy of a battle need not bring its own."""

    def __init__(self) -> None:
        self.fixed = np.zeros(1, layout.SCRATCH)
        self.neighbours = np.zeros(1, layout.NEIGHBOUR)
        self.found = np.zeros(1, np.int32)

    def make_room(self, enemies: int) -> None:
        if len(self.found) < enemies:
            self.neighbours, self.found = np.zeros(enemies, layout.NEIGHBOUR), np.zeros(enemies, np.int32)


_scratch = _Scratch()


def centre(tile: int) -> int:
    return tile * TILE + TILE // 2


@dataclass(frozen=True)
class Memory:
    tables: Tables
    states: NDArray[Any]  # one record
    enemies: NDArray[Any]  # a row for each in the wave
    buildings: NDArray[Any]
    spawns: NDArray[Any]  # these two never change
    posts: NDArray[Any]

    @property
    def state(self) -> Any:
        return self.states[0]

    def copy(self) -> "Memory":
        enemies, living = np.empty_like(self.enemies), self.state["enemy_count"]
        enemies.view(np.uint8)[: living * enemies.itemsize] = self.enemies[:living].view(np.uint8)
        return replace(self, states=_copied(self.states), enemies=enemies, buildings=_copied(self.buildings))

    def run(self, job: int, amount: int) -> NDArray[Any]:
        """Returns the events."""
        _scratch.make_room(len(self.enemies))
        tables, scratch = self.tables, _scratch.fixed
        own = (self.enemies, self.buildings, self.spawns, self.posts)
        rows = (*own, tables.kinds, tables.troops, _scratch.neighbours, _scratch.found)
        run(job, amount, self.states, tables.rules, scratch, rows)
        return _copied(scratch["events"][0, : scratch["event_count"][0]])

    def launch(self, **flight: int) -> None:
        state = self.state
        fill(state["flights"][state["flight_count"]], {}, **flight)
        state["flight_count"] += 1


def _copied(records: NDArray[Any]) -> NDArray[Any]:
    """As bytes: numpy copies records field by field, which is many times slower."""
    return records.view(np.uint8).copy().view(records.dtype)


def lay_out_field(content: BattleContent, plan: Plan) -> Memory:
    """The ground and the buildings alone. Raises SnapshotError."""
    check_plan(content, plan)
    rows = [(each.kind, each.x, each.y, each.size, each.health, each.max_health, NEVER) for each in plan.buildings]
    memory = Memory(
        tables_of(content),
        np.zeros(1, layout.STATE),
        np.zeros(1, layout.ENEMY),
        np.array(rows, layout.BUILDING),
        np.zeros(0, layout.SPAWN),
        np.zeros(0, layout.POST),
    )
    state = memory.state
    state["building_count"], state["goals"], state["owners"], state["changed_at"] = len(rows), -1, -1, NEVER
    owners, blocks = state["owners"].reshape(SIZE, SIZE), state["blocks"].reshape(SIZE, SIZE)
    for index, (kind, x, y, size, health, _, _) in enumerate(rows):
        if health:
            area = (slice(y, y + size), slice(x, x + size))
            owners[area], blocks[area] = index, _STOPS.get(kind, ENEMIES | FRIENDS)
        if kind == BuildingKind.SHRINE:
            state["shrine"] = index
    state["heights"] = np.frombuffer(plan.heights, np.uint8)
    materials = np.where(state["blocks"] & ENEMIES, 0, np.frombuffer(plan.ground.materials, np.uint8))
    state["materials"] = materials
    state["depths"] = np.where(materials, np.maximum(1, np.frombuffer(plan.ground.depths, np.uint8)), 0)
    state["lives"] = memory.tables.rules[0]["materials"]["lifetime"][materials]
    for x, y in plan.springs:
        state["springs"][y * SIZE + x], state["fed"][y * SIZE + x] = 1, plan.heights[y * SIZE + x] + 1
    return memory


def lay_out(content: BattleContent, plan: Plan) -> Memory:
    """Raises SnapshotError."""
    memory = lay_out_field(content, plan)
    state, castle, kinds = memory.state, Castle(memory.state, memory.buildings), list(content.enemies)
    spawns = []
    for spawn in plan.spawns:
        x, y = castle.open_tile(spawn.x, spawn.y, ENEMIES)
        strength = (spawn.direction, spawn.health_percent, spawn.attack_percent)
        spawns.append((spawn.tick, kinds.index(spawn.enemy), spawn.count, centre(x), centre(y), *strength))
    posts = [*castle.refuges(), *(castle.post(x, y) for x, y in plan.posts)]
    total = sum(spawn.count * content.enemies[spawn.enemy].brood for spawn in plan.spawns)
    home_x, home_y = castle.doorstep()
    fill(
        state,
        vars(plan.bonuses),
        seed=plan.seed & 0x7FFFFFFF,
        dawn=_dawn(content, plan),
        to_come=total,
        spawn_count=len(spawns),
        post_count=len(posts),
        experience=plan.maiden.experience,
        level=content.maiden.level_at(plan.maiden.experience),
        home=home_y * SIZE + home_x,
        goal=-1,
    )
    state["perks"] = perks_of(content, plan.maiden.skills)
    _muster(content, plan, state, castle)
    memory = replace(
        memory,
        enemies=np.zeros(max(1, total), layout.ENEMY),
        spawns=np.array(spawns, layout.SPAWN),
        posts=np.array([tuple(post) for post in posts], layout.POST),
    )
    memory.run(layout.FIGHT, 0)
    return memory


def _dawn(content: BattleContent, plan: Plan) -> int:
    waits = {False: ticks(content.field.dawn_seconds), True: ticks(content.field.boss_dawn_seconds)}
    ends = (spawn.tick + waits[content.enemies[spawn.enemy].boss] for spawn in plan.spawns)
    return max(ends, default=0) + layout.EMERGING_TICKS


def _muster(content: BattleContent, plan: Plan, state: Any, castle: Castle) -> None:
    troops = list(content.troops)
    roster = [(Role.MAIDEN, -1, -1, 0)]
    roster += [(Role.ESCORT, troops.index(troop), -1, slot) for slot, troop in enumerate(plan.escorts)]
    for index, squad in enumerate(plan.squads):
        troop = troops.index(squad.troop)
        fill(
            state["squads"][index], vars(squad) | castle.post(squad.x, squad.y)._asdict(), troop=troop, alive=SQUAD_SIZE
        )
        roster += [(Role.SOLDIER, troop, index, slot) for slot in range(SQUAD_SIZE)]
    friends = state["friends"][: len(roster)]
    friends["role"], friends["troop"], friends["squad"], friends["slot"] = np.array(roster).T
    friends["hurt_at"] = friends["struck_at"] = NEVER
    friends["face_y"] = TILE
    friends["ready_at"] = friends["slot"]  # a ragged volley picks different targets and reads better
    x, y = castle.open_tile(*plan.maiden.start, FRIENDS) if plan.maiden.start else castle.doorstep()
    friends["x"][0], friends["y"][0] = centre(x), centre(y)
    state["friend_count"], state["squad_count"] = len(roster), len(plan.squads)
