"""A real py4godot in place of our host. Opt in with `PY4GODOT=/path/to/release ./run test -k upstream`."""

import os
import shutil

import pytest
from tests.ship.kit import answer, here

pytestmark = [
    pytest.mark.engine,
    pytest.mark.skipif(not os.environ.get("PY4GODOT"), reason="opt-in: PY4GODOT names no py4godot release"),
]
WHOLE_RUN = ("--seed", "砂 と 水", "--bot", "greedy", "--json")


def test_a_bot_run_has_the_hash_of_simulate():
    assert here("play", *WHOLE_RUN, "--headless", "--speed", "0")["hash"] == here("simulate", *WHOLE_RUN)["hash"]


def test_the_screens_draw_and_sound(xvfb_display, tmp_path):
    game = (*WHOLE_RUN, "--rounds", "2")
    seen = ("--speed", "4", "--lang", "ja", "--shots", tmp_path, "--audio", tmp_path / "sound.wav")
    played = here("play", *game, *seen, env={**os.environ, "DISPLAY": xvfb_display})
    assert played["hash"] == here("simulate", *game)["hash"]
    assert any("round" in path.name for path in tmp_path.glob("*.png"))
    assert any((tmp_path / "sound.wav").read_bytes()[100:])


def test_its_export_has_the_same_hash(tmp_path):
    made = here("export", "--out", tmp_path / "私の dist", "--no-archive", "--json")
    assert made["host"] == "py4godot"
    game = (*WHOLE_RUN, "--rounds", "2")
    assert answer(made["start"], *game, "--headless", "--speed", "0")["hash"] == here("simulate", *game)["hash"]
    shutil.rmtree(made["folder"])
