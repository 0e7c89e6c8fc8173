import pytest
from tests.host.harness import Project


@pytest.fixture
def project(engine, tmp_path):
    return Project(engine, tmp_path / "砂 project")
