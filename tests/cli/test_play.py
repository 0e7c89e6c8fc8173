from dataclasses import replace

import pytest

from pour_decisions.core.footprint import peak_memory_mb, started_at
from pour_decisions.launcher.options import PlayOptions


@pytest.mark.parametrize("arguments", [[], ["play"], ["--lang", "EN"]])
def test_no_command_means_play_from_the_title_screen(cli, stand_in_engine, arguments):
    assert cli(*arguments).status == 0
    ((options, headless, strict),) = stand_in_engine.starts
    assert (options.seed, options.bot, options.game_options, headless, strict) == (None, None, None, False, False)


def test_every_flag_reaches_the_game(cli, stand_in_engine, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    flags = ["--mode", "Lab", "--seed", " 砂 a% ", "--lang", "en", "--speed", "0", "--bot", "Random", "--rounds", "2"]
    document = cli("play", *flags, "--stake", "3", "--shots", "写真 1", "--json").json()
    assert document == {"seed": "砂 A%", **stand_in_engine.result}
    ((options, headless, strict),) = stand_in_engine.starts
    shots = str(tmp_path / "写真 1")
    assert replace(options, result=None) == PlayOptions(
        "lab", "砂 A%", {"stake": "3"}, "en", 0, "random", 2, None, shots
    )
    assert (headless, strict) == (False, True)


def test_a_bot_without_a_seed_gets_a_new_one_and_it_is_reported(cli, stand_in_engine):
    seeds = [cli("play", "--bot", "random", "--headless", "--json").json()["seed"] for _ in range(2)]
    assert seeds == [options.seed for options, _, _ in stand_in_engine.starts]
    assert seeds[0] != seeds[1]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--mode", "chess"], ["'chess'", "the modes are: lab, circuit, shrine"]),
        (["--option", "map"], ["NAME=VALUE", "'map'"]),
        (["--deck", "sapper", "--option", "Deck=sapper"], ["'deck' is given twice"]),
        (["--bot", "genius"], ["'genius'", "greedy", "random"]),
        (["--lang", "xx"], ["'xx'", "the languages are: en"]),
        (["--deck", "nonesuch"], ["deck", "nonesuch"]),
        (["--beaker", "nonesuch"], ["beaker", "nonesuch"]),
        (["--stake", "9"], ["stake", "8"]),
        (["--stake", "-1"], ["stake"]),
        (["--stake", "high"], ["stake"]),
        (["--stake", "1"], ["stake 1 is not open yet"]),
        (["--speed", "-1"], ["--speed"]),
        (["--speed", "nan"], ["--speed"]),
        (["--bot", "random", "--rounds", "0"], ["--rounds"]),
        (["--rounds", "2"], ["--rounds needs --bot"]),
        (["--headless"], ["--headless needs --bot"]),
        (["--bot", "random", "--headless", "--shots", "pictures"], ["--shots needs a window"]),
        (["--shots", __file__], ["cannot save pictures"]),
    ],
)
def test_bad_input_is_refused_before_the_engine_starts(cli, stand_in_engine, arguments, words):
    message = cli("play", "--json", *arguments).refusal()
    assert all(word in message for word in words), message
    assert stand_in_engine.starts == []


@pytest.mark.parametrize(("fault", "value"), [("status", 1), ("status", 2), ("result", None)])
def test_a_game_that_fails_or_reports_nothing_fails_the_command(cli, stand_in_engine, fault, value):
    setattr(stand_in_engine, fault, value)
    outcome = cli("play", "--bot", "random", "--json")
    assert (outcome.status, outcome.out) == (1, "")


def test_quitting_at_the_title_screen_still_gives_every_key(cli, stand_in_engine):
    keys, stand_in_engine.result = list(stand_in_engine.result), None
    assert cli("--json").json() == dict.fromkeys(["seed", *keys])


@pytest.mark.engine
def test_playing_simulating_and_watching_agree_and_leave_the_saves_alone(cli, engine, tmp_path, player_home):
    game = ["--bot", "greedy", "--seed", "砂 100%", "--stake", "1", "--rounds", "2", "--json"]
    unseen, path = ["--headless", "--speed", "0"], tmp_path / "記録 1.yaml"
    simulated, played = cli("simulate", *game, "--record", path).json(), cli("play", *game, *unseen).json()
    assert all(played[key] > 0 for key in ("script_ms_p99", "start_seconds", "memory_mb"))
    assert all(played[key] == simulated[key] for key in ("seed", "hash", "rounds", "won"))
    assert cli("replay", path, "--watch", *unseen, "--json").json() == {**simulated, "verified": True}
    assert list(player_home.iterdir()) == []


def test_the_start_time_and_the_memory_include_the_commands_own(cli, stand_in_engine):
    stand_in_engine.result = {"shown_at": started_at() + 2.5, "memory_mb": 300}
    document = cli("--json").json()
    assert document["start_seconds"] == pytest.approx(2.5, abs=0.2)
    assert 310 < document["memory_mb"] <= 300 + peak_memory_mb()


def test_playtesting_reaches_the_game_and_the_speed_is_left_to_the_settings(cli, stand_in_engine):
    assert cli("--playtest", "--lang", "JA").status == 0
    ((options, _, _),) = stand_in_engine.starts
    assert (options.playtest, options.lang, options.speed) == (True, "ja", None)
