"""A real py4godot in place of our host. Opt in with `PY4GODOT=/path/to/release ./run test -k upstream`."""

import os
import shutil

import pytest
from tests.ship.kit import answer, here

from pour_decisions.modes import MODE_NAMES

pytestmark = [
    pytest.mark.engine,
    pytest.mark.skipif(not os.environ.get("PY4GODOT"), reason="opt-in: PY4GODOT names no py4godot release"),
    pytest.mark.parametrize("mode", MODE_NAMES),
]
WHOLE_RUN = ("--seed", "砂 と 水", "--bot", "greedy", "--json")
UNSEEN = ("--headless", "--speed", "0")
SCREEN_OF_PLAY = {"lab": "round", "circuit": "circuit_board", "shrine": "shrine_field"}


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    made = here("export", "--out", tmp_path_factory.mktemp("export") / "私の dist", "--no-archive", "--json")
    assert made["host"] == "py4godot"
    yield made["start"]
    shutil.rmtree(made["folder"])


def test_a_bot_run_has_the_hash_of_simulate(mode):
    game = (*WHOLE_RUN, "--mode", mode)
    assert here("play", *game, *UNSEEN)["hash"] == here("simulate", *game)["hash"]


def test_the_screens_draw_and_sound(mode, xvfb_display, tmp_path):
    game = (*WHOLE_RUN, "--mode", mode, "--rounds", "2")
    seen = ("--speed", "4", "--lang", "ja", "--shots", tmp_path, "--audio", tmp_path / "sound.wav")
    played = here("play", *game, *seen, env={**os.environ, "DISPLAY": xvfb_display})
    assert played["hash"] == here("simulate", *game)["hash"]
    assert (tmp_path / f"{SCREEN_OF_PLAY[mode]}.png").is_file()
    assert any((tmp_path / "sound.wav").read_bytes()[100:])


def test_its_export_has_the_same_hash(mode, starter):
    game = (*WHOLE_RUN, "--mode", mode, "--rounds", "2")
    assert answer(starter, *game, *UNSEEN)["hash"] == here("simulate", *game)["hash"]
