import re
import shutil
from functools import partial

import pytest

from pour_decisions.content.text_files import MAX_FILE_BYTES
from pour_decisions.core.paths import default_data_dir
from pour_decisions.sand import bench
from pour_decisions.shrine import mode as shrine_mode

ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


@pytest.fixture
def data(tmp_path):
    return shutil.copytree(default_data_dir(), tmp_path / "データ [b]")


def edit(path, pattern, replacement):
    """Returns the line of the edit."""
    text = path.read_text(encoding="utf-8")
    found = re.search(pattern, text)
    path.write_text(text[: found.start()] + replacement + text[found.end() :], encoding="utf-8")
    return text.count("\n", 0, found.start()) + 1


def test_the_shipped_content_is_clean_and_every_kind_is_counted(cli):
    result = cli("check", "--json").json()
    assert result["problems"] == []
    least = {"materials": 24, "reactions": 45, "families": 1, "catalysts": 120, "bosses": 24, "upgrades": 16}
    for kind, count in {**least, "beakers": 8, "decks": 8, "stakes": 8, "cards": 60}.items():
        assert result["counts"][kind] >= count


def test_content_from_a_windows_editor_checks_the_same(cli, data):
    for path in data.rglob("*.*"):
        path.write_text(path.read_text(encoding="utf-8"), encoding="utf-16", newline="\r\n")
    assert cli("check", "--data", data, "--json").out == cli("check", "--json").out


def test_a_lint_problem_is_listed_and_fails_the_check(cli, data):
    taken = re.search(r"density: \d+", (data / "materials.yaml").read_text(encoding="utf-8"))[0]
    line = edit(data / "materials.yaml", r"(?s)density: \d+(?!.*density: \d)", taken)
    problems = cli("check", "--data", data, "--json").json(1)["problems"]
    (problem,) = (problem for problem in problems if "density" in problem)
    assert problem.startswith(f"{data / 'materials.yaml'}:{line}: ")
    for_a_reader = cli("check", "--data", data)
    assert for_a_reader.status == 1
    assert problem in for_a_reader.out


MALFORMED = {
    "unknown material": ("reactions.yaml", r"\ba: \w+", "a: snad", 0, "unknown material 'snad'"),
    "repeated key": ("catalysts.yaml", r"\Z", "catalysts: []\n", 0, "the key 'catalysts' is repeated"),
    "over the size limit": ("bosses.yaml", r"\Z", "#" * MAX_FILE_BYTES, 0, "size limit"),
    "alias bomb": ("decks.yaml", r"\Z", ALIAS_BOMB, 5, "aliases expand to more than"),
}


@pytest.mark.parametrize("name", MALFORMED)
def test_a_malformed_data_file_gives_file_line_and_cause(cli, data, name):
    file, pattern, replacement, lines_below, cause = MALFORMED[name]
    line = edit(data / file, pattern, replacement) + lines_below
    message = cli("check", "--data", data, "--json").refusal()
    assert message.startswith(f"error: {data / file}:{line}: ")
    assert cause in message


def test_a_missing_folder_or_file_is_named(cli, data):
    assert "nonesuch: there is no such folder" in cli("check", "--data", data / "nonesuch").refusal()
    (data / "stakes.yaml").unlink()
    assert "stakes.yaml: cannot read the file" in cli("check", "--data", data).refusal()


def test_bench_prints_its_figures_alone_on_stdout(cli, monkeypatch):
    monkeypatch.setattr(bench, "run_bench", partial(bench.run_bench, rounds=1, repeats=1, dense_side=32))
    monkeypatch.setattr(shrine_mode, "bench", lambda content: {"shrine_tick_ms_2000": len(content.enemies)})
    assert list(cli("bench", "--mode", "Shrine", "--json").json()) == ["shrine_tick_ms_2000"]
    figures = cli("bench", "--json").json()
    assert all(figures[key] > 0 for key in ("pour_ms", "pour_speedup", "dense_speedup", "shrine_tick_ms_2000"))
