import pytest
from tests.lab.kit import CONTENT, beaker_with, cup, in_round, in_shop, with_catalysts

from pour_decisions.content.measures import MEASURES
from pour_decisions.core.score import Score
from pour_decisions.lab import measures
from pour_decisions.lab.actions import MoveCatalyst, Pour
from pour_decisions.lab.live_values import LiveValue, live_value
from pour_decisions.lab.moment import Aim, Moment
from pour_decisions.lab.rulebook import rules_now
from pour_decisions.lab.scoring import family_chips, plain_tally, tally
from pour_decisions.sand.record import FamilyRecord, Link, Record

BURN, BLAST, BOIL = (CONTENT.chemistry.family(name).chips for name in ("burn", "blast", "boil"))
RECORD = Record(
    ticks=200,
    settled=True,
    reactions={},
    families=(
        FamilyRecord("burn", 137, 5, 40, 30),
        FamilyRecord("blast", 64, 50, 44, 70),
        FamilyRecord("boil", 9, 90, 60, 120),
    ),
    links=(Link("burn", "blast", 50, 40, 30, 44, 70), Link("blast", "boil", 90, 44, 70, 60, 120)),
    depth=3,
    chain=("burn", "blast", "boil"),
    vented={"steam": 7},
)
CHIPS = BURN * 8 + BLAST * 7 + BOIL * 4
STATS = CONTENT.rules.stats
MULT = STATS.base_mult + 2 * STATS.variety_mult + 2 * STATS.depth_mult


def tally_with(**catalysts):
    game = in_round(content=with_catalysts(**catalysts), holding=catalysts)
    moment = Moment(rules_now(game.content, game.state), game.state, Aim(0, game.hand[0], 48, 0), record=RECORD)
    return tally(moment)[0]


def test_variety_and_depth_give_mult():
    total = plain_tally(RECORD, CONTENT)
    assert (total.chips, total.mult, total.score) == (CHIPS, Score.of(MULT), Score.of(CHIPS * MULT))
    assert [(step.source.id, step.count) for step in total.steps] == [
        ("burn", 137), ("blast", 64), ("boil", 9), ("variety", 3), ("depth", 3),
    ]  # fmt: skip


def test_chips_grow_by_one_step_for_each_doubling():
    assert [family_chips(CONTENT, "burn", cells) // BURN for cells in (0, 1, 2, 3, 4, 1000, 2000)] == [
        0,
        1,
        2,
        2,
        3,
        10,
        11,
    ]


def test_steps_follow_the_formula_whatever_the_slots():
    total = tally_with(
        times=[{"do": "xmult", "value": 1.5}],
        plus=[{"do": "mult", "value": 3}],
        chips=[{"do": "chips", "value": 40}],
        twice=[{"do": "xmult", "value": 2}],
    )
    assert [step.source.id for step in total.steps[3:]] == ["chips", "variety", "depth", "plus", "times", "twice"]
    assert total.score == Score.of((CHIPS + 40) * (MULT + 3) * 3)
    assert (total.steps[-1].chips, total.steps[-1].mult) == (total.chips, total.mult)


@pytest.mark.parametrize(
    ("condition", "met"),
    [
        ("cells.burn", True), ("not cells.burn", False), ("cells.melt", False), ("depth >= 3", True),
        ("depth > 3", False), ("link.burn.blast", True), ("link.blast.burn", False), ("first.burn", True),
        ("first.blast", False), ("kinds == 3 and spread == 20", True), ("kinds == 3 and ticks < 200", False),
        ("causes.burn == 1", True), ("lowest == 5", True),
        ("pours_left == 3 and pour_number == 1", True), ("new_kinds == 3", True),
    ],
)  # fmt: skip
def test_conditions(condition, met):
    assert tally_with(probe=[{"do": "chips", "value": 1, "if": condition}]).chips == CHIPS + met


@pytest.mark.parametrize(
    ("effect", "score"),
    [
        ({"do": "mult", "value": 2, "per": "cells.burn", "every": 50}, CHIPS * (MULT + 4)),
        ({"do": "mult", "value": 2, "per": "cells.burn", "most": 5}, CHIPS * (MULT + 5)),
        ({"do": "xmult", "value": 1, "per": "depth"}, CHIPS * MULT * 4),
        ({"do": "weigh", "family": "boil", "percent": 300}, (CHIPS + BOIL * 8) * MULT),
        ({"do": "weigh", "percent": 0}, 0),
        ({"do": "chips", "value": -99999}, 0),
        ({"do": "mult", "value": -99999}, 0),
    ],
)
def test_amounts(effect, score):
    assert tally_with(probe=[effect]).score == Score.of(score)


