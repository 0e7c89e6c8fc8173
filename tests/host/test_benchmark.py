import pytest
from tests.host.benchmark import ROWS, measure


@pytest.mark.engine
def test_the_benchmark_measures_every_row_in_both_languages(project):
    expected = {f"{language} {row}" for language in ("Python", "GDScript") for row in ROWS}
    assert expected <= measure(project, rounds=1).keys()
