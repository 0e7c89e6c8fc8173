import re

import pytest
import yaml
from tests.shrine.run_kit import MODE, THE_END, flat_game, mode_with, standing, work
from tests.shrine.write_fixtures import FIXTURES
from tests.storage.test_fixtures import assert_holds

from pour_decisions.core.game import ask_bot
from pour_decisions.shrine.actions import Advance, Command, Pause, StartDefence
from pour_decisions.shrine.battle.orders import GoTo
from pour_decisions.shrine.build_actions import Undo
from pour_decisions.storage.player import Player
from pour_decisions.storage.replays import read_replay, verify, write_replay
from pour_decisions.storage.run import Run
from pour_decisions.storage.saves import read_save, save_text

WALL = "  - {kind: wall, x: 36, y: 30}\n"


@pytest.fixture
def save(player_home):
    with Player(player_home) as player:
        run = player.start_run(MODE, "edit")
        run.apply(MODE.parse_action("work wall 36,30"))
        player.flush()
        run.apply(MODE.parse_action("hire bow"))
    return player_home / "saves" / "shrine.yaml"


def edit(path, pattern, replacement):
    """Returns the line where the edit ends."""
    text = path.read_text()
    found = re.search(pattern, text)
    head = text[: found.start()] + found.expand(replacement)
    path.write_text(head + text[found.end() :])
    return head.rstrip("\n").count("\n") + 1


def test_loading_places_the_buildings_and_heights_that_a_person_wrote(save):
    edit(save, re.escape(WALL), WALL + "  - {Kind: Tower, X: 27, Y: 28}\n\n  - kind: gate\n    x: 36\n    y: 31\n")
    edit(save, r'heights:\n  - "\d(\d+)"', r"heights:\n  - 7\1")
    save.write_bytes(b"\xef\xbb\xbf" + save.read_bytes().replace(b"\n", b"\r\n"))
    game = read_save(save, MODE).game
    assert (standing(game, "tower"), standing(game, "gate"), game.state.height((0, 0))) == ([(27, 28)], [(36, 31)], 7)
    game.apply(Undo())
    game.apply(StartDefence())
    assert len(game.battle.buildings) == 4


@pytest.mark.parametrize(
    ("pattern", "replacement", "words"),
    [
        (WALL, WALL + "  - {kind: tower, x: 35, y: 29}\n", "the tower at 35, 29 overlaps the wall at 36, 30"),
        (WALL, "  - {kind: tower, x: 63, y: 30}\n", "off the map"),
        (WALL, "  - {kind: wall, x: -1, y: 30}\n", "off the map"),
        (WALL, "  - {kind: towr, x: 36, y: 30}\n", "unknown kind of building 'towr'; did you mean 'tower'"),
        (WALL, "  - {kind: wall, x: 36.5, y: 30}\n", "x: should be a valid integer"),
        (WALL, "  - {kind: wall, x: 36}\n", "the key 'y' is missing"),
        (WALL, "  - {kind: wall, x: 36, y: 30, damge: 3}\n", "unknown key 'damge'"),
        (WALL, "  - {kind: wall, x: 36, y: 30, damage: 9999}\n", "less than its health"),
        (WALL, "  - wall\n", "should be a mapping"),
        (r"kind: shrine.*\n", r"\g<0>  - {kind: shrine, x: 35, y: 35}\n", "one shrine, and there are 2"),
        (r"buildings:\n((?:.*\n)*?  nests:\n  - \{(x: \d+, y: \d+))", None, "within 6 tiles of the nest"),
        (r'heights:\n  - "\d', 'heights:\n  - "9', "'9' at x 0 is not a height"),
        (r'heights:\n  - "\d', 'heights:\n  - "', "needs 64 digits"),
        ("troop: bow", "troop: dragon", "unknown troop"),
        (r"skills: \[\]", "skills: [curse, foxfire, thrift, riposte]", "3 schools at most"),
        (r"(?=  springs:)", '  puddles: [{material: oil, x: 3, y: 3, depths: "9 256"}]\n', "from 1 to 255"),
        (r"(?=  springs:)", '  puddles: [{material: oil, x: 63, y: 3, depths: "9 9"}]\n', "off the map"),
        ("north: 0", "north: 4", "from 0 to 3"),
        ("phase: build", "phase: defence", "needs it"),
        (r"labour: \d+", "labour: 1\n  labour: 2", "repeated"),
    ],
)
def test_an_impossible_edit_gets_its_line_and_the_file_is_left_alone(save, player_home, pattern, replacement, words):
    if replacement is None:
        nest = re.search(pattern, save.read_text())[2]
        pattern, replacement = WALL, f"  - {{kind: wall, {nest}}}\n"
    line = edit(save, re.escape(WALL) if pattern == WALL else pattern, replacement)
    files = {path: path.read_bytes() for path in save.parent.iterdir()}
    with Player(player_home) as player:
        assert player.saved_run(MODE) is None
        problem = player.save_problem(MODE)
        assert [notice.problem for notice in player.take_notices()] == [problem]
    assert (problem.path, problem.line) == (save, line) and words in problem.cause
    assert {path: path.read_bytes() for path in save.parent.iterdir()} == files


