import pytest
from tests.shrine.run_kit import flat_game, mode_with

from pour_decisions.balance.estimates import share
from pour_decisions.balance.results import BatchResult, Figure
from pour_decisions.balance.shrine.study import ShrineObserver, ShrineStudy
from pour_decisions.core.game import ask_bot


def watched(mode, first_round):
    game, bot, observer = flat_game(mode, round=first_round), mode.new_bot("greedy", "a"), ShrineObserver(mode, "", "")
    while not game.over:
        before, action = game.copy(), ask_bot(bot, game)
        observer.see(before, action, game.apply(action), game)
    return game, observer.notes(game)


def test_the_study_reports_what_was_played_against_its_goals():
    study = ShrineStudy.load()
    game, notes = watched(mode_with(imp=7), 11)
    summary = study.summary()
    summary.add(game.won, notes)
    assert summary.tables()["waves"].estimate("2", "enemies").value == 7
    assert summary.figures()["defence_seconds"].estimate.value * 2 * 20 == pytest.approx(game.state.totals.ticks)

    def verdicts(**wins):
        rates = {bot: Figure(label="", unit="share", estimate=share(won, 200)) for bot, won in wins.items()}
        figures = {bot: summary.figures() | {"win_rate": rate} for bot, rate in rates.items()}
        batches = [
            BatchResult(bot=b, options={}, games=200, digest="", figures=f, tables={}) for b, f in figures.items()
        ]
        return {(goal.id, goal.batch.split(",")[0]): goal.verdict for goal in study.goals(batches)}

    found = verdicts(greedy=100, greedy_no_chemistry=60, greedy_no_building=9)
    assert found["win_rate", "greedy"] == found["chemistry", "greedy_no_chemistry"] == found["faded", "greedy"] == "met"
    assert "met" not in (found["win_rate", "greedy_no_building"], found["largest_wave", "greedy"])
    assert verdicts(greedy=100, greedy_no_chemistry=110)["chemistry", "greedy_no_chemistry"] == "missed"
