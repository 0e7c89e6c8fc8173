"""The Shrine's menus with real input, in one sitting from the title."""

import re

import pytest

from pour_decisions.content.pseudo_locale import PSEUDO_LANGUAGE
from pour_decisions.modes import get_mode

pytestmark = pytest.mark.engine

CONTENT = get_mode("shrine").content


@pytest.fixture(scope="module", autouse=True)
def compiled():
    """Once here, and not inside a window that is being waited for."""
    get_mode("shrine").warm_up()


def state(window, field):
    """After all input so far has been acted on."""
    window.until(lambda view: not window.call("inside.evaluate", "shell.director.sending"))
    return window.call("inside.evaluate", f"shell.game.state.{field}")


def show(window, overlay):
    window.call("shrine_menus_jobs.show", overlay)
    window.call("shrine_menus_jobs.until_listening")


def confirm(window):
    window.until(lambda view: view.screen == "confirm" and not view["Proceed"].disabled)
    window.click("Proceed")


def buy_an_upgrade(window):
    window.call("shrine_menus_jobs.grant_points", 1000)
    window.click("Upgrades")
    window.move(*window.settle("shrine_upgrades").focus.centre)
    window.call("shrine_menus_jobs.stop_the_clerks_clock", True)
    window.click(times=2)
    cost = next(iter(CONTENT.upgrades.values())).costs[0]
    window.until(lambda view: view["Points"].text != "1,000")
    assert window.look()["Points"].text == str(1000 - cost)
    window.call("shrine_menus_jobs.stop_the_clerks_clock", False)
    window.keys("Escape")
    assert window.settle("shrine").focus.path.endswith("/Upgrades")


def start_with_a_seed(window):
    window.click("Buttons/Seed")
    window.keys("4", "2", "Return", "Return")
    window.settle("shrine_field")
    assert state(window, "seed") == "42"
    assert state(window, "upgrades") == {next(iter(CONTENT.upgrades)): 1}


def hire_and_weaken_with_a_gamepad(window):
    window.call("shrine_jobs.send", "work wall 36,32")
    show(window, "shrine_troops")
    window.pad("a")
    assert state(window, "squads.__len__()") == 1
    window.pad("right", "a")
    assert state(window, "escorts") == [next(iter(CONTENT.battle.troops))]
    window.click("More")
    assert state(window, "squads[0].fall_back_percent") == CONTENT.rules.army.fall_back_percent + 10
    window.click("Dismiss")
    assert state(window, "squads") == []
    assert window.until(lambda view: view.focus).screen == "shrine_troops"
    show(window, "shrine_weakening")
    window.pad("right", "a")
    assert sorted(state(window, "weakening").values()) == [0, 0, 0, 1]
    window.pad("b", "start")
    window.settle("shrine_pause")
    window.click("ToMenu")
    assert window.settle("shrine").focus.path.endswith("/Continue")


def mend_an_edited_save(window, save):
    sound = save.read_text(encoding="utf-8")
    spoilt = sound.replace("kind: shrine", "kind: casino", 1)
    line = next(number for number, words in enumerate(spoilt.splitlines(), 1) if "casino" in words)
    save.write_text(spoilt, encoding="utf-8")
    window.click("Continue")
    view = window.until(lambda view: "Retry" in view and not view.busy)
    assert view["Place"].text == f"shrine.yaml, line {line}" and "casino" in view["Cause"].text
    assert "Continue" not in view
    window.click("NewRun")
    window.settle("confirm")
    window.keys("Return")
    window.settle("shrine")
    assert save.read_text(encoding="utf-8") == spoilt
    save.write_text(sound, encoding="utf-8")
    window.click("Retry")
    assert "Retry" not in window.until(lambda view: "Continue" in view and not view.busy)


def replace_the_run_and_give_up(window):
    window.call("shrine_menus_jobs.credit_the_saved_run", 7)
    window.click("NewRun")
    confirm(window)
    window.settle("shrine_field")
    assert state(window, "seed") != "42"
    assert window.call("inside.evaluate", "shell.player.career(shell.mode).total('points')") == 1007
    window.call("shrine_menus_jobs.show", "shrine_pause")
    window.click("GiveUp")
    confirm(window)
    assert window.settle("shrine_defeat")["Cause"].text == "You gave up"


def choose_a_skill(window):
    window.call("shrine_menus_jobs.enter_crowded", 3, True)
    show(window, "shrine_skills")
    held, offer = state(window, "skills"), state(window, "offer")
    window.keys("Right", "Return")
    assert state(window, "skills") == [*held, offer[1]]


def test_a_sitting_from_upgrades_through_an_edited_save_to_giving_up(open_window, player_home):
    window = open_window(draw=False, speed=0)
    window.settle("title")
    window.click("Shrine")
    assert "Continue" not in window.settle("shrine")
    buy_an_upgrade(window)
    start_with_a_seed(window)
    hire_and_weaken_with_a_gamepad(window)
    mend_an_edited_save(window, player_home / "saves" / "shrine.yaml")
    replace_the_run_and_give_up(window)
    choose_a_skill(window)


@pytest.mark.long
def test_the_menus_fit_and_can_be_reached_in_their_other_states(open_window, player_home):
    window = open_window(draw=False, speed=0)
    window.settle("title")
    faults = []
    (player_home / "saves").mkdir(exist_ok=True)
    for language, with_focus in ((PSEUDO_LANGUAGE, True), ("ja", False)):
        window.call("inside.speak", language)
        window.call("shrine_menus_jobs.enter_crowded", 3, True)
        faults += window.call("shrine_menus_jobs.faults_of", with_focus, "troops", "timeline", "skills", "report")
        window.call("shrine_menus_jobs.enter_crowded", 12)
        faults += window.call("shrine_menus_jobs.faults_of", with_focus, "weakening", "skills")
        (player_home / "saves" / "shrine.yaml").write_text("format: [save", encoding="utf-8")
        assert "Retry" in window.open("shrine")
        found = window.call("audit.this_screen", with_focus)
        # The cause of a file's error is in English only.
        faults += [fault for fault in found if not re.match("outside the catalogue.*/(Cause|Place) ", fault)]
    assert not faults, "\n".join(faults)
