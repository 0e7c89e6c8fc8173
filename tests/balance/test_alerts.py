"""Summaries, alerts and goals, from notes written by hand so that the right answer is known."""

from types import SimpleNamespace

import pytest
from tests.balance.variants import catalyst, edit, small_data

from pour_decisions.balance.lab.study import LabStudy
from pour_decisions.balance.runner import summarise

ARCHETYPES = ("fire", "blast", "tide", "frost", "acid")
AIMS = {
    "win_percent": {"greedy": [30, 50]},
    "too_easy_percent": 98,
    "effect_points": 10,
    "dead_pick_percent": 3,
    "archetype_percent": 40,
    "purchases": [1, 2],
    "rerolls": [1, 2],
    "build_defining": ["keystone"],
    "pour_seconds": 20,
    "shop_seconds": 40,
}


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    effect = {"do": "chips", "value": 1}
    catalysts = [
        *(catalyst(name, effect, archetype=name) for name in ARCHETYPES),
        catalyst("purse", effect) | {"role": "economy"},
        catalyst("keystone", effect, "rare"),
        catalyst("gem", effect, "rare"),
    ]
    folder = small_data(tmp_path_factory.mktemp("alerts") / "data", catalysts)
    edit(folder, "balance", lambda file: file.update(AIMS))
    return LabStudy.load(folder)


def shop(offered=(), taken=(), opening=(), **changes):
    keys = {"offered": offered, "taken": taken, "opening": opening}
    counts = {"ante": 1, "money": 9, "priced_out": False, "purchases": 1, "rerolls": 1, "removals": 0}
    return counts | {key: [f"catalyst.{name}" for name in names] for key, names in keys.items()} | changes


def run(number, won=None, **changes):
    """A healthy game: two in five are won, by each archetype in turn."""
    won = number % 5 < 2 if won is None else won
    played = {"score": 20.0, "target": 10.0, "pours": 3, "bosses": [], "won": True}
    notes = {
        "rounds": [played] * 3 + [played | {"won": won}],
        "shops": [shop()] * 3,
        "depths": {"1": 6, "3": 6},
        "reactions": {"fire_oil": 2},
        "capped": 0,
        "duds": 0,
        "build": {ARCHETYPES[number // 5 % 5]: 0},
        "probe": {"random": [0.25], "best_nudged": [0.4, 0.9], "own_nudged": [0.9, 0.9]},
    }
    return {"won": won, "rounds": 4, "notes": notes | changes}


def result(lab, make=run, games=200, bot="greedy", stake=0):
    return summarise(lab, SimpleNamespace(bot=bot, options={"stake": str(stake)}), map(make, range(games)))


def alerts(lab, *arguments, **keywords):
    return {(alert.id, alert.subject) for alert in lab.alerts([result(lab, *arguments, **keywords)])}


def every_shop(**changes):
    return lambda number: run(number, shops=[shop(**changes)] * 3)


def taken_by_winners(name):
    return lambda n: run(n, shops=[shop([name], [name] if n % 5 < 2 else [])])


def economy_wins(number):
    taken = ["purse"] if number % 5 < 2 else ["fire"]
    return run(number, shops=[shop(["purse", "fire"], taken)])


def test_a_healthy_game_has_the_right_figures_and_no_alert(lab):
    batch = result(lab)
    expected = {"win_rate": 0.4, "skill_ratio": 4, "deep_pours": 0.5, "robustness": 1, "best_robustness": 0.5}
    expected |= {"early_losses": 1, "winning_minutes": 6, "purchases": 1, "rerolls": 1, "run_rerolls": 3}
    assert {key: batch.value(key) for key in expected} == pytest.approx(expected)
    assert [batch.tables["antes"].estimate(ante, "survival").value for ante in "12"] == [1, 0.4]
    assert batch.tables["rounds"].estimate("2 big", "margin").value == 2
    assert [row["wins"].value for row in batch.tables["archetypes"].rows.values()][:6] == [0.2] * 5 + [0]
    assert lab.alerts([batch]) == []


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (lambda n: run(n, won=True), {("too_easy", None)}),
        (lambda n: run(n, build={"tide": 0}), {("dominant_archetype", "tide")}),
        (lambda n: run(n, capped=2), {("tick_cap", None)}),
        (lambda n: run(n, probe={"random": [0.9], "best_nudged": [], "own_nudged": []}), {("aim_is_pointless", None)}),
        (every_shop(purchases=0), {("few_purchases", None)}),
        (every_shop(purchases=0, priced_out=True), {("few_purchases", None), ("dry_spells", None)}),
        (every_shop(purchases=3), {("many_purchases", None)}),
        (every_shop(rerolls=0), {("rerolls", None)}),
        (every_shop(rerolls=5), {("reroll_spam", None)}),
        (every_shop(offered=["gem"]), {("dead_object", "catalyst.gem")}),
        (taken_by_winners("gem"), {("overpowered", "catalyst.gem")}),
        (taken_by_winners("keystone"), set()),
        (economy_wins, {("economy_first", None), ("overpowered", "catalyst.purse")}),
    ],
)
def test_each_fault_raises_its_own_alert_and_no_other(lab, make, expected):
    assert alerts(lab, make) == expected


