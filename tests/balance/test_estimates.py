import random

import pytest

from pour_decisions.balance.estimates import Outcomes, Rate, Spread, share, stratified_effect


def bounds(estimate):
    return estimate.low, estimate.high


@pytest.mark.parametrize(
    ("hits", "trials", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1))]
)
def test_a_share_has_wilsons_published_interval(hits, trials, interval):
    assert bounds(share(hits, trials)) == pytest.approx(interval, abs=1e-4)


def test_a_difference_has_newcombes_published_interval():
    assert bounds(share(56, 70).minus(share(48, 80))) == pytest.approx((0.0524, 0.3339), abs=1e-4)


def test_nothing_counted_is_no_figure():
    assert [share(0, 0), Rate().mean(), Rate().share(), Spread().median(), stratified_effect([], 5)] == [None] * 5


def test_a_mean_has_students_interval():
    rate = Rate()
    for value in range(1, 11):
        rate.add(value)
    assert bounds(rate.mean()) == pytest.approx((3.334, 7.666), abs=0.01)


def test_intervals_cover_the_truth_although_one_games_pours_are_alike():
    rng, covered = random.Random(1), 0
    for _ in range(400):
        rate = Rate()
        for _ in range(40):
            pours, chance = rng.randint(1, 40), rng.choice([0.05, 0.55])
            rate.add(sum(rng.random() < chance for _ in range(pours)), pours)
        covered += rate.share().low <= 0.3 <= rate.share().high
    assert 0.92 <= covered / 400 <= 0.985


def test_a_median_takes_its_interval_from_ranks_in_bounded_memory():
    median = Spread(range(1, 101)).median()
    assert (median.value, *bounds(median)) == (50.5, 40, 61)
    assert bounds(Spread([1, 2, 3]).median()) == (None, None)
    assert len(Spread(range(1000, 10_000)).counts) <= 901


def test_an_effect_compares_only_within_a_stage():
    """Pooled, the takers would seem to win 82% against 18%."""
    early, late = (Outcomes(10, 1), Outcomes(90, 9)), (Outcomes(90, 81), Outcomes(10, 9))
    effect = stratified_effect([early, late], 200)
    assert effect.value == pytest.approx(0)
    assert effect.low < 0 < effect.high


def test_one_win_against_one_loss_proves_nothing():
    assert not stratified_effect([(Outcomes(1, 1), Outcomes(1, 0))], 2).surely_above(0.1)


def test_runs_that_stand_in_many_strata_are_not_counted_twice():
    stratum = (Outcomes(20, 15), Outcomes(20, 5))
    assert bounds(stratified_effect([stratum] * 9, 20)) == pytest.approx(bounds(stratified_effect([stratum], 20)))
