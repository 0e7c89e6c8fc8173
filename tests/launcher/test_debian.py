"""The real apt-get, on sources and settings in a temporary folder."""

import pytest

from pour_decisions.launcher.debian import SUITE, DebianTesting, is_debian, machine_mirrors
from pour_decisions.launcher.engine import cached_engine
from pour_decisions.launcher.errors import SetupError

pytestmark = pytest.mark.skipif(not is_debian(), reason="needs Debian's apt")


@pytest.fixture
def apt_etc(tmp_path, monkeypatch):
    """Stands in for /etc/apt on a machine that has never run `apt-get update`."""
    etc = tmp_path / "etc"
    for name in ("apt.conf.d", "sources.list.d", "lists"):
        (etc / name).mkdir(parents=True)
    (etc / "config").write_text(f'Dir::Etc "{etc}"; Dir::State::lists "{etc}/lists"; Dir::Cache "{etc}";\n')
    monkeypatch.setenv("APT_CONFIG", str(etc / "config"))
    return etc


@pytest.fixture
def unsigned_mirror(tmp_path):
    suite = tmp_path / "mirror" / "dists" / SUITE
    suite.mkdir(parents=True)
    (suite / "Release").write_text(f"Codename: {SUITE}\nComponents: main\n")
    return (tmp_path / "mirror").as_uri()


def test_mirror_comes_from_the_machines_sources(apt_etc):
    (apt_etc / "sources.list").write_text(
        "deb file:/vendor nodistro main\ndeb file:/security stable-security main\ndeb file:/archive stable main\n"
    )
    assert machine_mirrors() == ["file:/archive/"]


def test_no_mirror_is_a_clear_error(apt_etc, tmp_path):
    with pytest.raises(SetupError, match="no Debian mirror"):
        cached_engine(DebianTesting(), tmp_path / "cache")


def test_unsigned_mirror_is_refused_and_leaves_nothing(apt_etc, unsigned_mirror, tmp_path):
    cache = tmp_path / "私の cache"
    with pytest.raises(SetupError, match="not signed"):
        cached_engine(DebianTesting(lambda: [unsigned_mirror]), cache)
    assert not any(path.is_dir() for path in cache.iterdir())


def test_systems_hooks_and_lists_are_left_alone(apt_etc, unsigned_mirror, tmp_path):
    (apt_etc / "apt.conf.d" / "hook").write_text(f'APT::Update::Pre-Invoke {{ "touch {tmp_path}/hooked"; }};\n')
    with pytest.raises(SetupError, match="not signed"):
        cached_engine(DebianTesting(lambda: [unsigned_mirror]), tmp_path / "cache")
    assert not (tmp_path / "hooked").exists()
    assert list((apt_etc / "lists").iterdir()) == []
