from pathlib import Path

import pytest

from pour_decisions.balance.estimates import share
from pour_decisions.balance.lab.review import cannibalisation, find_object, top_three
from pour_decisions.balance.results import Table
from pour_decisions.core.errors import InputError


def review(cli, data, out, name, games, status=1):
    flags = ("--games", games, "--trials", 2, "--jobs", 1, "--data", data, "--out", out, "--json")
    document = cli("review", name, *flags).json(status)
    return document, {check["id"]: check["verdict"] for check in document["checks"]}


def objects(**rows):
    return Table(title="", heading="", columns={}, rows={f"catalyst.{name}": row for name, row in rows.items()})


def test_a_planted_giant_bursts_and_a_dud_is_never_seen_or_taken(cli, small, tmp_path):
    document, verdicts = review(cli, small, tmp_path, " Planted_Giant", 32)
    expected = {"burst": "missed", "effect": "missed", "pick_rate": "missed", "lint": "missed"}
    assert verdicts.items() >= (expected | {"visible": "met", "deterministic": "met", "way_out": "met"}).items()
    assert verdicts.keys() >= {"cannibalisation", "performance", "price"}
    assert set(document["partners"]) == {f"catalyst.planted_{name}" for name in ("dud", "plain", "weak")}
    assert "| missed | Beside the top three" in Path(document["report"]).read_text(encoding="utf-8")

    document, verdicts = review(cli, small, tmp_path, "planted_dud", 32)
    assert verdicts.items() >= {"burst": "met", "pick_rate": "missed", "visible": "unclear"}.items()
    assert document["partners"][0] == "catalyst.planted_giant"


@pytest.mark.parametrize("kind", ["upgrade", "modifier", "mod", "vial"])
def test_every_kind_of_object_can_be_reviewed(cli, small, study, tmp_path, kind):
    key = f"{kind}.{next(iter(study.content.collection(kind)))}"
    flags = ("--games", 1, "--trials", 1, "--jobs", 1, "--data", small, "--out", tmp_path, "--json")
    outcome = cli("review", key, "--bot", "random", *flags)
    document = outcome.json(outcome.status)
    assert document["object"] == key
    assert outcome.status == any(check["verdict"] == "missed" for check in document["checks"])


@pytest.mark.parametrize(
    ("picks", "offers", "archetype", "verdict"),
    [(10, 100, "fire", "missed"), (35, 100, "fire", "met"), (1, 2, "fire", "unclear"), (10, 100, "tide", "no data")],
)
def test_cannibalisation_is_a_sure_and_steep_fall_within_the_archetype(study, picks, offers, archetype, verdict):
    before = objects(peer={"archetype": archetype, "pick_rate": share(50, 100)})
    after = objects(new={"archetype": "fire"}, peer={"archetype": archetype, "pick_rate": share(picks, offers)})
    assert cannibalisation(before, after, "catalyst.new", study.aims).verdict == verdict


def test_the_top_three_are_those_that_surely_help_and_then_those_that_win():
    def effect(wins, runs):
        return {"effect": share(wins, runs).minus(share(runs - wins, runs))}

    table = objects(lucky=effect(1, 1), good=effect(70, 100), best=effect(90, 100), own=effect(99, 100))
    table.rows["catalyst.winner"] = {"in_wins": 5.0}
    assert top_three(table, "catalyst.own") == ["catalyst.best", "catalyst.good", "catalyst.winner"]


def test_an_unknown_object_is_told_the_nearest(study):
    with pytest.raises(InputError, match="planted_giant"):
        find_object(study.content, "planted_gaint")
