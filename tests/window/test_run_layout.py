"""Every screen of a run at its fullest, in text 35% longer than English."""

import pytest
from tests.window.saved_runs import WIDE_SEED, crowded_pack, crowded_victory, write_save

pytestmark = pytest.mark.engine

# Boxes that their contents must stay inside. A card's price and a halo stick out on purpose, but hold no long text.
FRAMES = ("Body", "Side", "Dialog", "Notes", "Bar", "Shelf")
SCROLLED = ("/Grid/", "/Scroll/")
OVERHANGING = ("/Price", "/Key")


def inside(inner, outer, slack=2):
    (x, y, width, height), (left, top, span, tall) = inner, outer
    return (
        x >= left - slack and y >= top - slack and x + width <= left + span + slack and y + height <= top + tall + slack
    )


def overlap(first, second, slack=3):
    (ax, ay, aw, ah), (bx, by, bw, bh) = first, second
    return min(ax + aw, bx + bw) - max(ax, bx) > slack and min(ay + ah, by + bh) - max(ay, by) > slack


def faults(view, layer):
    """What is wrong with the text under the control named `layer`."""
    boxes = {control.path: control.box for control in view.controls}
    texts = [c for c in view.controls if c.text and f"/{layer}/" in c.path and "/Logo/" not in c.path]
    assert texts
    # The rack cuts a long effect short and gives the rest in a tooltip; a seed may be of any length.
    found = [("cut", c.path) for c in texts if c.cut and "/Rack/" not in c.path and not c.path.endswith("/Seed")]
    found += [("small", c.path) for c in texts if c.font_size < 13]
    fixed = [c for c in texts if not any(part in c.path for part in SCROLLED) and not c.path.endswith(OVERHANGING)]
    for index, control in enumerate(fixed):
        frames = [box for path, box in boxes.items() if control.path.startswith(f"{path}/") and path.endswith(FRAMES)]
        if not all(inside(control.box, frame) for frame in (*frames, (0, 0, 1280, 720))):
            found.append(("outside", control.path))
        found += [("overlap", control.path, other.path) for other in fixed[:index] if overlap(control.box, other.box)]
    return found


def assert_fits(window, screen, layer):
    """Looks until nothing moves any more."""
    was, now = None, window.settle(screen)
    while was is None or was.controls != now.controls:
        was, now = now, window.look()
    assert faults(now, layer) == []
    assert now.focus is not None and f"/{layer}/" in now.focus.path
    return now


def test_a_crowded_endless_run_fits_from_the_title_to_its_defeat(open_window):
    game = write_save(crowded_pack, WIDE_SEED, deck="galvanist", stake="8")
    window = open_window(draw=False, stretch_text=0.35, speed=0)
    window.settle("title")
    window.keys("Return")
    view = assert_fits(window, "pack", "PackScreen")
    assert "Choice5" in view and "Catalyst7" in view
    window.click("Skip")
    view = assert_fits(window, "shop", "ShopScreen")
    assert "Object4" in view and "Good3" in view
    assert view["NextTarget"].text == str(game.outlook(game.state.round_index + 1).target)

    window.click("Remove")
    window.until(lambda view: "Vial45" in view)
    assert_fits(window, "shop", "Picker")
    window.keys("Escape", "Escape")
    assert assert_fits(window, "pause", "PauseScreen")["Seed"].text == WIDE_SEED
    window.keys("Escape", "v")
    window.until(lambda view: "Vial45" in view)
    assert_fits(window, "deck", "DeckScreen")
    window.keys("Escape")

    window.click("Leave")
    assert len(assert_fits(window, "preview", "PreviewScreen").all("Words/Rule")) == 2
    window.keys("Return")
    while window.settle().screen != "defeat":
        window.keys("1", "space")
    view = assert_fits(window, "defeat", "DefeatScreen")
    assert any(words.startswith("Endless is over") for words in view.texts)
    window.click("NewRun")
    assert_fits(window, "new_run", "NewRunScreen")


def test_a_victory_fits_and_leads_to_endless_and_a_breakthrough(open_window):
    write_save(crowded_victory, WIDE_SEED, deck="galvanist", stake="3")
    window = open_window(draw=False, stretch_text=0.35, speed=0)
    window.settle("title")
    window.keys("Return")
    view = assert_fits(window, "victory", "VictoryScreen")
    assert view["BestPour"].text == "1.23e456"
    assert "Lead" in view["Stake/Text"].text
    window.keys("Return")
    assert_fits(window, "cash_out", "CashOutScreen")
    window.keys("Return")
    view = assert_fits(window, "pack", "PackScreen")
    assert view["Choice1/Body/Lines/Words/Footer/Verb"].text.startswith("No free slot")

    window.click("Catalyst2")
    window.click("Sell")
    window.settle()
    window.click("Choice1")
    assert window.settle("shop").actions[-4:] == ["endless", "collect", "sell 1", "pick 0"]
