"""What holds of every defence: one outcome for one input, exact copies and saves, and refusal of bad input."""

import json
import os
import random
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
from tests.shrine.arena import (
    CONTENT,
    FROZEN,
    KINDS,
    LATECOMER,
    SHRINE,
    battle,
    events,
    heights,
    plan,
    swarm,
    tower,
    wall,
)
from tests.shrine.skirmishes import hashes, random_order, random_plan, skirmish

from pour_decisions.core.errors import IllegalActionError, InputError, SnapshotError
from pour_decisions.shrine.battle.battle import Battle
from pour_decisions.shrine.battle.bench import bench, siege
from pour_decisions.shrine.battle.content import BattleContent
from pour_decisions.shrine.battle.kernel.layout import EVENT_SLOTS
from pour_decisions.shrine.battle.kernel.perks import PERKS
from pour_decisions.shrine.battle.kernel.units import SIZE, TILE, BuildingKind, EventKind
from pour_decisions.shrine.battle.models import SCHOOLS
from pour_decisions.shrine.battle.orders import GoTo, Learn, MoveSquad, SetAuto, Steer, Throw, parse_order
from pour_decisions.shrine.battle.plan import Bonuses, Ground, Maiden, Squad
from pour_decisions.shrine.battle.warmup import warm_up


def midway(seed):
    return next(islice(skirmish(seed), 20, None))


