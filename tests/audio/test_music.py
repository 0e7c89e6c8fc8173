import ast

import numpy as np
import pytest

from pour_decisions.audio import loudness
from pour_decisions.audio.bank import Bank, cache_folder
from pour_decisions.audio.cookbook import read_cookbook
from pour_decisions.audio.notation import Note
from pour_decisions.audio.rendering import render_track
from pour_decisions.audio.signals import RATE
from pour_decisions.audio.wav import read_wav
from pour_decisions.core.errors import InputError
from pour_decisions.core.paths import default_data_dir, project_root

TRACKS = sorted(path.stem for path in (default_data_dir() / "sound" / "music").glob("*.yaml"))


def test_the_notation(small_data):
    score = read_cookbook(small_data).scores["tune"]
    assert score.seconds == 4
    assert score.notes == (
        Note("lead", 0, 2, (45,), 1),
        Note("lead", 3, 1, (72,), 0.5),
        Note("lead", 4, 1, (55, 60, 64), 1),
        Note("lead", 6, 2, (76,), 1),
    )


def test_what_rings_past_the_end_of_a_loop_is_heard_at_its_start(small_data):
    path = small_data / "sound" / "music" / "tune.yaml"
    path.write_text(path.read_text().replace("0 - . 2+12' | * . E5 -", ". | . . . E5"))
    left = render_track(read_cookbook(small_data), "tune")[0]
    assert loudness.overall(left[: RATE // 20]) > loudness.overall(left[2 * RATE : 3 * RATE]) + 40
    assert abs(left[0] - left[-1]) <= abs(np.diff(left[-200:])).max() * 1.1


@pytest.mark.parametrize(
    ("good", "bad", "line", "cause"),
    [
        ("E5 -", "H5 -", 12, "'h5' is neither a note"),
        ("2+12'", "7", 12, "'7' is neither a note"),
        ("E5 -", "E5 - | . ", 12, "its 3 bars do not fit a section of 2"),
        ("| c am", "| cc am", 10, "unknown chord 'cc'; did you mean 'c'?"),
        ("lead: tune}", "lead: tuna}", 14, "unknown line 'tuna'"),
        ("lead: tune}", "led: tune}", 14, "unknown part 'led'"),
        ("chords: two, ", "", 14, "the key 'chords' is missing"),
        ("voice: flute", "voice: flue", 5, "unknown voice 'flue'"),
        ("A2 A3", "A2 A", 7, "'A' is not a note"),
        ("tempo: 120", "tempo: 0", 1, "tempo"),
    ],
)
def test_a_mistake_is_named_with_its_line(small_data, good, bad, line, cause):
    path = small_data / "sound" / "music" / "tune.yaml"
    path.write_text(path.read_text().replace(good, bad))
    with pytest.raises(InputError) as raised:
        read_cookbook(small_data)
    assert (raised.value.path, raised.value.line) == (path, line)
    assert cause in raised.value.cause


def test_the_game_names_every_track(book):
    sources = (path.read_bytes() for path in (project_root() / "python" / "nodes").rglob("*.py"))
    trees = [ast.parse(source) for source in sources if b"music" in source]
    words = {node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    assert {"title", "round", "circuit", "shrine_defence"} <= set(book.scores) <= words


@pytest.mark.parametrize("name", TRACKS)
def test_a_track_keeps_to_a_key_that_holds_the_scale_of_the_reactions(book, name):
    score = book.scores[name]
    key = {note % 12 for note in score.track.key}
    assert {note % 12 for note in book.scale} <= key
    assert [note for note in score.notes if not {pitch % 12 for pitch in note.pitches} <= key] == []


@pytest.mark.parametrize("name", TRACKS)
def test_a_track_has_no_gap_no_clipping_and_no_seam(book, name):
    # From the game's own cache, so that the tests in the engine need not make it again.
    album = Bank(default_data_dir(), cache_folder()).track(name)
    stereo, _ = read_wav(album.folder / album.sounds[name].file_name())
    wanted = book.scores[name].track.loudness
    seconds = loudness.by_second(stereo)
    assert loudness.overall(stereo) == pytest.approx(wanted, abs=0.1)
    assert wanted - 15 < min(seconds) < max(seconds) < wanted + 7
    assert loudness.peak(stereo) < loudness.CEILING
    for channel in stereo:
        nearby = abs(np.concatenate([np.diff(channel[-400:]), np.diff(channel[:400])]))
        assert abs(channel[0] - channel[-1]) <= nearby.max()
