"""The runner, on a mode that is not the Lab."""

import tracemalloc
from dataclasses import replace

import pytest
from tests.balance.toy import CoinMode, Streaks

from pour_decisions.balance import batch as batch_module
from pour_decisions.balance.batch import Batch, BatchError
from pour_decisions.balance.files import read_report, write_report
from pour_decisions.balance.journal import open_journal, prepare_folder
from pour_decisions.balance.runner import Runner
from pour_decisions.balance.study import Study
from pour_decisions.balance.workers import start_workers
from pour_decisions.core.errors import InputError

STUDY = Study(CoinMode())


def coins(bot="heads", seed="s", options=None, mode=STUDY.mode, observer=Streaks):
    return Batch.of(mode, bot, seed, options or {}, observer)


def test_a_mode_with_no_study_of_its_own_gets_a_report(runner):
    report = runner.report(STUDY, [coins(observer=None)], 300)
    wins = report.batches[0].figure("win_rate")
    assert wins.low < 386 / 1024 < wins.high
    assert (report.games, report.win_rate, report.skill_ratio, report.alerts) == (300, wins.value, None, [])
    assert read_report(write_report(report, runner.folder)) == report


def test_an_observer_sees_every_action_with_the_game_before_and_after():
    record = coins().play(1)
    assert [call[:2] for call in record["notes"]["calls"]] == [[n, n + 1] for n in range(10)]
    assert record["won"] == (sum(call[2] for call in record["notes"]["calls"]) > 5)


def test_results_are_the_same_for_any_number_of_workers(runner, tmp_path):
    with start_workers(3) as workers:
        parallel = Runner(workers, prepare_folder(tmp_path / "other")).result(STUDY, coins(), 60)
    assert parallel == runner.result(STUDY, coins(), 60)


def test_only_missing_games_are_played_and_a_smaller_batch_ignores_the_rest(runner, tmp_path):
    with open_journal(runner.folder, coins()) as journal:
        for number in (7, 2, 40):
            journal.add(number, coins().play(number))
    resumed = runner.result(STUDY, coins(), 10)
    assert (runner.resumed, runner.played) == (2, 8)
    assert resumed == replace(runner, folder=prepare_folder(tmp_path / "fresh")).result(STUDY, coins(), 10)


def test_games_of_other_content_options_or_code_are_never_mixed_in(runner, monkeypatch):
    others = [coins(seed="t"), coins(options={"stake": "1"}), coins(mode=CoinMode(9)), coins(observer=None)]
    for batch in (coins(), coins("faulty"), *others):
        runner.result(STUDY, batch, 2)
    assert runner.resumed == 0
    runner.result(STUDY, coins(" HEADS", " S "), 2)
    assert runner.resumed == 2
    monkeypatch.setattr(batch_module, "code_hash", lambda sources: "edited")
    runner.result(STUDY, coins(), 2)
    assert runner.resumed == 2


def test_the_code_hash_follows_the_rules_the_bots_and_the_observer(study, tmp_path, monkeypatch):
    sources = Batch.of(study.mode, "random", "s", {}, study.observer()).parcel.sources
    monkeypatch.setattr(batch_module, "_PACKAGE", tmp_path)
    hashes = set()
    files = ("core/a.py", "content/a.py", "sand/kernel/a.py", "lab/bots/a.py", "balance/lab/observer.py")
    for name in (*files, "balance/plots.py"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("changed = True")
        hashes.add(tuple(map(batch_module._source_hash.__wrapped__, sources)))
    assert len(hashes) == len(files)


def test_a_worker_with_other_code_refuses():
    batch = coins()
    with pytest.raises(BatchError, match="other code"):
        replace(batch, parcel=replace(batch.parcel, code="older")).play(1)


def test_a_game_that_raises_is_named_and_earlier_games_are_kept(runner):
    with pytest.raises(BatchError, match=r"ZeroDivisionError.*--seed S-3 --bot faulty"):
        runner.result(STUDY, coins("faulty"), 5)
    with open_journal(runner.folder, coins("faulty")) as journal:
        assert list(journal.missing(5)) == [3, 4, 5]


def test_a_dead_process_is_an_error_and_not_a_hang(runner):
    with pytest.raises(BatchError, match="resume"), start_workers(2) as workers:
        replace(runner, workers=workers).result(STUDY, coins("fatal"), 5)


def test_a_game_that_never_ends_is_an_error(monkeypatch):
    monkeypatch.setattr(batch_module, "MAX_ACTIONS", 5)
    with pytest.raises(BatchError, match="not ended"):
        coins().play(1)


def test_a_damaged_journal_is_named(runner):
    (runner.folder / "games" / f"{coins().key}.sqlite").write_text("not a database, but long enough to be read as one")
    with pytest.raises(InputError, match=r"sqlite.*delete it"):
        runner.result(STUDY, coins(), 1)


def test_memory_is_flat_over_ten_times_the_games(runner):
    def peak(seed, games):
        tracemalloc.start()
        runner.result(STUDY, coins(seed=seed), games)
        held = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return held

    peak("warm", 5)
    # Keeping the records would take about a megabyte.
    assert peak("many", 500) < peak("few", 50) + 150_000


def test_godot_is_told_to_ignore_a_new_folder_but_not_one_that_holds_other_things(tmp_path):
    assert (prepare_folder(tmp_path / "new") / ".gdignore").exists()
    assert not (prepare_folder(tmp_path) / ".gdignore").exists()
