import yaml
from tests.circuit.kit import MODE
from tests.circuit.write_fixtures import REPLAY, SAVE

from pour_decisions.core.game import ask_bot
from pour_decisions.storage.replays import read_replay, replay_text, verify
from pour_decisions.storage.run import Run
from pour_decisions.storage.saves import read_save


def test_a_version_1_save_opens_whole_in_mid_battle_and_plays_on():
    run = read_save(SAVE, MODE)
    assert run.game.snapshot() == yaml.safe_load(SAVE.read_bytes())["state"]
    assert run.game.phase == "defender_item"
    while not run.game.over:
        run.game.apply(MODE.bot_action(run.game))


def test_a_version_1_replay_reads_whole():
    recording, stored = read_replay(REPLAY).recording, yaml.safe_load(REPLAY.read_bytes())
    assert recording.options == stored["options"]
    assert [str(MODE.parse_action(step.action)) for step in recording.steps] == [s["action"] for s in stored["actions"]]


def test_a_replay_with_a_players_own_deck_verifies_from_its_file_alone(tmp_path):
    run, bot = Run.start(MODE, "a", read_replay(REPLAY).recording.options), MODE.new_bot("greedy", "a")
    while run.game.rounds < 10:
        run.apply(ask_bot(bot, run.game))
    (path := tmp_path / "replay.yaml").write_bytes(replay_text(run.recording).encode())
    assert verify(read_replay(path), MODE).game.hash() == run.game.hash()
