import re
from datetime import date

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from pour_decisions.core.seeds import daily_seed, fresh_seed, normalise_seed


@pytest.mark.parametrize(
    ("typed", "seed"),
    [
        ("  abc-123\n", "ABC-123"),
        ("\uff41\uff42\uff43\u3000", "ABC"),
        ("Straße", "STRASSE"),
        ("ｶﾞﾗｽ", "ガラス"),
        ("a  b", "A  B"),
        ("18446744073709551617", "18446744073709551617"),
        ("砂".encode().decode("ascii", "surrogateescape"), "砂"),
        ("\ud800", "\ufffd"),
    ],
    ids=ascii,
)
def test_case_outer_spaces_width_and_locale_do_not_matter(typed, seed):
    assert normalise_seed(typed) == seed


@given(st.text(st.characters(exclude_categories=())))
@example("\u0390")
def test_normalising_twice_changes_nothing(typed):
    assert normalise_seed(normalise_seed(typed)) == normalise_seed(typed)


def test_each_fresh_seed_is_new_and_spells_no_word():
    seeds = {fresh_seed() for _ in range(50)}
    assert len(seeds) == 50
    assert all(re.fullmatch(r"\w{3}-\w{3}-\w{3}", seed) and not set(seed) & set("AEIOU01") for seed in seeds)


def test_the_daily_seed_can_be_typed():
    assert daily_seed(date(2030, 1, 2)) == normalise_seed("daily-2030-01-02")
