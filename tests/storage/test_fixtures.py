"""Files as released versions wrote them must go on opening, with nothing dropped."""

from dataclasses import asdict

import pytest
import yaml
from tests.storage.toy import ToyMode
from tests.storage.write_fixtures import FIXTURES, PAST_RUN, PROGRESS

from pour_decisions.core.game import ask_bot
from pour_decisions.modes import get_mode
from pour_decisions.storage.history import read_history
from pour_decisions.storage.profile import read_profile
from pour_decisions.storage.replays import read_replay, verify
from pour_decisions.storage.saves import read_save


def assert_holds(opened, stored, place=()):
    """Every stored value is there. A later release may add keys, and may draw a beaker with other letters."""
    if isinstance(stored, dict) and "legend" in stored:
        drawn = [[[grid["legend"][cell] for cell in row] for row in grid["rows"]] for grid in (opened, stored)]
        assert drawn[0] == drawn[1], place
    elif isinstance(stored, dict):
        for key, value in stored.items():
            assert_holds(opened[key], value, (*place, key))
    elif isinstance(stored, list):
        for index, pair in enumerate(zip(opened, stored, strict=True)):
            assert_holds(*pair, (*place, index))
    else:
        assert opened == stored, place


def assert_recording_is_whole(recording, stored):
    for key in ("mode", "seed", "options", "content_hash"):
        assert getattr(recording, key) == stored[key]
    assert [change.model_dump() for change in recording.content_changes] == stored.get("content_changes", [])
    assert [asdict(step) for step in recording.steps] == stored["actions"]
    for step in recording.steps:
        assert str(get_mode("lab").parse_action(step.action)) == step.action


def test_profile_version_1():
    assert read_profile(FIXTURES / "profile.v1.yaml") == {"lab": PROGRESS}


def test_history_version_1():
    assert read_history(FIXTURES / "history.v1.yaml") == (PAST_RUN,)


def test_replay_version_1_still_verifies():
    run = verify(read_replay(FIXTURES / "toy-replay.v1.yaml"), ToyMode())
    assert (run.recording.seed, run.stake, run.game.rounds) == ("1E3", 2, 6)


def test_lab_replay_version_1():
    path = FIXTURES / "lab-replay.v1.yaml"
    assert_recording_is_whole(read_replay(path).recording, yaml.safe_load(path.read_bytes()))


@pytest.mark.parametrize("name", ["lab-save-in-round.v1.yaml", "lab-save-in-pack.v1.yaml"])
def test_lab_save_version_1_opens_whole_and_plays_on(name):
    stored, run = yaml.safe_load((FIXTURES / name).read_bytes()), read_save(FIXTURES / name, get_mode("lab"))
    assert_recording_is_whole(run.recording, stored)
    assert_holds(run.game.snapshot(), stored["state"])
    assert run.number == 3
    bot = run.mode.new_bot("random", "A")
    while not run.game.over:
        run.apply(ask_bot(bot, run.game))
    assert len(run.recording.steps) > stored["action_count"]
