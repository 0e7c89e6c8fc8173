"""Past the limits a file is refused, and real play stays well inside them."""

from dataclasses import replace

import pytest
from tests.files.worst_cases import CASES, prepare
from tests.shrine.run_kit import CONTENT

from pour_decisions.core.errors import InputError, SnapshotError
from pour_decisions.modes import get_mode
from pour_decisions.shrine.actions import ChooseSkill, Command, StartDefence
from pour_decisions.shrine.battle.kernel.units import TICKS_PER_SECOND
from pour_decisions.shrine.battle.orders import Steer
from pour_decisions.shrine.build_actions import HireSquad, Work
from pour_decisions.shrine.mode import ShrineMode
from pour_decisions.shrine.models import Wave
from pour_decisions.storage import recording
from pour_decisions.storage.errors import ReplayMismatchError
from pour_decisions.storage.recording import Step
from pour_decisions.storage.replays import read_replay, verify, write_replay
from pour_decisions.storage.run import Run
from pour_decisions.storage.saves import read_save, save_text

HOUR = 3600 * TICKS_PER_SECOND
QUICK = ("blank lines", "directives", "keys", "a vast wave", "grid columns")
SLOW = [pytest.param(name, marks=pytest.mark.long) for name in CASES if name not in QUICK]


@pytest.mark.parametrize("name", [*QUICK, *SLOW])
def test_a_file_past_a_limit_is_refused_with_its_line(name, tmp_path):
    file, load = prepare(name, tmp_path)
    with pytest.raises(InputError, match=CASES[name][-1]) as caught:
        load()
    assert caught.value.path == file and caught.value.line


def test_only_the_first_of_many_bad_entries_is_examined():
    mode = get_mode("shrine")
    with pytest.raises(SnapshotError) as caught:
        mode.restore(mode.new_game("limits").snapshot() | {"buildings": [{}] * 1000})
    assert caught.value.__cause__.error_count() == len(("kind", "x", "y"))


def steered(mode, ticks, every):
    """The maiden is turned about by hand, through as many defences as it takes."""
    run = Run.start(mode, "limits")
    run.apply(Work("wall", ((35, 32),)))
    run.apply(HireSquad("bow"))
    for turn in range(ticks // every):
        while run.game.state.offer:
            run.apply(ChooseSkill(run.game.state.offer[0]))
        if not run.game.state.battle:
            run.apply(StartDefence())
        run.apply(Command(run.game.battle.tick + every, Steer(100 if turn % 2 else -100, 0)))
    return run


def written(run, folder):
    (folder / "save.yaml").write_bytes(save_text(run).encode())
    write_replay(folder / "replay.yaml", run.recording)
    return folder / "save.yaml", folder / "replay.yaml"


def assert_both_open(run, folder):
    save, replay = written(run, folder)
    loaded = read_save(save, run.mode)
    assert (loaded.game.hash(), loaded.recording) == (run.game.hash(), run.recording)
    assert verify(read_replay(replay), run.mode).game.hash() == run.game.hash()


@pytest.fixture
def short_run(monkeypatch):
    """Thirteen actions, of which eight are later ones."""
    monkeypatch.setattr(recording, "LISTED_ACTIONS", 5)
    return steered(get_mode("shrine"), 20, every=2)


def test_later_actions_are_saved_and_verified_like_the_first(short_run, tmp_path):
    assert_both_open(short_run, tmp_path)
    replay = tmp_path / "replay.yaml"
    text = replay.read_text().replace("\n", " \n\n")
    replay.write_text(text.replace("at 14 steer -100", "AT 14 STEER -99"))
    with pytest.raises(ReplayMismatchError, match="action 10 ") as caught:
        verify(read_replay(replay), short_run.mode)
    assert caught.value.line == text[: text.index("at 14 ")].count("\n") + 1


def test_later_actions_cut_short_anywhere_are_noticed(short_run, tmp_path):
    _, replay = written(short_run, tmp_path)
    text = replay.read_text().rstrip()
    for length in range(text.index("later_actions"), len(text)):
        replay.write_text(text[:length])
        with pytest.raises(InputError):
            read_replay(replay)


def test_past_the_most_actions_a_save_keeps_its_state_and_a_replay_its_beginning(short_run, tmp_path, monkeypatch):
    monkeypatch.setattr(recording, "MOST_ACTIONS", 8)
    save, replay = written(short_run, tmp_path)
    assert read_save(save, short_run.mode).game.hash() == short_run.game.hash()
    assert verify(read_replay(replay), short_run.mode).recording.steps == short_run.recording.steps[:8]


@pytest.mark.parametrize("count", [HOUR, pytest.param(recording.MOST_ACTIONS, marks=pytest.mark.long)])
def test_a_recording_with_an_order_on_every_tick_can_be_read(count, tmp_path):
    run = Run.start(get_mode("shrine"), "limits")
    run.recording.steps = [Step("at 10000 throw gunpowder 63 63", "0123456789abcdef")] * count
    write_replay(tmp_path / "replay.yaml", run.recording)
    assert read_replay(tmp_path / "replay.yaml").recording == run.recording


@pytest.mark.long
def test_an_hour_of_steering_five_times_a_second_saves_loads_and_replays(tmp_path):
    """Against a trickle of enemies, so that the shrine lasts the hour."""
    waves = (Wave(enemies={"imp": 4}, swarms=4, interval=60),) * 40
    mode = ShrineMode(replace(CONTENT, waves=CONTENT.waves.model_copy(update={"waves": waves})))
    assert_both_open(steered(mode, HOUR, every=TICKS_PER_SECOND // 5), tmp_path)
