"""Settings, gamepads, window sizes, observers and errors, in the real window."""

import pytest
from tests.window.driver import RIGHT
from tests.window.saved_runs import write_save

from pour_decisions.content.text import text_in
from pour_decisions.modes import get_mode
from pour_decisions.storage.claim import claim_folder
from pour_decisions.storage.player import Player
from pour_decisions.storage.replays import write_replay
from pour_decisions.storage.settings import read_settings

pytestmark = pytest.mark.engine


def steer_to(window, name):
    """Moves the focus with the left stick, always along the axis on which the control is further away."""
    for _ in range(25):
        view = window.look()
        if view.focus.path == view[name].path:
            return
        (x, y), (goal_x, goal_y) = view.focus.centre, view[name].centre
        window.pad(("ls_up", "ls_down")[goal_y > y] if abs(goal_y - y) > 20 else ("ls_left", "ls_right")[goal_x > x])
    pytest.fail(f"the stick does not lead to {name}")


def choose(window, name, screen):
    steer_to(window, name)
    window.pad("a")
    return window.settle(screen)


def test_a_gamepad_alone_types_a_seed_rebinds_a_button_pours_and_changes_the_language(open_window, player_home):
    window = open_window(draw=False, speed=0)
    window.open("new_run")
    choose(window, "Row/Seed", "keyboard")
    window.pad("a", "right", "a", "a", "x", "y", "up", "a", "start")
    window.settle("new_run")
    choose(window, "Begin", "preview")
    assert window.call("inside.evaluate", "shell.game.state.seed") == "QW 2"
    window.pad("a")
    window.settle("round")

    window.pad("start")
    choose(window, "Lines/Settings", "settings")
    steer_to(window, "MasterVolume")
    window.call("inside.set_pad", "ls_left", True)
    window.until(lambda view: view["MasterVolumeValue"].text == "0%")
    window.call("inside.set_pad", "ls_left", False)
    window.pad("right", "ls_right", "rb")
    choose(window, "pour/Pad", "settings")
    window.pad("rt")
    view = window.look()
    assert (view["pour/Pad"].text, view["show_history/Pad"].text) == ("RT", "—")
    assert "now has none" in view["Help"].text
    window.pad("lb", "right", "right")
    assert window.look()["Top/Heading"].text == text_in("ja", "Settings")
    window.pad("b")
    assert window.settle("pause")["Resume"].text == text_in("ja", "Resume")
    window.pad("b")
    view = window.settle("round")
    assert view.hash and text_in("ja", "Pick a vial") in view.texts

    window.pad("a", "ls_left", "a")
    assert window.settle().actions == ["start"]
    window.pad("rt")
    assert window.settle().actions[-1].startswith("pour")
    assert window.close() == 0
    stored = read_settings(player_home / "settings.yaml")
    assert (stored.master_volume, stored.language, stored.buttons["pour"]) == (10, "ja", ("rt",))


