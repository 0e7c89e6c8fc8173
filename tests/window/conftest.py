import pytest
from tests.window.driver import Window

from pour_decisions.sand.warmup import warm_up


@pytest.fixture
def open_window(engine, xvfb_display, tmp_path):
    """Starts the game with PlayOptions' keywords. The test fails if the engine logged any error."""
    # Compiled once here, and not inside a window that is being waited for.
    warm_up()
    windows = []

    def start(**options):
        windows.append(Window(engine, xvfb_display, tmp_path / f"window{len(windows)}", **options))
        return windows[-1]

    yield start
    for window in windows:
        window.kill()
    for window in windows:
        assert not window.errors(), window.log()
