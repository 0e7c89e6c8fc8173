import errno
from datetime import datetime
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageColor

from pour_decisions.content.loading import load_content
from pour_decisions.core.score import Score
from pour_decisions.gif.album import add_to_album, album_folder
from pour_decisions.gif.animation import encode_gif
from pour_decisions.gif.footage import MOST_SHOTS, film_pour, film_scene
from pour_decisions.gif.poster import Poster
from pour_decisions.lab.events import Poured
from pour_decisions.lab.mode import LabMode
from pour_decisions.lab.scoring import plain_tally
from pour_decisions.sand.pictures import Painter, encode_png
from pour_decisions.sand.playback import run_scene
from pour_decisions.sand.pour import Stream
from pour_decisions.sand.scene import Scene, load_scene
from pour_decisions.sand.tables import Tables
from pour_decisions.storage.errors import WriteError

CONTENT = load_content()
CHEMISTRY = CONTENT.chemistry
INDEX = CHEMISTRY.material_index
TABLES = Tables.build(CHEMISTRY)
NOON = datetime(2026, 1, 2, 12, 0, 3)


def test_a_run_s_pour_is_filmed_from_its_beaker_to_its_own_record_and_score():
    mode = LabMode()
    game = mode.new_game("gif", {})
    game.apply(mode.parse_action("start"))
    (poured,) = [event for event in game.apply(mode.parse_action("pour 1 48 0")) if isinstance(event, Poured)]
    footage = film_pour(poured)
    assert np.array_equal(footage.shots[0].cells, poured.plan.cells)
    assert (footage.shots[-1].record, footage.score) == (poured.record, poured.tally.score)


def test_a_long_scene_is_thinned_and_keeps_its_ends_and_its_whole_score():
    scene = Scene(np.zeros((60, 20), np.uint8), (Stream(INDEX["water"], 150, 4), Stream(INDEX["lava"], 150, 12)) * 5)
    result, footage = run_scene(scene, TABLES), film_scene(scene, TABLES, CONTENT)
    assert sum(record.ticks for record in result.records) > 4 * MOST_SHOTS
    assert MOST_SHOTS // 2 <= len(footage.shots) <= MOST_SHOTS
    assert np.array_equal(footage.shots[0].cells, scene.cells) and np.array_equal(footage.shots[-1].cells, result.cells)
    assert footage.score == sum((plain_tally(record, CONTENT).score for record in result.records), Score())


def test_the_gif_loops_and_ends_on_the_resting_beaker_in_crisp_cells():
    scene = load_scene(Path(__file__).parents[2] / "examples/mud.yaml", CHEMISTRY)
    cells = run_scene(scene, TABLES).cells
    painter, (left, top) = Painter(CHEMISTRY, cells.shape), Poster(CONTENT, cells.shape).beaker_corner
    with Image.open(BytesIO(encode_gif(film_scene(scene, TABLES, CONTENT)))) as gif:
        assert gif.info["loop"] == 0 and gif.n_frames > 10
        gif.seek(gif.n_frames - 1)
        shown = np.asarray(gif.convert("RGB"), int)[top : top + painter.size[1], left : left + painter.size[0]]
    corners = shown[:: painter.scale, :: painter.scale]
    assert np.array_equal(corners.repeat(painter.scale, 0).repeat(painter.scale, 1), shown)
    assert np.abs(shown - np.asarray(painter.draw(cells))).max() < 24


def test_each_material_is_drawn_near_its_colour_and_only_hot_ones_light_the_air():
    for index, material in enumerate(CHEMISTRY.materials[2:], 2):
        cells = np.zeros((32, 32), np.uint8)
        cells[16:] = index
        picture = np.asarray(Image.open(BytesIO(encode_png(cells, CHEMISTRY))), int)
        lit = tuple(picture[250, 250]) != ImageColor.getrgb(CHEMISTRY.materials[0].colour)
        assert lit == bool(material.glow), material.id
        if material.phase != "gas":
            assert np.abs(picture[300:].mean((0, 1)) - ImageColor.getrgb(material.colour)).max() < 48, material.id


def test_the_album_never_overwrites(tmp_path):
    paths = [add_to_album(bytes([number]), tmp_path / "新しい" / "gifs", NOON) for number in range(3)]
    assert [path.name for path in paths] == [f"pour-2026-01-02-120003{end}.gif" for end in ("", "-2", "-3")]
    assert [path.read_bytes() for path in paths] == [b"\0", b"\1", b"\2"]


def test_the_album_follows_the_player_s_folder_when_that_is_moved(tmp_path, monkeypatch):
    monkeypatch.setenv("POUR_DECISIONS_HOME", str(tmp_path))
    assert album_folder() == tmp_path / "gifs"
    monkeypatch.delenv("POUR_DECISIONS_HOME")
    assert album_folder().name == "Pour Decisions"


def test_a_full_disk_is_named_and_leaves_no_torn_file(tmp_path, monkeypatch):
    class Full(BytesIO):
        def write(self, data):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "open", lambda path, mode: path.touch() or Full())
    with pytest.raises(WriteError, match="No space left on device"):
        add_to_album(b"GIF", tmp_path, NOON)
    assert not list(tmp_path.iterdir())


def test_a_file_in_the_folder_s_place_is_named_and_kept(tmp_path):
    (tmp_path / "gifs").write_text("mine")
    with pytest.raises(WriteError, match="gifs: cannot write the picture"):
        add_to_album(b"GIF", tmp_path / "gifs", NOON)
    assert (tmp_path / "gifs").read_text() == "mine"
