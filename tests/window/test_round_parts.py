"""The parts of the round screen and the shell that need no engine."""

import math
import re
from itertools import combinations

import numpy as np
import pytest

from nodes.lab.film import LONGEST_SECONDS, shoot_film
from nodes.lab.placement import CELL, GUTTER, Placer, centre_of
from nodes.support.looks import Pattern, pattern_of
from nodes.support.meter import FrameMeter
from nodes.support.timeline import Timeline
from pour_decisions.content.chemistry import load_chemistry
from pour_decisions.core.paths import project_root
from pour_decisions.lab.actions import Pour, StartRound
from pour_decisions.modes import get_mode


def overlap(a, b):
    return a.x < b.x + b.width and b.x < a.x + a.width and a.y < b.y + b.height and b.y < a.y + a.height


@pytest.mark.parametrize("seed", range(20))
def test_twelve_long_popups_stay_in_the_frame_off_each_other_and_off_their_subjects(seed):
    random = np.random.default_rng(seed)
    placer = Placer(random.random((128, 96), np.float32))
    crowd = random.integers((0, 0), (96, 128))
    cells = [np.clip(crowd + random.integers(-6, 7, 2), 0, (95, 127)).tolist() for _ in range(12)]
    boxes = [placer.place(float(random.integers(110, 210)), 24.0, *cell) for cell in cells]
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
    for box, cell in zip(boxes, cells, strict=True):
        assert -GUTTER * CELL <= box.x <= (96 + GUTTER) * CELL - box.width
        assert 0 <= box.y <= 128 * CELL - box.height
        assert box.nearest(*centre_of(*cell)) != centre_of(*cell)


def test_a_popup_keeps_off_the_action():
    busy = np.zeros((128, 96), np.float32)
    busy[40:90, 20:76] = 1
    box = Placer(busy).place(140, 24, 48, 60)
    assert box.y + box.height <= 41 * CELL or box.y >= 89 * CELL


@pytest.mark.parametrize("seed", "ABCD")
def test_a_film_ends_on_what_the_rules_computed_and_in_time(seed):
    game = get_mode("lab").new_game(seed)
    game.apply(StartRound())
    longest = max((Pour(slot, x) for slot in range(5) for x in (20, 48, 76)), key=lambda p: game.try_pour(p).chips)
    poured = game.apply(longest)[0]
    film = shoot_film(poured, game.content.chemistry)
    assert len(film.frames) > poured.record.ticks
    assert np.array_equal(film.frame_at(0).cells, poured.plan.cells)
    assert np.array_equal(film.frame_at(math.inf).cells, game.state.current_round.beaker.cells)
    assert film.frame_at(math.inf).record == poured.record
    assert 0 < film.seconds <= LONGEST_SECONDS + 1e-9 < 6


@pytest.mark.parametrize("frames_a_second", [5, 60])
def test_a_low_frame_rate_does_not_lengthen_a_script(frames_a_second, monkeypatch):
    monkeypatch.setattr("nodes.support.timeline.perf_counter", lambda: 0.0)
    timeline, frames = Timeline(), 0
    timeline.start(0.05 for _ in range(40))
    while timeline.running:
        timeline.advance(1 / frames_a_second)
        frames += 1
    assert frames / frames_a_second == pytest.approx(2, abs=1.01 / frames_a_second)


def test_the_meter_adds_up_a_frames_callbacks_and_counts_nested_ones_once():
    clock = iter([0.0, 0.002, 0.010, 0.013])
    frame_meter = FrameMeter(lambda: next(clock))
    with frame_meter, frame_meter:
        pass
    with frame_meter:
        pass
    for _ in range(50):
        frame_meter.end_frame(keep=True)
    assert frame_meter.summary()["script_ms_p99"] == pytest.approx(5)
    assert frame_meter.wall.percentile_ms(98) == 0


def test_the_shader_and_the_scripts_number_the_patterns_alike():
    source = (project_root() / "assets/shaders/materials.gdshaderinc").read_text()
    constants = {name: int(number) for name, number in re.findall(r"const int (\w+) = (\d+);", source)}
    assert constants == {pattern.name: pattern.value for pattern in Pattern}


def test_every_solid_has_a_texture_of_its_own():
    solids = [material for material in load_chemistry().materials if material.phase == "solid"]
    assert len({pattern_of(material) for material in solids}) == len(solids)
