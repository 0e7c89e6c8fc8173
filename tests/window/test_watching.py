"""Bots and replays go through the real scenes and reach the same state as the game without an engine."""

import json
import subprocess

import pytest
from PIL import Image

from pour_decisions.core.game import ask_bot, is_finished
from pour_decisions.core.paths import project_root
from pour_decisions.launcher.options import PlayOptions
from pour_decisions.launcher.process import engine_environment, is_fault
from pour_decisions.modes import get_mode
from pour_decisions.storage.replays import write_replay
from pour_decisions.storage.run import Run

pytestmark = pytest.mark.engine


def simulate(seed, bot_name, rounds=None):
    mode = get_mode("lab")
    run, bot = Run.start(mode, seed), mode.new_bot(bot_name, seed)
    while not is_finished(run.game, rounds):
        run.apply(ask_bot(bot, run.game))
    return run


def run_headless(engine, **options):
    command = [engine, "--path", project_root(), "--headless", "--", PlayOptions(speed=0, **options).to_argument()]
    return subprocess.run(command, env=engine_environment(strict=True), capture_output=True, text=True, timeout=600)


def watch_headless(engine, folder, **options):
    ended = run_headless(engine, result=str(folder / "result.json"), **options)
    log = ended.stdout + ended.stderr
    assert ended.returncode == 0 and not any(map(is_fault, log.splitlines())), log
    return json.loads((folder / "result.json").read_text())


@pytest.mark.parametrize(("bot", "rounds"), [("greedy", 4), pytest.param("greedy", None, marks=pytest.mark.long)])
def test_a_bot_reaches_the_same_hash_through_the_scenes(engine, tmp_path, player_home, bot, rounds):
    result = watch_headless(engine, tmp_path, seed="SCENES", bot=bot, rounds=rounds)
    assert result.items() >= simulate("SCENES", bot, rounds).summary().items()
    assert result["script_ms_p99"] > 0
    assert list(player_home.iterdir()) == []


def test_a_replay_is_watched_to_its_end(engine, tmp_path):
    run = simulate("REPLAY", "random")
    write_replay(tmp_path / "replay.yaml", run.recording)
    assert watch_headless(engine, tmp_path, replay=str(tmp_path / "replay.yaml")).items() >= run.summary().items()


def test_bad_input_ends_the_game_with_its_cause(engine):
    ended = run_headless(engine, seed="A", bot="nobody")
    assert ended.returncode == 2
    assert "nobody" in ended.stderr and "Traceback" not in ended.stderr


@pytest.mark.long
def test_shots_saves_a_different_picture_of_each_screen(open_window, tmp_path):
    window = open_window(seed="SCENES", bot="greedy", rounds=1, speed=0, shots=str(tmp_path / "写真 1"))
    # Every screen is painted in software, which takes minutes on a busy machine.
    assert window._process.wait(600) == 0
    pictures = {path.stem: Image.open(path) for path in (tmp_path / "写真 1").iterdir()}
    assert pictures.keys() >= {"title", "new_run", "preview", "round", "aim", "pour", "tally", "deck", "pause"}
    assert {picture.size for picture in pictures.values()} == {(1280, 720)}
    assert len({picture.tobytes() for picture in pictures.values()}) == len(pictures)
