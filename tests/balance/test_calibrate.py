import math
import random

import pytest
from tests.balance.variants import ORDINARY, WEAK, edit, small_data

from pour_decisions.balance.batch import Batch
from pour_decisions.balance.lab.calibration import fit_targets
from pour_decisions.balance.lab.study import LabStudy
from pour_decisions.balance.lab.target_text import with_targets
from pour_decisions.balance.lab.whole_rounds import ForgivingMode, WholeRoundObserver
from pour_decisions.content.lab_rules import Ante
from pour_decisions.core.errors import InputError

NEW = [Ante(target=7, steep_target=8), Ante(target=12000, steep_target=9)]


def invented_runs(seed, count, growth=10):
    """Strong runs stay strong, so each ante's survivors are stronger than the whole field."""
    rng = random.Random(seed)
    for _ in range(count):
        strength = rng.gauss(0, 1)
        rounds = ((1, 10), (1, 20), (growth, 90_000), (growth, 180_000))
        yield [{"score": 1000 * size * math.exp(strength + rng.gauss(0, 0.5)), "target": t} for size, t in rounds]


def test_fitted_targets_give_the_wanted_survival_on_other_runs(study):
    fits = fit_targets(study.content, invented_runs(1, 4000), [0.8, 0.6])
    alive = list(invented_runs(2, 4000))
    for index, fit in enumerate(fits):
        reached = len(alive)
        alive = [
            r for r in alive if r[2 * index]["score"] >= fit.target and r[2 * index + 1]["score"] >= 2 * fit.target
        ]
        assert len(alive) / reached == pytest.approx(fit.wanted_survival, abs=0.03)
        assert fit.target == pytest.approx(fit.median * fit.k)
    assert fits[0].median == pytest.approx(1000, rel=0.05)


def test_targets_rise_even_when_scores_fall(study):
    first, second = fit_targets(study.content, invented_runs(1, 50, growth=0.001), [0.8, 0.6])
    assert (second.target > first.target, second.raised, second.survival) == (True, True, 0)


def test_a_whole_round_is_measured_however_easy_or_hard_its_target(tmp_path):
    data = small_data(tmp_path / "data", [ORDINARY, WEAK], last_target=10**9)
    edit(data, "lab", lambda lab: lab["stats"].update(pours=3))
    mode = ForgivingMode(LabStudy.load(data).content)
    rounds = Batch.of(mode, "random", "whole", {}, WholeRoundObserver).play(1)["notes"]["rounds"]
    assert [played["target"] for played in rounds] == [1, 10, 10**7, 10**9]
    # This deck adds 1,000 chips to every pour.
    assert all(3000 <= played["score"] < 10**7 for played in rounds)


def test_only_the_numbers_change_in_a_file_as_people_save_it(tmp_path):
    layout = (
        "\ufeff# 目標 target: 1\r\nrounds: [{{target: 5}}]\r\nAntes:  # rising\r\n"
        "  - {{target: {},  steep_target: {}}}  # first\r\n\r\n  - Steep_Target: {}\r\n    target: {} # last\r\n"
    )
    (path := tmp_path / "lab.yaml").write_bytes(layout.format(1000, "'1000'", 30, 20).encode())
    assert with_targets(path, NEW) == layout.format(7, 8, 9, 12000)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("antes: [{target: 1, steep_target: 1}]", "has changed"),
        ("antes: [{target: &a 1, steep_target: *a}, {target: 2, steep_target: 2}]", "anchor"),
    ],
)
def test_a_file_that_cannot_be_edited_safely_is_refused(tmp_path, text, cause):
    (path := tmp_path / "lab.yaml").write_text(text)
    with pytest.raises(InputError, match=cause):
        with_targets(path, NEW)


def test_calibrated_targets_give_the_wanted_survival_in_real_play(cli, tmp_path):
    data = small_data(tmp_path / "data", [ORDINARY, WEAK])
    edit(data, "decks", lambda file: file["decks"][0].update(effects=[{"do": "chips", "value": 20}], vials={"fire": 8}))
    before = (data / "lab.yaml").read_bytes()
    flags = ("--bot", "random", "--games", 50, "--jobs", 1, "--data", data, "--out", tmp_path / "out")
    dry = cli("calibrate", *flags, "--dry-run", "--json").json()
    assert ((data / "lab.yaml").read_bytes(), dry["written"]) == (before, False)
    assert [fit["old_target"] for fit in dry["passes"][1]] == [fit["target"] for fit in dry["passes"][0]]

    assert "Wrote" in cli("calibrate", *flags).out
    study = LabStudy.load(data)
    antes = study.content.rules.antes
    assert [ante.model_dump() for ante in antes] == dry["antes"]
    assert [ante.steep_target / ante.target for ante in antes] == pytest.approx([2, 3], rel=0.01)
    batch = Batch.of(study.mode, "random", "calibrate", {}, None)
    wins = sum(batch.play(number)["won"] for number in range(1, 51)) / 50
    assert wins == pytest.approx(math.prod(fit["survival"] for fit in dry["passes"][1]), abs=0.05)
    assert wins == pytest.approx(0.8 * 0.6, abs=0.2)
