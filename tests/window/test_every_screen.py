"""Every registered screen, at its fullest, in the pseudo-locale and in Japanese. See audit.py for what is checked."""

import pytest

from pour_decisions.content.pseudo_locale import PSEUDO_LANGUAGE

pytestmark = pytest.mark.engine


def test_all_text_is_translated_and_fits_and_a_gamepad_and_a_mouse_reach_every_control(open_window):
    window = open_window(draw=False, speed=0, lang=PSEUDO_LANGUAGE)
    window.settle("title")
    longer = window.call("audit.every_screen", True)
    window.call("inside.speak", "ja")
    japanese = window.call("audit.every_screen", False)
    assert {"title", "round", "shop", "settings", "pause"} <= set(longer) == set(window.call("staging.registered"))
    faults = [f"{name}: {fault}" for found in (longer, japanese) for name in found for fault in found[name]]
    assert not faults, "\n".join(faults)

    planted = "\n".join(window.call("audit.with_planted_faults"))
    for kind in (
        "the catalogue",
        "its box",
        "cut short",
        "no glyph",
        "out of reach",
        "does not show",
        "from the mouse",
    ):
        assert kind in planted
