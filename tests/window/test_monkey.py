"""Random input in the real window. docs/screens.md describes the method; the monkey itself is in monkey/."""

import pytest

from pour_decisions.core.game import warm_up_mode
from pour_decisions.modes import get_mode

pytestmark = pytest.mark.engine

# Each outing starts from the mode's menu, from the save, or after that many of a bot's actions.
SHORT = {"lab": ["menu", 5], "circuit": [12, "menu"], "shrine": ["menu", "saved"]}
FULL = {
    "lab": ["menu", 5, "saved", 22, 11, "saved", 45],
    "circuit": ["menu", 40, "saved", 120, 80, "saved", 250],
    "shrine": ["menu", 10, "saved", "menu", 120, "saved", 0],
}


@pytest.fixture
def window(open_window):
    warm_up_mode(get_mode("shrine"), lambda share: None)
    # Not strict, so that the monkey outlives an error and can say what led to it. It reads the log itself.
    window = open_window(draw=False, strict=False, speed=0, engine_flags=("--fixed-fps", "15"))
    window.settle("title")
    window.call("monkey.outings.load_every_mode")
    return window
