import json
import subprocess
import sys

import pytest

from pour_decisions.audio.bank import Bank, is_writable
from pour_decisions.audio.wav import read_wav
from pour_decisions.core.errors import InputError


def refuse():
    raise AssertionError("something was synthesised")


def test_a_warm_start_imports_no_synthesiser(small_data, tmp_path):
    bank = Bank(small_data, tmp_path / "cache")
    bank.cues(), bank.track("tune")
    script = """
import pathlib, sys
from pour_decisions.audio.bank import Bank
bank = Bank(*map(pathlib.Path, sys.argv[1:]))
print(*bank.cues().sounds, *bank.track("tune").sounds, {"numpy", "pydantic", "yaml"} & set(sys.modules))
"""
    done = subprocess.run(
        [sys.executable, "-c", script, small_data, tmp_path / "cache"], capture_output=True, text=True
    )
    assert done.stdout == "ping tune set()\n", done.stderr


def test_a_changed_recipe_remakes_only_its_own_album_and_old_ones_go(small_data, tmp_path):
    cache, recipe = tmp_path / "cache", small_data / "sound" / "cues.yaml"
    Bank(small_data, cache).track("tune")
    for steps in range(3, 8):
        recipe.write_text(recipe.read_text().replace(f"steps: {steps - 1}", f"steps: {steps}"))
        assert Bank(small_data, cache).cues().sounds["ping"].steps == steps
    assert Bank(small_data, cache, refuse).track("tune").sounds["tune"].bar_seconds == 2
    assert len(list(cache.glob("cues-*"))) == 3


@pytest.mark.parametrize("victim", ["index.json", "ping-1-0.wav"])
def test_a_damaged_cache_is_made_again_the_same(small_data, tmp_path, victim):
    path = Bank(small_data, tmp_path / "cache").cues().folder / victim
    whole = path.read_bytes()
    path.write_bytes(whole[:50])
    Bank(small_data, tmp_path / "cache").cues()
    assert path.read_bytes() == whole


def test_giving_up_leaves_nothing_half_made(small_data, tmp_path):
    with pytest.raises(AssertionError):
        Bank(small_data, tmp_path / "cache", refuse).cues()
    assert list((tmp_path / "cache").iterdir()) == []


def test_a_missing_track_is_named(small_data, tmp_path):
    with pytest.raises(InputError, match="there is no track 'boss'"):
        Bank(small_data, tmp_path).track("boss")


def test_a_file_in_the_way_makes_a_cache_unwritable(tmp_path):
    (tmp_path / "file").touch()
    assert is_writable(tmp_path / "new" / "sound")
    assert not is_writable(tmp_path / "file" / "sound")


def test_the_sounds_command_measures_and_copies(small_data, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    command = [
        sys.executable,
        "-m",
        "pour_decisions",
        "sounds",
        "--data",
        small_data,
        "--out",
        tmp_path / "音",
        "--json",
    ]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert (report["cues"]["ping"]["lufs"], report["music"]["tune"]["lufs"]) == (-20, -24)
    assert read_wav(tmp_path / "音" / "tune-0-0.wav")[0].shape == (2, 128_000)
