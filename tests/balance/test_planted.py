"""An overpowered and a useless catalyst, planted in a copy of data/, are found by real play."""

import json
import re
from pathlib import Path

import pytest
from tests.balance.variants import ORDINARY, OVERPOWERED, USELESS, WEAK, catalyst, copy_data, edit, small_data


def named(document, alert_id):
    subjects = (alert["subject"] for alert in document["alerts"] if alert["id"] == alert_id)
    return {subject for subject in subjects if subject.startswith("catalyst.")}


def test_both_are_found_and_a_comparison_shows_them_gone(cli, small, tmp_path):
    out = tmp_path / "報告 folder"
    flags = ("balance", "--bot", "greedy", "--jobs", 1, "--out", out, "--json")
    planted = cli(*flags, "--games", 70, "--data", small).json()
    assert named(planted, "overpowered") == {"catalyst.planted_giant"}
    assert named(planted, "dead_object") == {"catalyst.planted_dud"}

    page = Path(planted["report"])
    text = page.read_text(encoding="utf-8")
    assert all(alert["text"] in text for alert in planted["alerts"])
    plots = re.findall(r"!\[.*?\]\((.*?)\)", text)
    assert len(plots) == 9
    assert all((out / plot).read_bytes().startswith(b"\x89PNG") for plot in plots)
    assert json.loads(page.with_suffix(".json").read_bytes())["alerts"] == planted["alerts"]

    weeded = cli(*flags, "--games", 20, "--data", small_data(tmp_path / "data", [ORDINARY, WEAK])).json()
    assert (weeded["resumed"], named(weeded, "overpowered"), named(weeded, "dead_object")) == (0, set(), set())
    comparison = cli("compare", page, weeded["report_json"], "--json").json()
    assert {"catalyst.planted_giant", "catalyst.planted_dud"} <= {a["subject"] for a in comparison["cleared_alerts"]}
    wins = next(change for change in comparison["figures"] if change["key"] == "win_rate")
    assert (wins["difference"]["value"], wins["clear"]) == (pytest.approx(-planted["win_rate"]), True)
    assert comparison["differs"] == ["content", "games"]
    assert "Object catalyst.planted_dud (only before)" in cli("compare", page, weeded["report"]).out
    itself = cli("compare", page, page, "--json").json()
    assert (itself["differs"], itself["details"], itself["new_alerts"]) == ([], [], [])


@pytest.mark.long
def test_both_are_found_among_the_real_content(cli, tmp_path):
    data = copy_data(tmp_path / "data")
    giant = catalyst(OVERPOWERED["id"], {"do": "xmult", "value": 100})
    edit(data, "catalysts", lambda file: file["catalysts"].extend([giant, USELESS]))
    document = cli("balance", "--bot", "greedy", "--games", 700, "--data", data, "--out", tmp_path, "--json").json()
    assert "catalyst.planted_giant" in named(document, "overpowered")
    assert "catalyst.planted_dud" in named(document, "dead_object")