def test_a_bridge_lets_one_family_meet_anothers_condition():
    payoff = [{"do": "chips", "value": 1, "per": "cells.melt"}]
    assert tally_with(payoff=payoff, bridge=[{"do": "counts_as", "family": "boil", "also": "melt"}]).chips == CHIPS + 9


def test_copies_chain_and_depend_on_order():
    copy, chips = [{"do": "copy"}], [{"do": "chips", "value": 10}]
    assert tally_with(first=copy, second=copy, model=chips).chips == CHIPS + 30
    assert tally_with(model=chips, first=copy).chips == CHIPS + 10


def test_reordering_changes_the_score():
    content = with_catalysts(model=[{"do": "chips", "value": 10}], mimic=[{"do": "copy"}])
    game = in_round(content=content, holding=("model", "mimic"))
    before = game.try_pour(Pour(0, 48)).chips
    game.apply(MoveCatalyst(1, 0))
    assert game.try_pour(Pour(0, 48)).chips == before + 10


def test_live_value_follows_the_counter():
    effects = [{"do": "grow", "on": "scored"}, {"do": "mult", "value": 2, "per": "counter"}]
    game = in_round(content=with_catalysts(grower=effects), holding=["grower"])
    assert live_value(game.content, game.state, 0) == LiveValue("mult", 0)
    game.apply(Pour(0, 48))
    assert live_value(game.content, game.state, 0) == LiveValue("mult", 2)


def test_the_score_preview_is_exact_and_never_free():
    beaker, pour = beaker_with(*cup("glass", "oil", 60)), Pour(0, 48)
    assert in_round(beaker, ("fire", 100)).score_preview(pour) is None
    game = in_round(beaker, ("fire", 100), holding=["test_tube_mirror"])
    preview = game.score_preview(pour)
    assert preview.score
    assert preview == game.apply(pour)[0].tally


def test_every_measure_has_a_reader():
    assert MEASURES.keys() == measures.READERS.keys() | measures.CATALYST_READERS.keys()


def probe(measure, effect, vial, beaker, pours=1, **setup):
    """What a measure reads on the last of some pours, beside another effect."""
    content = with_catalysts(other=[effect], probe=[{"do": "chips", "per": measure}])
    game = in_round(beaker, vial, content=content, holding=["other", "probe"], **setup)
    for _ in range(pours):
        steps = game.apply(Pour(0, 48))[0].tally.steps
    return sum(step.amount for step in steps if step.source.id == "probe")


@pytest.mark.parametrize("on", ["pour", "settle"])
def test_what_an_edit_brings_or_takes_is_no_reaction(on):
    beaker, sludge = beaker_with(*cup("glass", "oil", 60, 10, 30)), ("sludge", 5)
    assert probe("made.plant", {"do": "coat", "on": on, "of": "glass", "material": "plant"}, sludge, beaker) == 0
    for measure in ("used.oil", "eaten_kinds", "wiped_out"):
        assert probe(measure, {"do": "transmute", "on": on, "of": "oil", "material": "air"}, sludge, beaker) == 0


def test_refilled_oil_counts_as_used_each_time_it_burns():
    refill = {"do": "restore", "on": "pour", "of": "oil"}
    assert probe("used.oil", refill, ("fire", 100), beaker_with(*cup("glass", "oil", 60)), pours=2) > 50


def test_hit_and_amount_follow_the_stream_as_effects_leave_it():
    beaker, sand = beaker_with(*cup("glass", "water", 60)), ("sand", 30)
    doubled, blown = {"do": "alter", "percent": 200}, {"do": "alter", "drift": 40}
    assert [probe("hit.water", effect, sand, beaker) for effect in (doubled, blown)] == [1, 0]
    assert probe("amount", doubled, sand, beaker) == 60


def test_a_live_value_that_is_not_yet_known_is_a_rate():
    content = with_catalysts(
        calm=[{"do": "chips", "value": 30, "per": "swaps_left"}], hot=[{"do": "mult", "per": "cells.burn", "every": 30}]
    )
    playing, shopping = (start(content=content, holding=["calm", "hot"]) for start in (in_round, in_shop))
    assert live_value(content, playing.state, 0) == LiveValue("chips", 90)
    assert live_value(content, shopping.state, 0) == LiveValue("chips", 30, every=1)
    assert live_value(content, playing.state, 1) == LiveValue("mult", 1, every=30)
