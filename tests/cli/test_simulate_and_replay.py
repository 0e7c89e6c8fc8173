import re

import pytest

ASCII_LOCALE = {"LANG": "C", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
SIMULATE = ["simulate", "--bot", "random", "--rounds", "2"]


@pytest.fixture
def recording(cli, tmp_path):
    path = tmp_path / "run.yaml"
    assert cli(*SIMULATE, "--seed", "a", "--record", path).status == 0
    return path


def edit(path, pattern, replacement):
    text, count = re.subn(pattern, replacement, path.read_text(), count=1)
    assert count
    path.write_text(text)


@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_a_recorded_game_replays_to_the_same_result(cli, tmp_path, player_home, bot):
    path = tmp_path / "new folder" / "run.yaml"
    played = cli(
        "simulate", "--seed", "a", "--bot", bot, "--rounds", 1, "--stake", 2, "--record", path, "--json"
    ).json()
    assert re.fullmatch("[0-9a-f]{16}", played["hash"])
    assert (played["rounds"], played["won"]) == (1, False)
    assert cli("replay", path, "--json").json() == {**played, "verified": True}
    assert list(player_home.iterdir()) == []


def test_the_seed_and_the_options_decide_the_game(cli):
    def game(*flags):
        return cli(*SIMULATE, "--json", *flags).json()["hash"]

    assert game("--seed", "abc") == game("--seed", "  ABC ", "--mode", "lab", "--stake", "0")
    assert len({game("--seed", "abc"), game("--seed", "abd"), game("--seed", "abc", "--stake", "1")}) == 3


def test_the_hash_is_the_same_in_any_process_and_locale(cli, cli_process, tmp_path):
    flags, path = (
        ["simulate", "--bot", "greedy", "--rounds", "2", "--seed", "砂の種"],
        tmp_path / "記録 1" / "再生.yaml",
    )
    here = cli(*flags, "--json").json()
    assert cli_process(*flags, "--json", "--record", path, PYTHONHASHSEED="1", **ASCII_LOCALE).json() == here
    replayed = cli_process("replay", path, PYTHONHASHSEED="2", **ASCII_LOCALE)
    assert (replayed.status, replayed.err) == (0, "")
    assert "砂の種" in replayed.out
    assert here["hash"] in replayed.out


def test_a_message_keeps_a_japanese_path_in_an_ascii_locale(cli_process, tmp_path):
    path = tmp_path / "無い.yaml"
    assert f"{path}: cannot read the file" in cli_process("replay", path, **ASCII_LOCALE).refusal()


def test_a_seed_is_printed_as_text(cli):
    assert "[/B] [RED]:100: \\x1b[2J" in cli(*SIMULATE, "--seed", "[/b] [red]:100: \x1b[2J").out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--bot", "random"], ["--seed"]),
        (["--seed", "a"], ["--bot"]),
        (["--seed", "a", "--bot", "genius"], ["'genius'", "greedy", "random"]),
        (["--seed", "a", "--bot", "random", "--mode", "chess"], ["'chess'", "the modes are: lab"]),
        (["--seed", "a", "--bot", "random", "--deck", "[/x]"], ["deck", "[/x]"]),
        (["--seed", "a", "--bot", "random", "--rounds", "1", "--record", "."], ["cannot write"]),
    ],
)
def test_bad_input_to_simulate(cli, arguments, words):
    message = cli("simulate", "--json", *arguments).refusal()
    assert all(word in message for word in words), message


def test_the_first_action_that_differs_is_named_and_nothing_is_watched(cli, recording, stand_in_engine):
    lines = recording.read_text().splitlines()
    line = lines.index("actions:") + 3
    action, state = re.findall('"(.*?)"', lines[line - 1])
    edit(recording, state, "0" * 16)
    outcome = cli("replay", recording, "--watch", "--json")
    assert f"{recording}:{line}: action 2 ('{action}') differs" in outcome.err
    assert (outcome.json(1)["verified"], outcome.json(1)["differs_at"]) == (False, 2)
    assert stand_in_engine.starts == []


def test_other_content_is_named(cli, recording):
    edit(recording, "content_hash: .*", "content_hash: abc")
    outcome = cli("replay", recording)
    assert outcome.status == 1
    assert "the content differs" in outcome.err


@pytest.mark.parametrize(
    ("pattern", "replacement", "message"),
    [
        ("mode: lab", "mode: chess", ":3: there is no mode 'chess'"),
        ("version: 1", "version: 2", ":2: a newer release wrote this replay"),
        ("options: {}", "options: {deck: nonesuch}", ":5: "),
        ('action: ".*?"', "action: dance", ":9: action 1 ('dance') cannot be read"),
        ("(?s).*", "", ":1: the file is empty"),
    ],
)
def test_a_malformed_replay_is_bad_input(cli, recording, pattern, replacement, message):
    edit(recording, pattern, replacement)
    assert f"{recording}{message}" in cli("replay", recording, "--json").refusal()


def test_watching_starts_a_strict_game_on_the_file(cli, recording, stand_in_engine, monkeypatch):
    monkeypatch.chdir(recording.parent)
    assert cli("replay", recording.name, "--watch", "--speed", "4", "--json").json()["verified"]
    ((options, headless, strict),) = stand_in_engine.starts
    assert (options.replay, options.speed, headless, strict) == (str(recording), 4, False, True)
