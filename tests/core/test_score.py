import math
import sys
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pour_decisions.core.score import Score

doubles = st.just(0.0) | st.floats(1e-100, 1e100)
scores = st.builds(Score.of, st.floats(0, 1e300), st.integers(-5000, 5000) | st.integers(0, 10**17))


def as_fraction(score):
    return Fraction(score.mantissa) * Fraction(2) ** score.exponent


@given(doubles, doubles)
def test_within_a_doubles_range_arithmetic_is_the_doubles(a, b):
    assert float(Score.of(a) + Score.of(b)) == a + b
    assert float(Score.of(a) - Score.of(b)) == max(a - b, 0)
    assert float(Score.of(a) * Score.of(b)) == float(Score.of(a) * b) == a * b


@given(doubles, st.integers(-3000, 3000), doubles, st.integers(-3000, 3000))
def test_scores_compare_as_their_exact_values(a, a_shift, b, b_shift):
    left, right = Score.of(a, a_shift), Score.of(b, b_shift)
    assert (left < right) == (as_fraction(left) < as_fraction(right))
    assert (left == right) == (as_fraction(left) == as_fraction(right))
    assert (left >= right) == (as_fraction(left) >= as_fraction(right))


@given(scores)
def test_exact_text_loses_nothing(score):
    assert Score.parse(score.exact()) == score


@given(scores, scores)
def test_the_nearest_double_is_finite_and_keeps_the_order(a, b):
    small, large = sorted((a, b))
    assert float(small) <= float(large) <= sys.float_info.max


def test_squaring_forty_times_never_overflows():
    score = Score.of(10)
    for _ in range(40):
        score, before = score * score, score
        assert before < score
        assert score + before >= score
    assert str(score * 2).partition("e")[2] == str(2**40)


@pytest.mark.parametrize("logarithm", [12, 307, 309, 10**4, 10**8, 10**12, 10**16])
def test_a_power_of_ten_of_any_size_prints_and_saves(logarithm):
    score = Score.from_log10(logarithm + Decimal("0.5"), digits=2)
    assert str(score) == f"3.20e{logarithm}"
    assert Score.parse(score.exact()) == score
    assert (score * 3).ratio(score) == pytest.approx(3)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0, "0"),
        (2.25, "2.25"),
        (100, "100"),
        (4180, "4,180"),
        (1e6, "1,000,000"),
        (1e6 + 1, "1M"),
        (1_239_999, "1.23M"),
        (999_999_999, "999.99M"),
        (1e9, "1B"),
        (1e11, "100B"),
        (1e11 + 1, "1.00e11"),
        (9.999e11, "9.99e11"),
        (1e23, "1.00e23"),
    ],
)
def test_scores_are_abbreviated_above_a_million_and_scientific_above_1e11(value, text):
    assert str(Score.of(value)) == text


@pytest.mark.parametrize(("value", "whole"), [(0.4, 0), (2.5, 3), (2**52 + 1, 2**52 + 1), (1e300, 1e300)])
def test_rounding(value, whole):
    assert Score.of(value).rounded() == Score.of(whole)


@pytest.mark.parametrize("value", [-1, math.inf, math.nan])
def test_a_score_is_finite_and_not_negative(value):
    with pytest.raises(ValueError, match="cannot be"):
        Score.of(value)


@pytest.mark.parametrize("text", ["", "-3", "inf", "nan", "1,000", "1e999", "2 * 3^4"])
def test_other_text_is_no_score(text):
    with pytest.raises(ValueError, match="score"):
        Score.parse(text)
