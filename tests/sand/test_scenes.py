"""Reading and running beaker scenes."""

from pathlib import Path

import numpy as np
import pytest
from tests.sand.beakers import FROZEN, TABLES, census, grid

from pour_decisions.content.chemistry import load_chemistry
from pour_decisions.core.errors import InputError
from pour_decisions.sand.playback import run_scene
from pour_decisions.sand.scene import Scene, load_scene
from pour_decisions.sand.tables import Tables

EXAMPLES = Path(__file__).parents[2] / "examples"
SCENE = """\
legend: {".": air, "#": wall, "~": water}
grid: |
  ........
  .#....#.
  .#~~~~#.
  .######.
pours:
  - {material: sand, amount: 6, x: 3, angle: 0}
max_ticks: 600
"""
HEAD = 'legend: {".": air}\ngrid: |\n'


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        path = tmp_path / "砂 scene.yaml"
        path.write_bytes(text.encode(encoding))
        return load_scene(path, FROZEN)

    return load


def test_the_documented_scene_makes_mud(load):
    result = run_scene(load(SCENE), TABLES)
    (record,) = result.records
    assert record.settled and census(result.cells)["mud"] == record.reactions["water_sand"] > 0


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (SCENE.replace("\n", "\r\n"), "utf-8-sig"),
        (SCENE, "utf-16"),
        (SCENE.replace("\n", "  \n\n"), "utf-8"),
        (SCENE.replace("sand", "Sand").replace("water", "WATER").replace("grid", "Grid"), "utf-8"),
        ("version: 1\n" + SCENE.replace("~", "水"), "utf-8"),
        (SCENE.replace('"~"', "~").replace("|", "|-  # the beaker"), "utf-8"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(load, text, encoding):
    scene, clean = load(text, encoding), load(SCENE)
    assert np.array_equal(scene.cells, clean.cells) and scene.pours == clean.pours


def test_legend_keys_keep_their_case_and_may_be_digits_or_a_space(load):
    scene = load('legend: {s: sand, S: stone, 0: oil, " ": air}\ngrid: |\n  sS \n  0  \n')
    assert scene.cells.tolist() == grid("st. o..").tolist()


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (SCENE.replace("water", "watr"), 1, "unknown material 'watr'; did you mean 'water'"),
        (SCENE.replace('"~"', '"~~"'), 1, "one character"),
        (SCENE.replace('"#"', '"."'), 1, "repeated"),
        (SCENE.replace(".#~~~~#.", ".#~~~#."), 5, "ragged grid: this row has 7 cells and the first has 8"),
        (SCENE.replace(".#~~~~#.", "\n  .#~?~~#."), 6, "'?' in column 3"),
        (SCENE.replace("grid: |", "grid:\n  # drawn\n  |").replace("######", "#####"), 8, "ragged"),
        (SCENE.replace("grid: |", "grid: >"), 2, "joins the rows"),
        ('legend: {".": air}\ngrid: "..\\n."\n', 2, "ragged"),
        (HEAD, 2, "empty"),
        (HEAD + "  " + "." * 1025, 3, "1025 columns, over the size limit"),
        (HEAD + "  .\n" * 1025, 1027, "more rows than the size limit"),
        ('legend: {".": air}\n', 1, "'grid' is missing"),
        (SCENE.replace("sand", "snad"), 8, "unknown material 'snad'"),
        (SCENE.replace("sand", "air"), 8, "air cannot be poured"),
        (SCENE.replace("x: 3", "x: 8"), 8, "columns are 0 to 7"),
        (SCENE.replace("x: 3", "x: -1"), 8, "columns are 0 to 7"),
        (SCENE.replace("angle: 0", "angle: 61"), 8, "angle"),
        (SCENE.replace("amount: 6", "amount: -6"), 8, "amount"),
        (SCENE.replace("amount: 6", "amount: 1.5"), 8, "amount"),
        (SCENE.replace("angle", "angel"), 8, "unknown key 'angel'"),
        (SCENE.replace("600", "0"), 9, "max_ticks"),
        (SCENE + "max_ticks: 5\n", 10, "repeated"),
        (SCENE + "version: 2\n", 10, "version 2"),
        (SCENE + "strokes:\n  - {tick: 1, material: snad, at: [0, 0]}\n", 11, "unknown material 'snad'"),
        (SCENE + "strokes:\n  - {tick: 1, material: air, at: [0, 0], to: [8, 0]}\n", 11, "[8, 0] is outside"),
        (SCENE + "strokes:\n  - {tick: 1, material: air, at: [0, -1]}\n", 11, "[0, -1] is outside"),
        ("- a list\n", 1, "mapping"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_malformed_scene_names_its_line_and_cause(load, text, line, cause):
    with pytest.raises(InputError) as raised:
        load(text)
    assert cause in raised.value.cause
    assert (raised.value.path.name, raised.value.line) == ("砂 scene.yaml", line)


@pytest.mark.parametrize("side", [1, 1024])
def test_the_smallest_and_largest_grids_run(load, side):
    scene = load(HEAD + f"  {'.' * side}\n" * side + "pours: [{material: sand, amount: 1, x: 0, angle: 60}]")
    assert census(run_scene(scene, TABLES).cells[-1:]) == {"sand": 1}


def test_without_pours_the_grid_settles_up_to_its_cap():
    cells = grid("s . . . . . . . .")
    assert run_scene(Scene(cells), TABLES).records[0].settled
    (capped,) = run_scene(Scene(cells, max_ticks=2), TABLES).records
    assert (capped.ticks, capped.settled) == (2, False)


@pytest.mark.parametrize(
    ("name", "chain"), [("mud", ("soak",)), ("fuse", ("burn", "blast", "quench")), ("vessels", ())]
)
def test_the_examples_do_what_they_say(name, chain):
    chemistry = load_chemistry()
    record = run_scene(load_scene(EXAMPLES / f"{name}.yaml", chemistry), Tables.build(chemistry)).records[-1]
    assert record.settled and set(chain) <= {family.family for family in record.families}
    assert record.chain[:2] == chain[:2]
