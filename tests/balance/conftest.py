import pytest
from tests.balance.variants import small_data
from tests.cli.conftest import cli  # noqa: F401

from pour_decisions.balance.journal import prepare_folder
from pour_decisions.balance.lab.study import LabStudy
from pour_decisions.balance.runner import Runner
from pour_decisions.balance.workers import Workers


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    """A small copy of data/ that no test may change."""
    return small_data(tmp_path_factory.mktemp("small") / "data")


@pytest.fixture(scope="session")
def study(small):
    return LabStudy.load(small)


@pytest.fixture
def runner(tmp_path):
    return Runner(Workers(), prepare_folder(tmp_path / "out"))
