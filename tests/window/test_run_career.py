"""A new player's first sitting, with a gamepad alone: from the tutorial to an unlock, and through the records."""

import pytest
from tests.career.kit import CONTENT, KEEPER, LAB

from pour_decisions.content.text import name_of
from pour_decisions.storage.player import Player

pytestmark = pytest.mark.engine


def inside(window, expression):
    return window.call("inside.evaluate", expression)


def press(window, name, *directions):
    """Steers to a control, and presses it."""
    window.pad(*directions)
    view = window.until(lambda view: not view.busy and not view[name].disabled)
    assert view.focus == view[name]
    window.pad("a")


def finish_round(window, won):
    """The tuning decides nothing: the target is moved, and then one real pour is made."""
    window.settle("round")
    played = "shell.current.game.state.current_round"
    inside(window, f"setattr({played}, 'pours_left', 1), setattr({played}, 'target', {played}.target * 1e30)")
    if won:
        inside(window, f"setattr({played}, 'score', {played}.target)")
    inside(window, "shell.act(shell.mode.parse_action('pour 0 48'))")


def play_the_first_ante(window):
    press(window, "NewRun")
    for lesson in CONTENT.tutorial.lessons:
        window.settle("round")
        assert inside(window, f"shell.act(shell.mode.parse_action('pour 0 {lesson.x}'))")
    window.until(lambda view: name_of("achievement", "it_works") in view.texts)
    assert window.settle("cash_out").focus.path.endswith("/Collect")
    inside(window, "setattr(shell.current.game.state, 'money', 20)")
    for is_boss_next in (False, True):
        window.pad("a")
        view = window.settle("shop")
        assert ("Pointer" in view) == any(words.endswith(" catalyst") for words in view.texts)
        window.pad("a")
        assert ("Pointer" in window.settle("preview")) == is_boss_next
        window.pad("a")
        finish_round(window, won=not is_boss_next)
        window.settle("unlock" if is_boss_next else "cash_out")


def test_a_first_sitting(open_window):
    window = open_window(draw=False, speed=0)
    assert "Research" not in window.settle("title")
    play_the_first_ante(window)
    first = next(iter(CONTENT.unlocks))
    assert window.look()["Dialog/Lines/Name"].text == name_of("unlock", first)
    view = window.until(lambda view: view.screen == "defeat" or window.pad("a"))
    assert "Trials +" in view["Deeds"].text and view["Headline"].text

    press(window, "ToTitle", "left", "left", "left")
    assert "CodexNew" in window.settle("title")
    press(window, "Codex", *["down"] * 6)
    view = window.settle("codex")
    chosen = CONTENT.chemistry.reactions[int(view.focus.path.rpartition("Entry")[2]) - 1]
    assert view["Showcase/Name"].text == f"{name_of('material', chosen.a)} + {name_of('material', chosen.b)}"
    assert f"{view.focus.path}/Body/New" in [control.path for control in view.controls]
    window.pad("lb")
    window.until(
        lambda view: view["Showcase/Name"].text == name_of("unlock", first) and f"Entry{len(CONTENT.unlocks)}" in view
    )
    window.pad("down", "down")
    window.until(lambda view: "more research" in view["Showcase/Note"].text)
    window.pad("b")

    window.settle("title")
    press(window, "History", "right", "right")
    assert window.settle("history")["Run1/Body/Row/Words/Outcome"].text == "Lost"
    window.pad("b")
    window.settle("title")
    press(window, "Achievements", "left")
    window.settle("achievements")
    press(window, "UnlockAll", "right", "right", *["down"] * (len(KEEPER.achievements) // 3 + 1))
    assert window.settle("confirm").focus.path.endswith("/Keep")
    window.pad("b")
    press(window, "UnlockAll")
    assert not inside(window, "shell.player.career(shell.mode).everything_unlocked")
    window.until(lambda view: "Proceed" in view and not view["Proceed"].disabled)
    press(window, "Proceed", "right")
    window.until(lambda view: view.screen == "achievements" and "UnlockAll" not in view)

    assert window.close() == 0
    with Player() as player:
        career = player.career(LAB)
    assert career.everything_unlocked and career.has("hint", "boss")
    assert "reaction" not in career.unread and "material" in career.unread
    assert not any(career.uncelebrated().values()) and KEEPER.unrevealed(career) == []


def test_a_past_run_can_be_watched_for_nothing_and_played_again(open_window):
    with Player() as player:
        run = player.start_run(LAB, "[b]PAST")
        for action in ("start", "pour 0 48"):
            run.apply(LAB.parse_action(action))
        player.start_run(LAB, "CURRENT").apply(LAB.parse_action("start"))
        before = player.career(LAB).model_dump()
    window = open_window(draw=False, speed=0)
    window.settle("title")
    window.click("History")
    assert window.settle("history")["Run1/Body/Row/When/Seed"].text == "[B]PAST"
    window.click("Watch")
    assert window.until(lambda view: view.screen == "history" and view.actions).hash == run.game.hash()
    assert inside(window, f"shell.player.career(shell.mode).model_dump() == {before!r}")

    window.settle("history")
    window.click("Again", times=2)
    window.until(lambda view: "Proceed" in view and not view["Proceed"].disabled)
    window.click("Proceed")
    assert window.settle("preview").hash == LAB.new_game("[b]PAST", run.recording.options).hash()
