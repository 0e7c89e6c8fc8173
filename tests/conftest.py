"""Fixtures for every test. Only `engine` and `xvfb_display` need anything beyond pip."""

import os
import shutil
import subprocess

import pytest
from hypothesis import settings

settings.register_profile("repeatable", derandomize=True, deadline=None)
settings.load_profile("repeatable")


@pytest.fixture(scope="session", autouse=True)
def _session_home(tmp_path_factory):
    """Shields the player's data from fixtures that outlive one test."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("POUR_DECISIONS_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def player_home(tmp_path_factory, monkeypatch):
    """An empty folder for the player's data, new for each test."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("POUR_DECISIONS_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def engine():
    """The Godot binary, with the addon built and the assets imported. Parallel workers take turns."""
    from pour_decisions.launcher.start import prepare_project

    return prepare_project()


@pytest.fixture(scope="session")
def xvfb_display(tmp_path_factory):
    """The name of a private 1280 x 720 X display, such as ":3"."""
    if shutil.which("Xvfb") is None:
        pytest.fail("Xvfb is missing; `./run test` names the command that installs it", pytrace=False)
    log = tmp_path_factory.mktemp("xvfb") / "log"
    read_end, write_end = os.pipe()
    # Without -noreset the server restarts when its last client leaves, and refuses the next one meanwhile.
    command = ["Xvfb", "-displayfd", str(write_end), "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with log.open("wb") as output:
        server = subprocess.Popen(command, pass_fds=[write_end], stdout=output, stderr=output)
    os.close(write_end)
    try:
        with os.fdopen(read_end) as announcement:
            number = announcement.readline().strip()
        if not number:
            pytest.fail(f"Xvfb did not start:\n{log.read_text(errors='replace')}", pytrace=False)
        yield f":{number}"
    finally:
        server.terminate()
        server.wait()
