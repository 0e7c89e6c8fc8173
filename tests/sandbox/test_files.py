import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from tests.sandbox.kit import CHEMISTRY, CONTENT, INDEX, TABLES, count, draw, fiddle, new_bench, settle

from pour_decisions.cli.pour import pour
from pour_decisions.core.errors import InputError
from pour_decisions.core.score import Score
from pour_decisions.sand.grid import hash_cells
from pour_decisions.sand.playback import run_scene
from pour_decisions.sand.pour import Stream
from pour_decisions.sand.scene import Scene
from pour_decisions.sandbox.notebook import Notebook
from pour_decisions.sandbox.shelf import NameTakenError, Shelf, examples, name_of_scene, open_scene
from pour_decisions.sandbox.studio import Studio
from pour_decisions.storage.notices import Trouble

FIXTURES = Path(__file__).parent / "fixtures"
SAND, WOOD = (Scene(np.full((2, 2), INDEX[name], np.uint8)) for name in ("sand", "wood"))


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path / "scenes", CHEMISTRY)


@pytest.fixture
def visit(tmp_path):
    def visit():
        return Studio(CONTENT, tmp_path, visit.notices.append)

    visit.notices = []
    return visit


def test_the_pour_command_plays_a_saved_scene_to_the_same_result(shelf, capsys):
    bench = new_bench()
    fiddle(bench, "command")
    bench.pour(Stream(INDEX["lava"], 50, 9))
    bench.advance(5)
    draw(bench, "water", (9, 3), size=6)
    settle(bench)
    pour(shelf.save("mine", bench.scene), as_json=True)
    result = json.loads(capsys.readouterr().out)
    assert (result["hash"], result["depth"]) == (hash_cells(bench.cells), bench.record().depth)
    assert bench.scene.strokes and result["reactions"]


@pytest.mark.parametrize("path", examples(), ids=lambda path: path.stem)
def test_an_example_opens_and_plays_as_the_command_does(path):
    bench, scene = new_bench(), open_scene(path, CHEMISTRY)
    bench.load(scene)
    settle(bench)
    assert np.array_equal(bench.cells, run_scene(scene, TABLES).cells)


def test_any_name_comes_back_as_typed_and_stays_in_the_folder(shelf):
    names = [
        "爆発 その2",
        "../up",
        "a/b",
        "a%2Fb",
        "100%",
        "[b]{x}",
        "con",
        "NUL.x",
        ".dot",
        "end.",
        'why?:"*',
        "🔥" * 40,
    ]
    paths = [shelf.save(name, SAND) for name in names]
    assert {path.parent for path in paths} == {shelf.folder}
    assert not any(set(path.name) & set('<>:"/\\|?*') or path.stem.lower() == "con" for path in paths)
    assert sorted(map(name_of_scene, shelf.scenes())) == sorted(names)


@pytest.mark.parametrize("name", ["", "  ", "x" * 41])
def test_a_name_needs_a_sensible_length(shelf, name):
    with pytest.raises(InputError, match="from 1 to 40 characters"):
        shelf.save(name, SAND)


def test_a_taken_name_is_replaced_only_when_asked(shelf):
    path = shelf.save("Café", SAND)
    with pytest.raises(NameTakenError):
        shelf.save(" CAFE\u0301 ", WOOD)
    assert open_scene(path, CHEMISTRY).cells[0, 0] == INDEX["sand"]
    assert [shelf.save("café", WOOD, replacing=True)] == shelf.scenes() == [path]
    assert open_scene(path, CHEMISTRY).cells[0, 0] == INDEX["wood"]


def test_a_scene_too_large_for_the_beaker_says_so(shelf):
    with pytest.raises(InputError, match="the grid is 97 x 2, and the sandbox holds 96 x 128"):
        open_scene(shelf.save("wide", Scene(np.zeros((2, 97), np.uint8))), CHEMISTRY)


def test_the_beaker_and_the_finds_are_there_on_the_next_visit(visit):
    studio = visit()
    studio.know(("sand", "water"), ())
    assert studio.keeping() is None
    draw(studio.bench, "sand", (10, 126), (80, 126), size=4)
    studio.bench.pour(Stream(INDEX["water"], 60, 48))
    settle(studio.bench)
    assert studio.note(studio.bench.record()) == (("water_sand",), ("mud", "slurry"), True)
    assert studio.note(studio.bench.record()) == ((), (), False)
    studio.keeping()()

    later = visit()
    later.know(("sand", "water"), ())
    assert np.array_equal(later.bench.cells, studio.bench.cells) and later.bench.can_rewind
    assert "mud" in later.palette and later.notebook.best > Score() and not visit.notices


def test_a_product_joins_the_palette_only_when_both_of_its_sources_have():
    notebook = Notebook(frozenset({"water_sand", "fire_mud", "lava_sand"}))
    assert notebook.palette(CHEMISTRY, ["sand", "fire"]) == {"sand", "fire"}
    assert notebook.palette(CHEMISTRY, ["sand", "fire", "water"]) == {"sand", "fire", "water", "slurry", "mud", "brick"}


def test_unsaved_work_that_is_cleared_away_is_put_aside(visit):
    studio = visit()
    draw(studio.bench, "wood", (40, 40))
    for number, beaker in enumerate(CONTENT.beakers):
        studio.take_beaker(beaker, furnished_by=str(number))
        assert (studio.bench.cells > INDEX["wall"]).sum() > 100
    studio.keeping()()
    assert (open_scene(studio.put_aside, CHEMISTRY).cells == INDEX["wood"]).sum() == 1


def test_a_damaged_beaker_file_is_kept_and_named_with_its_line(visit, tmp_path):
    (tmp_path / "sandbox").mkdir()
    (tmp_path / "sandbox/beaker.yaml").write_text('legend: {".": air}\ngrid: |\n  ..\n  .\n')
    assert visit().bench.cells.shape == (128, 96)
    (notice,) = visit.notices
    assert (notice.trouble, notice.problem.line) == (Trouble.DAMAGED, 4) and "grid" in notice.file.read_text()


def test_a_disk_that_refuses_is_reported_once_and_tried_again(visit, tmp_path):
    studio = visit()
    (tmp_path / "sandbox").touch()
    draw(studio.bench, "wood", (40, 40))
    studio.keeping()()
    studio.keeping()()
    assert [notice.trouble for notice in visit.notices] == [Trouble.NOT_SAVED]
    (tmp_path / "sandbox").unlink()
    studio.keeping()()
    assert count(visit().bench, "wood") == 1 and studio.keeping() is None


def test_files_of_version_1_open(visit, tmp_path):
    (tmp_path / "sandbox").mkdir()
    for name in ("notebook", "beaker"):
        shutil.copy(FIXTURES / f"{name}.v1.yaml", tmp_path / "sandbox" / f"{name}.yaml")
    studio = visit()
    assert studio.notebook == Notebook(frozenset({"fire_oil", "water_sand"}), Score.of(1260))
    assert (count(studio.bench, "wood"), count(studio.bench, "water"), visit.notices) == (3, 4, [])