@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 200), marks=pytest.mark.long)])
def test_every_wave_ends_and_no_enemy_is_ever_in_a_wall(seeds):
    for seed in seeds:
        for defence in skirmish(seed):
            solid = np.zeros((SIZE, SIZE), bool)
            for kind, x, y, size, health, *_ in defence.buildings.tolist():
                solid[y : y + size, x : x + size] = health > 0 and kind != BuildingKind.TRAP
            walkers = defence.enemies[defence.enemies["kind"] != KINDS.index("tengu")]
            assert not solid[walkers["y"] // TILE, walkers["x"] // TILE].any()
            assert defence.tick <= defence.dawn + CONTENT.field.fade_seconds * 20 + 1


def test_tick_by_tick_equals_one_call_whatever_runs_between():
    whole, split, other = midway(1), midway(1), midway(2)
    whole.step(300)
    for _ in range(300):
        split.step(0)
        split.step()
        other.step()
    assert split.hash() == whole.hash() != midway(1).hash()


def test_a_copy_goes_on_alike_and_apart():
    original = midway(3)
    twin, before, saved = original.copy(), original.hash(), original.snapshot()
    for defence in (twin, original):
        assert (original.hash(), original.snapshot()) == (before, saved)
        defence.order(GoTo(5, 5))
        defence.step(200)
    assert twin.hash() == original.hash() != before


def test_a_snapshot_restores_exactly_even_as_text():
    original = midway(4)
    saved = json.loads(json.dumps(original.snapshot()))
    restored = Battle.restore(CONTENT, original.plan, {**saved, "tick": str(saved["tick"])})
    assert restored.snapshot() == saved and len(saved["orders"]) > 10
    for _ in range(2):
        assert restored.hash() == original.hash()
        restored.step(300)
        original.step(300)


@pytest.mark.parametrize(
    ("count", "settings"),
    [
        (2, {"PYTHONHASHSEED": "7"}),
        pytest.param(60, {"NUMBA_BOUNDSCHECK": "1"}, marks=pytest.mark.long),
        pytest.param(10, {"NUMBA_CPU_NAME": "generic"}, marks=pytest.mark.long),
    ],
)
def test_another_process_gives_the_same_hashes(count, settings):
    expected = hashes(count)
    command = [sys.executable, "-m", "tests.shrine.skirmishes", str(count)]
    done = subprocess.run(command, cwd=FROZEN.parents[2], env=os.environ | settings, capture_output=True, text=True)
    assert done.stdout.split() == expected, done.stderr


@pytest.mark.parametrize(
    ("snapshot", "location"),
    [
        ({"tick": 5}, ()),
        ([], ()),
        ({"tick": 5, "orders": "goto 1 1"}, ("orders",)),
        ({"tick": -1, "orders": []}, ("tick",)),
        ({"tick": 1.5, "orders": []}, ("tick",)),
        ({"tick": 99_999, "orders": []}, ("tick",)),
        ({"tick": 5, "orders": ["9 goto 1 1"]}, ("tick",)),
        ({"tick": 5, "orders": ["3 goto 1 1", "2 goto 1 1"]}, ("orders", 1)),
        ({"tick": 5, "orders": ["3 goto 64 1"]}, ("orders", 0)),
        ({"tick": 5, "orders": ["3 dance"]}, ("orders", 0)),
        ({"tick": 5, "orders": [None]}, ("orders", 0)),
    ],
)
def test_a_bad_snapshot_is_refused_at_its_fault(snapshot, location):
    with pytest.raises(SnapshotError) as refusal:
        Battle.restore(CONTENT, plan(swarm("imp", 1, 9, 9)), snapshot)
    assert refusal.value.location == location


@pytest.mark.parametrize(
    "fault",
    [
        {"heights": b"\0"},
        {"heights": heights(8)},
        {"ground": Ground(heights(200), heights(1))},
        {"buildings": ()},
        {"buildings": (SHRINE, replace(SHRINE, x=5))},
        {"buildings": (SHRINE, wall(33, 33))},
        {"buildings": (SHRINE, tower(63, 5))},
        {"buildings": (SHRINE, wall(-1, 5))},
        {"buildings": (SHRINE, replace(wall(5, 5, 10), health=11))},
        {"spawns": (swarm("dragon", 1, 5, 5),)},
        {"spawns": (swarm("imp", -1, 5, 5),)},
        {"spawns": (swarm("imp", 1, 5, 64),)},
        {"spawns": (swarm("imp", 1, 5, 5, direction=4),)},
        {"spawns": (swarm("oni_king", 10_000, 5, 5),)},
        {"squads": (Squad("bow", 5, 5),) * 7},
        {"squads": (Squad("bow", 5, 99),)},
        {"squads": (Squad("ninja", 5, 5),)},
        {"escorts": ("bow",) * 17},
        {"springs": ((64, 0),)},
        {"posts": ((0, -1),)},
        {"maiden": Maiden(skills=("curse", "curse"))},
        {"maiden": Maiden(vials=("tea",))},
        {"bonuses": Bonuses(troop_health=-100)},
    ],
)
def test_an_impossible_plan_never_reaches_the_kernel(fault):
    with pytest.raises(SnapshotError):
        Battle(CONTENT, replace(plan(), **fault))


@pytest.mark.parametrize(
    "order",
    [
        *(Steer(101, 0), GoTo(-1, 0), Throw("tea", 1, 1), Throw("oil", 1, 64), Learn("cooking")),
        *(MoveSquad(2, 1, 1), MoveSquad(-1, 1, 1), MoveSquad(1, 10, 10), SetAuto(0, True, 101)),
    ],
)
def test_an_illegal_order_changes_nothing(order):
    defence = battle(LATECOMER, buildings=[tower(9, 9)], squads=(Squad("bow", 9, 9), Squad("bow", 20, 20)))
    before = defence.hash(), defence.snapshot()
    with pytest.raises(IllegalActionError):
        defence.order(order)
    assert (defence.hash(), defence.snapshot()) == before


def test_an_order_reads_back_from_its_line():
    chance = random.Random(0)
    for order in (random_order(chance) for _ in range(60)):
        assert parse_order(f" {order} ".upper()) == order
    for line in ("", "goto 1", "goto 1 x", "goto 1 1.0", "auto 0 2 30", "steer --1 0"):
        with pytest.raises(ValueError, match="is not"):
            parse_order(line)


def test_the_views_cannot_be_written():
    defence = Battle(CONTENT, random_plan(0))
    for name in ("enemies", "friends", "squads", "buildings", "flights", "materials", "depths", "kills"):
        assert not getattr(defence, name).flags.writeable


def test_a_flood_of_events_is_bounded_and_keeps_the_rare_ones():
    defence = Battle(CONTENT, siege(CONTENT, 1000, toughness=300))
    defence.step(1000)
    assert EVENT_SLOTS * 3 // 4 < len(defence.events) <= EVENT_SLOTS
    assert len(events(defence, EventKind.BUILDING_FELL)) == (defence.buildings["health"] == 0).sum() > 0


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("enemies", "summons: imp", "summons: oni_king", "cannot summon"),
        ("enemies", "leaves: fire", "leaves: fyre", "unknown material 'fyre'"),
        ("enemies", "speed: 2.8", "speed: 99", "speed"),
        ("troops", "id: bow", "id: spear", "repeated"),
        ("skills", "drum_tiles", "drum_tile", "did you mean 'drum_tiles'"),
        ("ground", "material: oil", "material: tar", "unknown material 'tar'"),
        ("maiden", "[30, 100", "[300, 100", "more experience"),
    ],
)
def test_bad_data_is_refused_with_its_line(tmp_path, name, old, new, cause):
    path = shutil.copytree(FROZEN, tmp_path / "data") / "shrine" / f"{name}.yaml"
    before = path.read_text()
    path.write_text(before.replace(old, new))
    with pytest.raises(InputError, match=re.escape(cause)) as refusal:
        BattleContent.load(tmp_path / "data", CONTENT.chemistry)
    assert (refusal.value.path, refusal.value.line) == (path, before[: before.index(old)].count("\n") + 1)


def test_the_games_skills_are_the_tested_ones():
    skills = BattleContent.load(chemistry=CONTENT.chemistry).skills
    assert {name: set(skill.perks) for name, skill in skills.items()} == {
        name: set(skill.perks) for name, skill in CONTENT.skills.items()
    }
    assert {perk for skill in skills.values() for perk in skill.perks} == set(PERKS)
    assert all(sum(skill.school == school for skill in skills.values()) >= 5 for school in SCHOOLS)


def test_warming_up_ends_at_one():
    shares = []
    warm_up(shares.append)
    assert shares == sorted(shares) and shares[-1] == 1


@pytest.mark.long
def test_the_bench_times_both_crowds():
    times = bench()
    assert 0 < times["shrine_tick_ms_2000"] < times["shrine_tick_ms_20000"]