def test_an_object_breaks_a_limit_only_when_its_whole_interval_does(lab):
    def ignored(number):
        return run(number, shops=[shop(["gem"])])

    assert not alerts(lab, ignored, games=120)
    assert alerts(lab, ignored, games=130) == {("dead_object", "catalyst.gem")}
    assert not alerts(lab, taken_by_winners("gem"), games=2) - {("dominant_archetype", "fire")}


def test_an_object_that_is_never_passed_is_caught_by_its_offers(lab):
    def lucky(number):
        return run(number, shops=[shop(*[["gem"]] * 3) if number % 5 == 0 else shop()])

    objects = result(lab, lucky).tables["objects"]
    assert objects.estimate("catalyst.gem", "effect") is None
    assert objects.estimate("catalyst.gem", "offer_effect").value == pytest.approx(0.75)
    assert alerts(lab, lucky) == {("overpowered", "catalyst.gem")}


def test_survivorship_does_not_flatter_a_late_object(lab):
    """Runs that die early pass it; most that live take it, and win no more than those that do not."""

    def make(number):
        if number % 2:
            return run(number, won=False, shops=[shop(["gem"])])
        late = shop(["gem"], ["gem"] if number % 8 else [], ante=2)
        return run(number, won=number // 8 % 5 > 0, shops=[shop(), late])

    assert result(lab, make).tables["objects"].estimate("catalyst.gem", "effect").value == pytest.approx(0)


def test_a_probe_weighs_as_much_as_its_run_has_pours(lab):
    def make(number):
        pours, share = (9, 0.1) if number % 2 else (1, 0.6)
        return run(number, depths={"1": pours}, probe={"random": [share], "best_nudged": [], "own_nudged": []})

    assert result(lab, make).value("skill_ratio") == pytest.approx(1 / 0.15)


def test_the_random_bots_shopping_raises_nothing(lab):
    assert not alerts(lab, every_shop(offered=["gem"], purchases=0, rerolls=9), bot="random")


def test_goals_tell_met_from_unclear_from_missed(lab):
    def winning(rate, stake):
        return result(lab, lambda n: run(n, won=n < rate), games=100, stake=stake)

    goals = lab.goals([winning(52, 0), winning(30, 1), winning(32, 2), winning(70, 3)])
    assert [goal.verdict for goal in goals if goal.id == "harder_stake"] == ["met", "unclear", "missed"]
    verdicts = {goal.id: goal.verdict for goal in goals}
    expected = {"win_rate": "unclear", "skill_ratio": "met", "winning_minutes": "missed", "economy_lead": "no data"}
    assert verdicts.items() >= expected.items()
    unseen = next(goal for goal in goals if goal.id == "reactions").found.split(", ")
    assert set(unseen) == {reaction.id for reaction in lab.content.chemistry.reactions} - {"fire_oil"}
