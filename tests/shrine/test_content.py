import shutil

import pytest
from tests.shrine.run_kit import MODE

from pour_decisions.core.errors import InputError
from pour_decisions.core.paths import default_data_dir
from pour_decisions.shrine.mode import ShrineMode


def changed(tmp_path, file, old, new):
    """The mode on a copy of data/ with one change, and that change's line."""
    data = shutil.copytree(default_data_dir(), tmp_path / "data", ignore=shutil.ignore_patterns("ja", "sound"))
    path = data / "shrine" / f"{file}.yaml"
    text = path.read_text()
    path.write_text(text.replace(old, new, 1))
    return data, (path, text[: text.index(old)].count("\n") + 1)


def test_the_content_is_clean_and_as_large_as_promised():
    counts = MODE.counts()
    assert MODE.problems() == []
    assert counts["skills"] >= 25 and counts["enemies"] >= 6 and (counts["troops"], counts["waves"]) == (4, 12)


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("waves", "weasel:", "wesel:", "did you mean 'weasel'"),
        ("rules", "id: matchlock", "id: cannon", "unknown troop"),
        ("rules", "squad_costs: {spear", "squad_costs: {pike", "unknown troop"),
        ("rules", "wake_rounds: [1,", "wake_rounds: [2,", "must wake in round 1"),
        ("rules", "replaces: [gate]", "replaces: [shrine]", "only a shrine"),
        ("upgrades", "boon: spirit", "boon: luck", "boon"),
    ],
)
def test_content_that_cannot_be_played_is_refused_with_its_line(tmp_path, file, old, new, words):
    data, place = changed(tmp_path, file, old, new)
    with pytest.raises(InputError, match=words) as caught:
        ShrineMode.load(data)
    assert (caught.value.path, caught.value.line) == place


def test_the_checklist_finds_missing_text_and_any_change_changes_the_hash(tmp_path):
    data, place = changed(tmp_path, "upgrades", "id: market_day", "id: festival")
    mode = ShrineMode.load(data)
    assert {(problem.path, problem.line) for problem in mode.problems()} == {place}
    assert mode.content_hash != MODE.content_hash
