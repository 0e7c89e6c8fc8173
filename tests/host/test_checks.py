"""Reports each `check_` function of project/checks as a test. One run of the engine executes a whole module."""

import ast
import json
from functools import cache

import pytest
from tests.host.harness import FIXTURE, Project

pytestmark = pytest.mark.engine

CHECKS = [
    (path.stem, node.name)
    for path in sorted((FIXTURE / "checks").glob("*.py"))
    for node in ast.parse(path.read_text(encoding="utf-8")).body
    if isinstance(node, ast.FunctionDef) and node.name.startswith("check_")
]
MODULES = sorted({module for module, _ in CHECKS})
# These provoke the engine's own error messages on purpose.
NOISY_MODULES = {"exceptions", "whole_api"}


@pytest.fixture(scope="module")
def run_module(engine, tmp_path_factory):
    project = Project(engine, tmp_path_factory.mktemp("host") / "砂 project")

    @cache
    def run(module):
        report = project.folder / f"{module}.json"
        outcome = project.run("--verbose", "scenes/suite.tscn", "--", module, report.name, LANG="C", LC_ALL="C")
        return outcome, json.loads(report.read_text()) if report.exists() else {}

    return run


@pytest.mark.parametrize(("module", "check"), CHECKS)
def test_check(run_module, module, check):
    outcome, failures = run_module(module)
    assert check in failures, f"the engine stopped before this check:\n{outcome.log[-4000:]}"
    if failures[check]:
        pytest.fail(failures[check], pytrace=False)


@pytest.mark.parametrize("module", MODULES)
def test_the_engine_exits_cleanly(run_module, module):
    outcome, _ = run_module(module)
    assert outcome.status == 0, outcome.log[-4000:]
    for sign_of_a_leak in ("leaked", "Leaked", "Orphan", "unclaimed", "still in use"):
        assert sign_of_a_leak not in outcome.log
    if module not in NOISY_MODULES:
        assert outcome.complaints() == []
