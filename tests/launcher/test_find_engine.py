import pytest

from pour_decisions.launcher import engine as finder
from pour_decisions.launcher.errors import SetupError


@pytest.fixture
def godot(make_program):
    return lambda name, version: make_program(name, f"print({version!r})")


@pytest.fixture(autouse=True)
def bare_machine(monkeypatch, tmp_path):
    monkeypatch.delenv("GODOT", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(finder, "cached_engine", lambda source, cache: "from the cache")


@pytest.mark.parametrize(
    ("printed", "version"),
    [
        ("4.6.3.stable.debian4.6.3+ds-2", (4, 6)),
        ("4.6.stable.official.89cea1439", (4, 6)),
        ("a wrapper's banner\n4.10.beta1.official", (4, 10)),
        ("Python 3.11.7", None),
        ("4.7.1", None),
    ],
)
def test_reads_the_version(godot, printed, version):
    assert finder.engine_version(godot("godot", printed)) == version


def test_variable_wins_over_path(godot, monkeypatch):
    godot("bin/godot", "4.7.stable")
    named = godot("私の engine/godot", "4.6.stable")
    monkeypatch.setenv("GODOT", str(named))
    assert finder.find_engine() == named


def test_relative_variable_becomes_absolute(godot, monkeypatch, tmp_path):
    named = godot("mine/godot", "4.6.stable")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GODOT", "mine/godot")
    assert finder.find_engine() == named


def test_old_engine_on_path_is_passed_over(godot):
    godot("bin/godot", "3.6.stable")
    assert finder.find_engine() == "from the cache"
    recent = godot("bin/godot4", "4.6.stable")
    assert finder.find_engine() == recent


@pytest.mark.parametrize(
    ("printed", "cause"), [("4.5.1.stable", "is Godot 4.5"), ("hello", "does not start"), (None, "does not exist")]
)
def test_bad_variable_is_an_error_and_not_a_fallback(godot, monkeypatch, tmp_path, printed, cause):
    if printed:
        godot("named", printed)
    monkeypatch.setenv("GODOT", str(tmp_path / "named"))
    with pytest.raises(SetupError, match=cause):
        finder.find_engine()


def test_cache_does_not_follow_the_players_data(player_home):
    assert not finder.cache_folder().is_relative_to(player_home)