def test_the_systems_language_keys_the_mouse_and_every_window_shape(open_window, player_home, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, "ja_JP.UTF-8")
    (player_home / "settings.yaml").write_text("format: settings\nversion: 1\nspeed: 3\n")
    window = open_window(draw=False, speed=0)
    assert text_in("ja", "Settings") in window.settle("title").texts
    assert (player_home / "settings.damaged-1.yaml").exists()
    window.until(lambda view: any("settings.damaged-1.yaml" in words for words in view.texts))

    window.click("Settings")
    window.settle("settings")
    window.click("Language/More")
    window.click("ReducedMotion")
    assert window.look()["ReducedMotion"].text == "On"
    window.click("ControlsTab")
    window.click("aim_left/Key2")
    window.keys("Tab")
    assert "cannot be used" in window.look()["Help"].text
    window.keys("shift+j")
    window.click("aim_right/Key2", RIGHT)
    view = window.look()
    assert (view["aim_left/Key2"].text, view["aim_right/Key2"].text) == ("Shift+J", "—")
    window.click("Reset", times=2)
    assert window.look()["aim_left/Key2"].text == "A"
    window.click("GeneralTab")

    for width, height in ((3840, 2160), (1920, 1200), (3440, 1440), (1280, 720)):
        window.call("inside.resize", width, height)
        fit, dialogs = min(width / 1280, height / 720), []
        for percent in (70, 100, 130):
            window.call("inside.change_settings", {"ui_scale": percent})
            size = fit * min(percent / 100, 1)
            centred = [(width - 1280 * size) / 2, (height - 720 * size) / 2, 1280 * size, 720 * size]
            assert window.call("inside.pixels_of", "Screens") == pytest.approx(centred, abs=4)
            x, y, across, down = window.call("inside.pixels_of", "Room")
            assert x <= 0 and y <= 0 and x + across >= width and y + down >= height
            x, y, across, down = window.call("inside.pixels_of", "SettingsScreen", "Dialog")
            assert x >= 0 and y >= 0 and x + across <= width and y + down <= height
            dialogs.append(down)
        assert dialogs[0] < 0.75 * dialogs[1] and dialogs[2] > 1.1 * dialogs[1]


def test_an_error_is_shown_and_logged_and_the_run_goes_on_from_its_autosave(open_window, player_home):
    write_save(lambda game: None)
    window = open_window(draw=False, speed=0, strict=False)
    window.settle("title")
    window.click("Continue")
    window.settle("preview")
    window.keys("Return")
    saved, log = window.settle("round").hash, player_home / "logs" / "errors.log"

    for fault, way_out in (("break_the_rules", "Reload"), ("break_each_frame", "Reload"), ("break_the_rules", "Quit")):
        window.call(f"inside.{fault}")
        if fault == "break_the_rules":
            window.keys("1", "space")
        assert window.settle("fault")["Path"].text == str(log)
        window.keys("Escape")
        window.click(f"Row/{way_out}")
        if way_out == "Reload":
            window.settle("title")
            window.click("Continue")
            assert window.settle("round").hash == saved
    assert window.wait_for_exit() == 1
    assert log.read_text().count("ZeroDivisionError: planted") == 2
    assert log.read_text().count("screen round, seed 'SAVED', 1 actions") == 3

    window = open_window(draw=False, speed=0)
    window.settle("title")
    window.call("inside.keep_diary")
    window.click("Continue")
    assert window.settle("round").hash == saved
    assert_observers_hear_a_run_and_its_replay(window, player_home)


def assert_observers_hear_a_run_and_its_replay(window, home):
    window.keys("1", "x", "s")
    swap = window.settle("round").actions[-1]
    window.keys("Escape")
    window.click("ToTitle")
    window.settle("title")
    heard = ["screen_shown round", f"action_applied {swap}", f"action_shown {swap}", "run_left", "screen_shown title"]
    assert window.call("inside.read_diary") == ["run_started", *heard]

    with Player() as player:
        write_replay(home / "watched.yaml", player.saved_run(get_mode("lab")).recording)
    window.call("inside.watch", str(home / "watched.yaml"))
    window.settle("title")
    opening = ["run_started", "screen_shown preview", "action_applied start", "action_shown start"]
    assert window.call("inside.read_diary") == [*opening, *heard]
    window.call("inside.watch", str(home / "absent.yaml"))
    window.until(lambda view: any("cannot be played" in words for words in view.texts))
    assert window.call("inside.evaluate", "shell.watching") is False


def test_a_second_copy_says_so_and_leaves_the_save_alone(open_window, player_home):
    with claim_folder(player_home):
        with Player() as player:
            player.start_run(get_mode("lab"), "FIRST")
        before = (player_home / "saves" / "lab.yaml").read_bytes()
        window = open_window(draw=False, seed="second")
        window.until(lambda view: any("already open in another window" in words for words in view.texts))
        assert window.close() == 2
    assert (player_home / "saves" / "lab.yaml").read_bytes() == before
