import numpy as np
import pytest
from tests.sandbox.kit import CHEMISTRY, INDEX, TABLES, count, draw, fiddle, new_bench, settle

from pour_decisions.sand.playback import run_scene
from pour_decisions.sand.pour import Stream
from pour_decisions.sand.scene import Scene, load_scene
from pour_decisions.sand.scene_text import scene_text
from pour_decisions.sand.strokes import Stroke
from pour_decisions.sandbox import workbench
from pour_decisions.sandbox.framing import Framing


def cup(bench, material="glass"):
    for start, end in (((4, 10), (4, 16)), ((4, 16), (12, 16)), ((12, 16), (12, 10))):
        draw(bench, material, start, end)


def test_whatever_is_done_the_saved_scene_plays_to_the_same_cells_and_counts(tmp_path):
    pours = strokes = 0
    for seed in range(80):
        bench = new_bench()
        fiddle(bench, seed, moves=10 + seed // 2)
        bench.running = True
        settle(bench)
        (tmp_path / "scene.yaml").write_text(scene_text(bench.scene, CHEMISTRY))
        result = run_scene(load_scene(tmp_path / "scene.yaml", CHEMISTRY), TABLES)
        assert np.array_equal(result.cells, bench.cells), seed
        if bench.scene.pours or result.records[-1].families:
            assert bench.record() == result.records[-1], seed
            alone = run_scene(bench.highlight.scene, TABLES)
            assert alone.records == result.records[-1:], seed
        pours, strokes = pours + (len(bench.scene.pours) > 1), strokes + bool(bench.scene.strokes)
    assert pours > 10 and strokes > 30


def test_every_material_at_once_is_written_and_read_back(tmp_path):
    scene = Scene(np.arange(len(INDEX), dtype=np.uint8)[None], (Stream(2, 5, 1, -7, width=9),), 77)
    (tmp_path / "scene.yaml").write_text(scene_text(scene, CHEMISTRY))
    read = load_scene(tmp_path / "scene.yaml", CHEMISTRY)
    assert (read.cells.tolist(), read.pours, read.max_ticks) == (scene.cells.tolist(), scene.pours, 77)


@pytest.mark.parametrize("size", [1, 2, 3, 5, 12])
def test_a_brush_is_as_wide_as_its_size_and_is_cut_off_at_the_edge(size):
    mask = Stroke(2, (20, 20), (20, 20), size).mask((40, 40))
    assert (mask.any(0).sum(), mask.any(1).sum(), mask[20, 20]) == (size, size, True)
    assert np.array_equal(Stroke(2, (0, 0), (0, 0), size).mask((20, 20)), mask[20:, 20:])


def test_the_thinnest_slanted_line_holds_water():
    bench = new_bench()
    draw(bench, "glass", (0, 5), (10, 15))
    draw(bench, "glass", (10, 15), (19, 3))
    bench.pour(Stream(INDEX["water"], 30, 10))
    settle(bench)
    assert (bench.cells[:15] == INDEX["water"]).sum() == 30


def test_loose_materials_go_round_solids_and_the_eraser_does_not():
    bench = new_bench()
    bench.toggle()
    cup(bench)
    glass = count(bench, "glass")
    draw(bench, "water", (8, 14), size=12)
    assert count(bench, "glass") == glass and count(bench, "water") > 50
    draw(bench, "air", (8, 14), size=30)
    assert not bench.cells.any()


def test_painting_on_a_pour_carries_its_count_on():
    bench = new_bench()
    draw(bench, "sand", (0, 23), (19, 23))
    bench.pour(Stream(INDEX["water"], 90, 3))
    bench.advance(30)
    soaked = bench.record().reactions["water_sand"]
    draw(bench, "oil", (14, 20), size=9)
    draw(bench, "fire", (14, 21), size=3)
    settle(bench)
    assert bench.record().reactions["water_sand"] >= soaked and bench.record().reactions["fire_oil"] > 0


def test_a_wall_is_spared_while_a_stream_flows_and_no_drop_is_lost():
    bench = new_bench()
    draw(bench, "wall", (0, 15), (19, 15))
    bench.pour(Stream(INDEX["water"], 40, 9))
    bench.advance(4)
    assert not draw(bench, "air", (0, 15), (19, 15))
    assert draw(bench, "wall", (5, 11), (14, 11))
    settle(bench)
    assert count(bench, "water") == 40 and draw(bench, "air", (0, 15), (19, 15))


def test_fill_fills_a_cup_to_the_level_pointed_at():
    bench = new_bench()
    cup(bench)
    assert bench.fill((8, 13), INDEX["oil"]) and not bench.fill((8, 13), INDEX["oil"])
    assert count(bench, "oil") == 21 and (bench.cells[13:16, 5:12] == INDEX["oil"]).all()


def test_paused_nothing_moves_and_a_step_is_one_tick():
    bench = new_bench()
    bench.toggle()
    draw(bench, "sand", (5, 0))
    bench.advance(10)
    assert bench.cells[0, 5]
    bench.step_once()
    assert np.array_equal(bench.cells, run_scene(Scene(bench.scene.cells, max_ticks=1), TABLES).cells)
    assert not bench.running and not bench.cells[0, 5]


def test_undo_takes_back_a_whole_gesture_and_redo_returns_it():
    bench = new_bench()
    draw(bench, "wood", (1, 1))
    bench.paint(Stroke(INDEX["wood"], (1, 1), (9, 1)))
    assert not draw(bench, "wood", (1, 1))
    bench.undo()
    assert not bench.cells.any() and not bench.can_undo
    bench.redo()
    assert count(bench, "wood") == 9 and not bench.can_redo


def test_what_was_built_while_paused_comes_back_paused_after_it_has_blown_up():
    bench = new_bench()
    bench.toggle()
    draw(bench, "gunpowder", (9, 21), size=5)
    draw(bench, "fire", (9, 21))
    built = bench.cells
    bench.toggle()
    settle(bench)
    assert not count(bench, "gunpowder")
    bench.undo()
    assert np.array_equal(bench.cells, built) and not bench.running


def test_after_a_rewind_the_same_pours_meet_the_changed_drawing():
    bench = new_bench()
    for column in (3, 15):
        bench.pour(Stream(INDEX["water"], 10, column))
        settle(bench)
    bench.rewind()
    assert not bench.cells.any() and not bench.running
    draw(bench, "sand", (0, 23), (19, 23), size=3)
    bench.toggle()
    settle(bench)
    assert len(bench.scene.pours) == 2 and count(bench, "mud") > 10


def test_clear_leaves_the_walls_then_takes_them_and_can_be_undone():
    bench = new_bench()
    cup(bench, "wall")
    draw(bench, "wood", (1, 1))
    bench.clear()
    assert count(bench, "wall") and not count(bench, "wood")
    bench.clear()
    assert not bench.cells.any()
    bench.undo()
    bench.undo()
    assert count(bench, "wood") == 1


def test_the_sand_does_not_freeze_in_the_air_at_a_take_s_cap(monkeypatch):
    monkeypatch.setattr(workbench, "LONGEST_TAKE", 3)
    bench = new_bench()
    draw(bench, "sand", (5, 0))
    settle(bench)
    assert bench.cells[-1, 5] == INDEX["sand"]


@pytest.mark.parametrize("shape", [(1, 1), (44, 48), (22, 32), (128, 5), (128, 96)])
def test_a_framed_cell_is_shown_where_it_is_pointed_at(shape):
    framing, cells = Framing(shape), np.random.default_rng(1).integers(2, 30, shape, np.uint8)
    shown = framing.cells(cells)
    assert shown.shape == (128, 96)
    for y, x in np.ndindex(shape):
        column, row = framing.outward(x, y)
        assert shown[row, column] == cells[y, x] and framing.inward(column, row) == (x, y)
    assert framing.inward(-9, 500) == (0, shape[0] - 1)


def test_a_scene_s_short_cap_does_not_freeze_the_player_s_next_pour():
    bench = new_bench()
    bench.load(Scene(bench.cells, (Stream(INDEX["sand"], 9, 3),), max_ticks=2))
    settle(bench)
    bench.pour(Stream(INDEX["oil"], 30, 12))
    settle(bench)
    assert count(bench, "oil") == 30
