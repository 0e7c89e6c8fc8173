"""The tutorial on the round screen, and what a pour shows and sounds under each comfort setting."""

import pytest
from tests.window.round_kit import resume, save_round

from pour_decisions.content.loading import load_content
from pour_decisions.lab.actions import Pour

pytestmark = pytest.mark.engine


def ticks(view):
    return sum("/Steps/" in control.path for control in view.all("Done"))


def test_a_loaded_tutorial_leads_to_its_target_replays_old_pours_and_can_be_skipped(open_window):
    tutorial = load_content().tutorial
    twin = save_round(tutorial.seed, {"tutorial": "yes"}, actions=[Pour(0, tutorial.lessons[0].x)])
    window = resume(open_window, speed=4, draw=False)
    view = window.until(lambda view: view["Board/Frame"].centre == pytest.approx(view["Vial1"].centre, abs=2))
    assert ticks(view) == 1 and "Rack" not in view

    window.click("Past1")
    window.until(lambda view: view.screen == "pours" and not view["SaveGif"].disabled)
    window.click("Close")
    window.settle("round")

    window.click("Vial1")
    window.move(*view["Stage"].centre)
    assert "Guide/Ghost" in window.look()
    window.move(view["Stage"].box[0] + 4 * twin.lesson.x + 2, view["Bullseye"].centre[1])
    assert "Guide/Ghost" not in window.look(), "it gives way once the aim is on the target"
    window.click()
    twin.apply(Pour(0, twin.lesson.x))
    view = window.settle()
    assert (view.hash, ticks(view)) == (twin.hash(), 2)
    assert {"Fire", "Oil", "Chain", "Mult"} <= set(window.look().texts)
    window.hover("Past1")
    assert window.look()["Total"].text == f"= {twin.state.current_round.history[0].tally.score}"

    window.keys("Left")
    assert window.look().focus.path.endswith("AimArea")
    window.keys("Escape")
    window.until(lambda view: view.focus.path.endswith("Vial1"))
    window.keys("Up")
    assert window.look().focus.path.endswith("Skip")
    window.keys("Return")
    window.until(lambda view: view.screen == "preview")
    assert window.call("inside.evaluate", "shell.game.state.tutorial") is False


def test_a_pour_is_seen_and_heard_and_reduced_motion_stills_it(open_window):
    def raise_the_target(game):
        game.state.round_index = 21

    twin = save_round("SHOW", arrange=raise_the_target)
    window = resume(open_window, speed=4, draw=False)
    known = set()
    for still in (False, True):
        window.call("inside.change_settings", {"reduced_motion": still})
        pours = (Pour(slot, x) for slot in range(len(twin.hand)) for x in range(8, 90, 8))
        pour = max(pours, key=lambda pour: len(twin.try_pour(pour).steps))
        record = twin.apply(pour)[0].record
        assert record.families
        seen = window.call("round_jobs.watch_pour", pour.slot, pour.x)
        assert (seen["shook"], seen["sparked"]) == (not still, not still)
        assert seen["popups"] == len(record.families)
        assert seen["discoveries"] == min(len(record.reactions.keys() - known), 16)
        assert set(seen["sounds"]) >= {"score", "deal", *(f"reaction.{entry.family}" for entry in record.families)}
        known |= record.reactions.keys()
