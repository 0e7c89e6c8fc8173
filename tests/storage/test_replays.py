import pytest
import yaml
from tests.storage.toy import ToyMode, roll

from pour_decisions.core.errors import InputError
from pour_decisions.storage.errors import NewerFileError, ReplayMismatchError
from pour_decisions.storage.replays import Playback, read_replay, verify, write_replay
from pour_decisions.storage.run import Run

TOY = ToyMode()
FIRST_ACTION_LINE = 9


@pytest.fixture
def run():
    return roll(Run.start(TOY, "A", {"stake": "2"}), 4)


@pytest.fixture
def path(tmp_path, run):
    write_replay(tmp_path / "replay.yaml", run.recording)
    return tmp_path / "replay.yaml"


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


@pytest.mark.parametrize("seed", ["", "18446744073709551617", "1E3", "NO", "NULL", "~", "砂: #1", "A\nB", "\x1b🧪"])
@pytest.mark.parametrize("actions", [0, 3])
def test_any_seed_survives_as_text(tmp_path, seed, actions):
    run, path = roll(Run.start(TOY, seed), actions), tmp_path / "replay.yaml"
    write_replay(path, run.recording)
    assert verify(read_replay(path), TOY).summary() == run.summary()
    assert yaml.safe_load(path.read_bytes())["seed"] == seed


def test_playback_hands_out_each_action_once_it_has_checked_the_last(path, run):
    playback = Playback(read_replay(path), TOY)
    while (action := playback.next_action()) is not None:
        playback.run.apply(action)
    assert playback.run.recording == run.recording


@pytest.mark.parametrize("number", [1, 3, 4])
def test_the_first_action_that_differs_is_named(path, run, number):
    for step in run.recording.steps[number - 1 :]:
        edit(path, step.hash, "0" * 16)
    with pytest.raises(ReplayMismatchError, match=rf"action {number} \('roll'\) differs: the state's hash") as caught:
        verify(read_replay(path), TOY)
    assert (caught.value.number, caught.value.line) == (number, FIRST_ACTION_LINE + number - 1)


def test_an_action_that_is_not_legal_is_named(tmp_path, run):
    run.apply("retire")
    run.recording.steps.append(run.recording.steps[0])
    write_replay(tmp_path / "replay.yaml", run.recording)
    with pytest.raises(ReplayMismatchError, match=r":14: action 6 \('roll'\) differs: it is not legal here"):
        verify(read_replay(tmp_path / "replay.yaml"), TOY)


def test_other_content_is_blamed_rather_than_an_action(path):
    with pytest.raises(ReplayMismatchError, match=":6: the content differs") as caught:
        verify(read_replay(path), ToyMode(sides=20))
    assert caught.value.number is None


def test_content_that_changed_during_the_run_is_blamed(path, run):
    run.mode = ToyMode(sides=20)
    write_replay(path, roll(run, 1).recording)
    with pytest.raises(
        ReplayMismatchError, match="the content differs: it was changed during this run, after action 4"
    ):
        verify(read_replay(path), TOY)


@pytest.mark.parametrize(
    ("old", "new", "kind", "message"),
    [
        ('"roll"', '"dance"', InputError, r":9: action 1 \('dance'\) cannot be read"),
        ("stake", "steak", InputError, ":5: unknown option 'steak'"),
        ("action_count: 4", "action_count: 5", InputError, ":7: .* was it cut short"),
        ("format: replay", "format: save", InputError, ":1: the format is 'save', not 'replay'"),
        ("version: 1", "version: 2\nnovelty: 1", NewerFileError, ":2: a newer release wrote this replay"),
    ],
)
def test_a_malformed_replay_is_bad_input_and_no_mismatch(path, old, new, kind, message):
    edit(path, old, new)
    with pytest.raises(InputError, match=message) as caught:
        verify(read_replay(path), TOY)
    assert caught.type is kind