def test_a_mended_save_opens_without_a_restart(save, player_home):
    edit(save, "kind: wall", "kind: wal")
    with Player(player_home) as player:
        assert player.save_problem(MODE)
        edit(save, "kind: wal", "kind: gate")
        assert standing(player.reload_run(MODE).game, "gate") == [(36, 30)]
        assert player.save_problem(MODE) is None


@pytest.mark.parametrize("way_on", ["backup", "new run"])
def test_going_on_without_a_bad_save_keeps_it(save, player_home, way_on):
    edit(save, "kind: wall", "kind: wal")
    edited = save.read_bytes()
    with Player(player_home) as player:
        run = player.recover_run(MODE) if way_on == "backup" else player.start_run(MODE, "another")
    assert standing(run.game, "wall") == ([(36, 30)] if way_on == "backup" else [])
    assert read_save(save, MODE).game.hash() == run.game.hash()
    assert [path.read_bytes() for path in save.parent.glob("*damaged*")] == [edited]


def test_a_defence_is_saved_at_its_start_on_pause_and_on_quit(player_home, monkeypatch):
    saved = []
    with Player(player_home) as player:
        run, save = player.start_run(MODE, "a"), player._save
        monkeypatch.setattr(player, "_save", lambda run: (saved.append(str(run.last_action)), save(run)))
        work(run, "wall", (36, 30))
        for action in (StartDefence(), Advance(20), Command(30, GoTo(30, 30)), Pause(40), Advance(50), Advance(60)):
            run.apply(action)
    assert saved == ["work wall 36,30", "start", "pause 40", "advance 60"]
    assert Player(player_home).saved_run(MODE).game.hash() == run.game.hash()


@pytest.mark.parametrize("name", ["greedy", "random"])
def test_saving_and_loading_at_any_action_changes_nothing_that_follows(name, tmp_path):
    mode, path = mode_with(imp=20, oni=1), tmp_path / "save.yaml"
    run, bot = Run.start(mode, "a"), mode.new_bot(name, "a")
    run.game = flat_game(mode, round=6)
    loaded = run.game.copy()
    while run.game.rounds < 7 and not run.game.over:
        action = ask_bot(bot, run.game)
        assert run.apply(action) == loaded.apply(action) and run.game.hash() == loaded.hash()
        if len(run.recording.steps) % 9:
            loaded = mode.restore(loaded.snapshot())
        else:
            path.write_text(save_text(run))
            loaded = read_save(path, mode).game


def test_a_replay_verifies(tmp_path):
    run, bot = Run.start(MODE, "a"), MODE.new_bot("greedy", "a")
    while not run.game.rounds:
        run.apply(ask_bot(bot, run.game))
    write_replay(tmp_path / "replay.yaml", run.recording)
    assert verify(read_replay(tmp_path / "replay.yaml"), MODE).game.hash() == run.game.hash()


@pytest.mark.parametrize("name", ["save-in-build.v1.yaml", "save-in-defence.v1.yaml"])
def test_save_version_1_opens_whole_and_plays_on(name):
    stored, run = yaml.safe_load((FIXTURES / name).read_bytes()), read_save(FIXTURES / name, MODE)
    assert_holds(run.game.snapshot(), stored["state"])
    if run.game.phase == "build":
        run.apply(Undo())
        run.apply(StartDefence())
    run.apply(Advance(THE_END))
    assert run.game.rounds == stored["state"]["round"]


def test_replay_version_1_is_read_whole():
    stored, path = yaml.safe_load((FIXTURES / "replay.v1.yaml").read_bytes()), FIXTURES / "replay.v1.yaml"
    actions = [str(MODE.parse_action(step.action)) for step in read_replay(path).recording.steps]
    assert actions == [step["action"] for step in stored["actions"]]
