"""`balance` as a designer uses it: on several cores, interrupted, on a cluster, and with bad input."""

import json
import os
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from threading import Event

import psutil
import pytest
from tests.balance.variants import edit, small_data

from pour_decisions.balance import files, workers
from pour_decisions.balance.batch import Batch
from pour_decisions.balance.journal import prepare_folder
from pour_decisions.balance.runner import Runner

GAMES = 40
PATIENCE = 240


@pytest.fixture(autouse=True)
def _no_plots(monkeypatch):
    monkeypatch.setattr(files, "can_plot", lambda: False)


@pytest.fixture(scope="module")
def expected(study, tmp_path_factory):
    """The batch, played in this process."""
    runner = Runner(workers.Workers(), prepare_folder(tmp_path_factory.mktemp("alone")))
    return runner.result(study, Batch.of(study.mode, "random", "balance", {}, study.observer()), GAMES)


def arguments(data, out, *more, games=GAMES):
    return ["balance", "--bot", "random", "--games", games, "--data", data, "--out", out, "--json", *more]


def games_kept(out):
    for path in out.glob("games/*.sqlite"):
        with suppress(sqlite3.OperationalError), closing(sqlite3.connect(path)) as database:
            return database.execute("SELECT count(*) FROM games").fetchone()[0]
    return 0


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_one_report_covers_every_bot_and_stake(cli, small, tmp_path):
    more = ("--bot", "Greedy", "--bot", "greedy", "--stake", 0, "--stake", 2, "--seed", "a|b <i>", "--jobs", 1)
    outcome = cli(*arguments(small, tmp_path, *more, games=2))
    document = outcome.json()
    assert document.keys() >= {"games", "win_rate", "skill_ratio", "alerts", "seconds"}
    pairs = [(batch["bot"], batch["stake"], batch["games"]) for batch in document["batches"]]
    assert pairs == [("random", 0, 2), ("random", 2, 2), ("greedy", 0, 2), ("greedy", 2, 2)]
    assert "2/2" in outcome.err
    text = Path(document["report"]).read_text(encoding="utf-8")
    assert "| Stake | random | greedy |" in text
    assert r"A\|B \<I\>-1" in text


def test_a_mode_without_stakes_names_none(cli, tmp_path):
    flags = ("--mode", "circuit", "--bot", "random", "--games", 1, "--jobs", 1, "--out", tmp_path, "--json")
    outcome = cli("balance", *flags)
    text = Path(outcome.json()["report"]).read_text(encoding="utf-8")
    assert "| Bot | Win rate |" in text
    assert "stake" not in (text + outcome.err).lower()


def test_a_second_report_leaves_the_first_alone(cli, small, tmp_path):
    plain = [argument for argument in arguments(small, tmp_path, "--jobs", 1, games=1) if argument != "--json"]
    for _ in range(2):
        assert "Win rate" in cli(*plain).out
    assert len(list(tmp_path.glob("*.md"))) == len(list(tmp_path.glob("*.json"))) == 2


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_batch_leaves_no_worker_and_resumes(cli, small, tmp_path, expected, stop):
    command = [sys.executable, "-m", "pour_decisions", *map(str, arguments(small, tmp_path, "--jobs", 2, games=10**6))]
    # A background shell ignores SIGINT, and its children would inherit that.
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as process:
        try:
            wait_until(lambda: games_kept(tmp_path) >= 3 or process.poll() is not None)
            children = psutil.Process(process.pid).children()
            process.send_signal(stop)
            complaint = process.communicate(timeout=PATIENCE)[1]
        finally:
            process.kill()
    assert len(children) >= 2
    wait_until(lambda: not any(map(is_alive, children)))
    if stop == signal.SIGINT:
        assert (process.returncode, "Traceback" in complaint, "resumes" in complaint) == (130, False, True)
    document = cli(*arguments(small, tmp_path, "--jobs", 1)).json()
    assert document["resumed"] >= 3
    assert files.read_report(Path(document["report"])).batches == [expected]


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_cluster_gives_the_same_result_though_a_worker_is_killed(cli, small, tmp_path, expected):
    from distributed import LocalCluster

    out, started, ended = tmp_path / "out", [], Event()
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}

    def start_worker():
        flags = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard", "--no-nanny"]
        command = [sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address, *flags]
        environment = os.environ | {"DASK_TEMPORARY_DIRECTORY": str(tmp_path)}
        started.append(subprocess.Popen([*command, "--nthreads", "1"], env=environment, stderr=subprocess.DEVNULL))

    def replace_the_worker():
        """It is the only one, so the games that it holds can only be finished by the next."""
        try:
            wait_until(lambda: games_kept(out) >= 2 or ended.is_set())
            started[0].kill()
            started[0].wait()
            return games_kept(out)
        finally:
            start_worker()

    with LocalCluster(n_workers=0, protocol="tcp", scheduler_port=0, **loopback) as cluster:
        try:
            start_worker()
            with ThreadPoolExecutor(1) as thread:
                killing = thread.submit(replace_the_worker)
                outcome = cli(*arguments(small, out, "--scheduler", cluster.scheduler_address))
                ended.set()
        finally:
            for worker in started:
                worker.kill()
                worker.wait()
    document = outcome.json()
    assert 2 <= killing.result() < GAMES
    assert files.read_report(Path(document["report"])).batches == [expected]


def test_a_scheduler_that_does_not_answer_is_bad_input(cli, small, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        assert f"scheduler at '{address}'" in cli(*arguments(small, tmp_path, "--scheduler", address)).refusal()


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        (("--bot", "clever"), "unknown bot 'clever'"),
        (("--stake", 99), "unknown stake '99'"),
        (("--deck", "tarot"), "unknown deck 'tarot'"),
        (("--mode", "chess"), "no mode 'chess'"),
        (("--games", 0), "--games"),
        (("--jobs", 0), "--jobs"),
        (("--scheduler", " "), "needs an address"),
        (("--jobs", 2, "--scheduler", " "), "cannot go with --scheduler"),
        (("--data", "nowhere"), "no such folder"),
        (("--out", __file__), "cannot write in this folder"),
    ],
)
def test_bad_input_is_refused_before_any_game(cli, small, tmp_path, more, cause):
    assert cause in cli(*arguments(small, tmp_path, *more)).refusal()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"survival_percent": [90]}, "each of the 2 antes"),
        ({"build_defining": ["planted_dud"]}, "rare object 'planted_dud'"),
        ({"purchases": [2, 1]}, "lower end"),
    ],
)
def test_a_mistake_in_the_aims_is_given_its_file(cli, tmp_path, change, cause):
    edit(data := small_data(tmp_path / "data"), "balance", lambda file: file.update(change))
    message = cli(*arguments(data, tmp_path / "out")).refusal()
    assert "balance.yaml:" in message
    assert cause in message


@pytest.mark.parametrize(
    ("text", "cause"), [(None, "cannot read"), ("{", "not a report's JSON"), (json.dumps({"games": 3}), "at date")]
)
def test_compare_names_a_file_that_is_no_report(cli, tmp_path, text, cause):
    path = tmp_path / "report.json"
    if text:
        path.write_text(text)
    assert cause in cli("compare", path, path).refusal()
