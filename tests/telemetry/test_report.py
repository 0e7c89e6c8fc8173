"""The fixture is a made-up sitting, small enough that every figure can be worked out from it."""

import json
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

import pytest

from pour_decisions.telemetry.events import KINDS, Answers, PourMade, RoundEnd, RunEnd, RunStart
from pour_decisions.telemetry.log import Sitting, append, find_logs, read_log
from pour_decisions.telemetry.metrics import Rate, Times, measure

FIXTURE = Path(__file__).with_name("fixtures") / "sitting.v1.jsonl"


def telemetry(*arguments):
    command = [sys.executable, "-m", "pour_decisions", "telemetry", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_version_1_reads_whole_and_is_what_the_game_writes(tmp_path):
    sitting = read_log(FIXTURE)
    assert {line.event for line in sitting.lines} == set(KINDS)
    for line in sitting.lines:
        append(tmp_path / "again.jsonl", line)
    assert (tmp_path / "again.jsonl").read_bytes() == FIXTURE.read_bytes()


def test_the_figures_of_one_sitting():
    metrics = measure([read_log(FIXTURE)])
    assert (metrics.runs_started, metrics.runs_won, metrics.runs_lost, metrics.ante_of_death) == (2, 0, 1, {1: 1})
    assert (metrics.first_reaction_seconds.median, metrics.first_xmult_seconds.median) == (25, 130)
    assert (metrics.run_seconds, metrics.round_seconds) == (Times(1, 130, 130, 130), Times(2, 39, 23, 55))
    assert metrics.seconds_by_round[2].median == 55
    assert metrics.second_run == metrics.cause_right == Rate(1, 1, 1)
    assert next(iter(asdict(metrics)["objects"].items())) == ("catalyst.ivy", {"offered": 1, "viewed": 2, "bought": 0})
    assert metrics.objects["catalyst.bellows"].bought == 1


@pytest.mark.parametrize(
    ("stated", "right"), [("boss", Rate(1, 2, 0.5)), ("unsure", Rate(1, 2, 0.5)), (None, Rate(1, 1, 1))]
)
def test_a_resumed_run_counts_as_a_death_but_has_no_length_and_no_firsts(stated, right):
    lines = (
        RunStart(run=1, seconds=0, mode="lab", seed="A", options={}, content_hash="0", resumed=True),
        PourMade(run=1, seconds=1, round=7, vial="fire", x=9, angle=0, reactions=["a"], depth=1, xmult=True, score="1"),
        RoundEnd(run=1, seconds=1, round=7, won=False, score="1", target="2"),
        RunEnd(run=1, seconds=1, won=False, ante=3, cause="outgrown", build=[]),
        Answers(run=1, seconds=2, stated_cause=stated),
    )
    metrics = measure([read_log(FIXTURE), Sitting(Path("other"), lines, ())])
    assert (metrics.ante_of_death, metrics.second_run, metrics.cause_right) == ({1: 1, 3: 1}, Rate(1, 2, 0.5), right)
    assert (metrics.run_seconds.count, metrics.round_seconds.count, metrics.first_xmult_seconds.count) == (1, 2, 1)


def test_a_line_torn_anywhere_costs_only_itself(tmp_path):
    lines = FIXTURE.read_bytes().splitlines()
    path = tmp_path / "torn.jsonl"
    for length in range(1, len(lines[10])):
        path.write_bytes(b"\n".join([*lines[:10], lines[10][:length], lines[11]]))
        sitting = read_log(path)
        assert (len(sitting.lines), [problem.line for problem in sitting.skipped]) == (11, [11])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"version": 2, "event": "novelty"}', "a newer release"),
        ('{"version": 1, "event": "novelty"}', "unknown event 'novelty'"),
        ('{"version": 1, "event": "round_start", "run": 1, "seconds": NaN, "round": 1}', "seconds"),
        ('{"version": 1, "event": "round_start", "run": 1, "seconds": 1}', "'round' is missing"),
        ("[1]", "not a playtest event"),
    ],
)
def test_a_line_that_cannot_be_used_says_why(tmp_path, line, cause):
    (tmp_path / "log").write_text(line)
    (problem,) = read_log(tmp_path / "log").skipped
    assert cause in problem.cause


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_log_saved_again_by_an_editor_reads_the_same(tmp_path, encoding):
    (tmp_path / "log").write_bytes(FIXTURE.read_text(encoding="utf-8").replace("\n", "\r\n\r\n").encode(encoding))
    sitting = read_log(tmp_path / "log")
    assert (sitting.lines, sitting.skipped) == (read_log(FIXTURE).lines, ())


def test_a_log_named_twice_is_counted_once():
    assert find_logs([FIXTURE.parent, FIXTURE]) == [FIXTURE]


def test_the_command_reports_the_players_logs_and_their_torn_lines(player_home):
    assert telemetry().returncode == 2
    log = player_home / "playtests" / "a.jsonl"
    log.parent.mkdir()
    log.write_bytes(FIXTURE.read_bytes() + b'{"version": 1, "ev')
    report = json.loads(telemetry("--json").stdout)
    assert report["second_run"] == {"count": 1, "out_of": 1, "share": 1}
    assert [(problem["file"], problem["line"]) for problem in report["skipped"]] == [(str(log), 13)]
    done = telemetry()
    assert done.returncode == 0
    assert f"{log}:13: the line is torn" in done.stderr
    assert all(words in done.stdout for words in ("1 of 1 (100%)", "2:10", r"[b]{x}[/b] \x1b[2J", "油が燃えた"))
