"""The parts of the round screen and the shell that need no engine."""

import math
import re
from itertools import combinations

import numpy as np
import pytest

from nodes.common.film import LONGEST_SECONDS
from nodes.common.glints import BRIGHTEST, NO_GLINTS, Glints
from nodes.common.placement import CELL, GUTTER, Box, Placer, centre_of, spread_out
from nodes.lab.describe import object_face, vial_face
from nodes.lab.film import shoot_film
from nodes.lab.lessons import plan_lesson
from nodes.support.looks import Pattern, pattern_of
from nodes.support.meter import FrameMeter
from nodes.support.motifs import motif_of
from nodes.support.timeline import Timeline
from pour_decisions.content.chemistry import WALL, load_chemistry
from pour_decisions.core.paths import project_root
from pour_decisions.lab.actions import Pour, StartRound
from pour_decisions.lab.state import Vial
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
    film = shoot_film(poured)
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


def test_no_material_s_motif_resembles_another_s_however_it_is_shifted():
    def pixels(material):
        return np.unpackbits(np.frombuffer(motif_of(material), np.uint8)).reshape(8, 8)

    names = [*(material.id for material in load_chemistry().materials[WALL:]), "undrawn"]
    shifts = {name: np.array([np.roll(pixels(name), shift, (0, 1)) for shift in np.ndindex(8, 8)]) for name in names}
    alike = [(a, b) for a, b in combinations(names, 2) if (shifts[a] != pixels(b)).sum((1, 2)).min() < 8]
    assert alike == []


def test_forecast_icons_keep_off_each_other_and_stay_in_the_beaker():
    reticle = Box(190, 496, 20, 20)
    boxes = spread_out([(200, 506)] * 8, 28, [reticle])
    assert not any(overlap(a, b) for a, b in combinations([reticle, *boxes], 2))
    assert all(box.y + box.height <= 128 * CELL for box in boxes)


def test_a_cell_that_reacts_glints_and_fades_and_one_that_only_moves_does_not():
    chemistry = load_chemistry()
    reaction = next(each for each in chemistry.reactions if each.b_becomes not in (each.b, "air"))
    a, b, made = (chemistry.material_index[name] for name in (reaction.a, reaction.b, reaction.b_becomes))
    before = np.zeros((128, 96), np.uint8)
    before[50, 10:12] = a, b
    before[20, 70] = b
    after = before.copy()
    after[50, 11], after[20, 70], after[21, 70] = made, 0, b
    glints = Glints(chemistry)
    assert glints.advance(before, after, [reaction.id]) == {reaction.id: (11, 50)}
    lit = {place: value for place, value in enumerate(glints.picture) if value}
    assert lit == {50 * 96 + 11: 16 * chemistry.family_index[reaction.family] + BRIGHTEST}
    for _ in range(40):
        glints.advance(after, after, [])
    assert bytes(value & BRIGHTEST for value in glints.picture) == NO_GLINTS


def start_tutorial():
    mode = get_mode("lab")
    game = mode.new_game(mode.content.tutorial.seed, {"tutorial": "yes"})
    game.apply(StartRound())
    return game


def test_each_lesson_s_pictures_come_true_at_its_target():
    game, told = start_tutorial(), []
    while game.lesson is not None:
        plan = plan_lesson(game, game.lesson)
        film = shoot_film(game.apply(Pour(0, plan.column))[0])
        told.append([part if isinstance(part, str) else part.name for part in plan.cause])
        assert film.first_spots.keys() == film.frames[-1].record.reactions.keys()
        assert bool(plan.reward) == any(frame.sparks for frame in film.frames)
        assert plan.number == 2 or any(frame.splash for frame in film.frames)
    assert told == [["Sand", "→", "Beaker"], ["Water", "+", "Sand", "=", "Mud"], ["Fire", "+", "Oil", "=", "Burn"]]


@pytest.mark.parametrize("column", [20, 42, 69])
def test_the_second_lesson_follows_the_sand(column):
    game = start_tutorial()
    game.apply(Pour(0, column))
    plan = plan_lesson(game, game.lesson)
    cells = game.state.current_round.beaker.cells
    tops = cells[(cells != 0).argmax(axis=0), np.arange(96)]
    sand = game.chemistry.material_index["sand"]
    assert (plan.arc.hit[2] == sand) == (sand in tops)


def test_every_vial_and_catalyst_says_what_it_reacts_with_in_icons_that_exist():
    game = start_tutorial()
    tips = [object_face(game.content, "catalyst", name).tip for name in game.content.catalysts]
    tips += [vial_face(game, Vial(name, 100)).tip for name in game.content.vials]
    assert [tip.subject for tip in tips if not tip.partners] == []
    icons = {partner.glyph.icon for tip in tips for partner in tip.partners if partner.glyph}
    assert [name for name in icons if not (project_root() / f"assets/icons/{name}.svg").exists()] == []
