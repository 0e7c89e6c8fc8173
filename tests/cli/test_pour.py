from collections import Counter

import pytest
from PIL import Image

from pour_decisions.content.text_files import MAX_FILE_BYTES

CUP = """\
legend: {".": air, "#": wall, "~": water}
grid: |
  ........
  .#....#.
  .#~~~~#.
  .######.
"""
SAND = "  - {material: sand, amount: 2, x: 3, angle: 0}\n"
SCENE = f"{CUP}pours:\n{SAND}"
ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


@pytest.fixture
def pour(cli, tmp_path):
    def run(text, *flags, encoding="utf-8"):
        (tmp_path / "場面 1.yaml").write_bytes(text.encode(encoding))
        return cli("pour", tmp_path / "場面 1.yaml", *flags)

    return run


def test_a_grid_at_rest_comes_back_as_drawn_and_scores_nothing(pour):
    result = pour(CUP, "--json").json()
    assert set(result) == {"hash", "ticks", "settled", "cells", "reactions", "depth", "chips", "mult", "score"}
    assert result["cells"][0] == ["air"] * 8
    assert result["cells"][2] == ["air", "wall", *["water"] * 4, "wall", "air"]
    assert [result[key] for key in ("settled", "reactions", "depth", "chips", "score")] == [True, {}, 0, 0, 0]


def test_sand_in_water_makes_mud_and_scores_chips_times_mult(pour):
    result = pour(SCENE, "--json").json()
    assert any("mud" in row for row in result["cells"])
    assert (sum(result["reactions"].values()), result["depth"]) == (2, 1)
    assert result["score"] == round(result["chips"] * result["mult"]) > 0


def test_results_are_summed_over_pours_except_depth_chips_and_mult(pour):
    one, two = (pour(scene, "--json").json() for scene in (SCENE, SCENE + SAND))
    assert two["score"] == one["score"] + round(two["chips"] * two["mult"]) > one["score"]
    assert Counter(two["reactions"]) > Counter(one["reactions"])
    inert = pour(SCENE + "  - {material: oil, amount: 1, x: 3}\n", "--json").json()
    assert (inert["depth"], inert["chips"], inert["score"]) == (0, 0, one["score"])
    assert inert["ticks"] > one["ticks"]


def test_the_tick_cap_leaves_it_unsettled(pour):
    result = pour(SCENE + "max_ticks: 1\n", "--json").json()
    assert (result["ticks"], result["settled"]) == (1, False)


def test_pictures_are_saved_and_change_nothing(pour, tmp_path):
    png, gif = tmp_path / "絵.png", tmp_path / "絵.gif"
    assert pour(SCENE, "--png", png, "--gif", gif, "--json").json() == pour(SCENE, "--json").json()
    with Image.open(png) as still, Image.open(gif) as film:
        assert (still.format, still.width, film.format) == ("PNG", 2 * still.height, "GIF")
        assert film.n_frames > 1
    assert "cannot write the file" in pour(SCENE, "--png", tmp_path, "--json").refusal()


def test_a_reader_gets_the_same_figures(pour):
    result, rows = pour(SCENE, "--json").json(), [line.split() for line in pour(SCENE).out.splitlines()]
    for key, value in {
        "hash": result["hash"],
        "settled": "yes",
        "chips": result["chips"],
        **result["reactions"],
    }.items():
        assert [key, str(value)] in rows


def test_a_scene_from_a_windows_editor_gives_the_same_result(pour):
    saved = SCENE.replace("water", "Water").replace("\n", " \r\n")
    assert pour(saved, "--json", encoding="utf-16").json() == pour(SCENE, "--json").json()


MALFORMED = {
    "unknown material": (SCENE.replace("sand", "snad"), 8, "unknown material 'snad'; did you mean 'sand'?"),
    "ragged grid": (SCENE.replace(".#~~~~#.", ".#~~~#."), 5, "ragged grid"),
    "repeated key": (SCENE + "pours: []\n", 9, "the key 'pours' is repeated (first on line 7)"),
    "grid over the size limit": (CUP.replace("........", "." * 1025), 3, "size limit of 1024"),
    "file over the size limit": (SCENE + "#" * MAX_FILE_BYTES, 9, "size limit of 4 MiB"),
    "alias bomb": (SCENE + ALIAS_BOMB, 14, "aliases expand to more than"),
}


@pytest.mark.parametrize("name", MALFORMED)
def test_a_malformed_scene_gives_file_line_and_cause(pour, tmp_path, name):
    text, line, cause = MALFORMED[name]
    message = pour(text, "--json").refusal()
    assert message.startswith(f"error: {tmp_path / '場面 1.yaml'}:{line}: ")
    assert cause in message
