"""The Shrine's field under a real mouse and keyboard and an injected gamepad, and under a bot."""

import pytest
from tests.window.driver import LEFT, RIGHT
from tests.window.test_watching import watch_headless

from pour_decisions.core.game import play_out
from pour_decisions.modes import get_mode
from pour_decisions.shrine.battle.warmup import warm_up

pytestmark = pytest.mark.engine


@pytest.fixture(autouse=True)
def compiled():
    warm_up(lambda *progress: None)


class Field:
    def __init__(self, window):
        self.window = window
        self.heard = 0

    def pixel(self, x, y):
        return self.window.call("shrine_jobs.pixel_of", x, y)

    def hold(self, key):
        self.window.xdotool("keydown", key)
        self.window.look()

    def actions(self):
        """Those recorded since the last call, without the ticks of a defence's orders or its plain advances."""
        self.window.look()
        recorded = self.window.call("shrine_jobs.recorded")
        new, self.heard = recorded[self.heard :], len(recorded)
        words = (line.split() for line in new if not line.startswith("advance"))
        return [" ".join(line[2:] if line[0] == "at" else line[:1] if line[0] == "pause" else line) for line in words]


def test_a_toast_keeps_below_a_hint_and_goes_back_up_without_one(open_window):
    window = open_window(draw=False, speed=0, engine_flags=("--max-fps", "60"))
    window.settle("title")
    window.call("shrine_jobs.begin", "field")
    window.settle("shrine_field")
    window.call("shrine_jobs.toast", "No labour is left. " * 4)
    view = window.look()
    _, top, _, height = view["Top/Hint"].box
    assert view["Toast"].box[1] >= top + height
    window.open("title")
    window.call("shrine_jobs.toast", "No labour is left. " * 4)
    assert window.look()["Toast"].box[1] < top + height / 2


def test_each_device_builds_and_fights_and_the_defence_survives_leaving(open_window):
    window = open_window(draw=False, speed=0, engine_flags=("--max-fps", "60"))
    window.settle("title")
    window.call("shrine_jobs.begin", "field")
    view, field = window.settle("shrine_field"), Field(window)
    assert "red arrows" in view["HintWords"].text

    # With nothing built, Defend asks first.
    window.keys("g")
    window.settle("confirm")
    window.keys("Escape")
    window.settle("shrine_field")

    # Keys alone. The cursor starts four tiles north of the shrine's middle.
    field.hold("space")
    window.keys("Right", "d")
    assert window.look()["QuoteWords"].text == str(3 * get_mode("shrine").content.buildings["wall"].cost)
    window.xdotool("keyup", "space")
    assert field.actions() == ["work wall 32,28 33,28 34,28"]
    window.keys("z", "Tab")
    assert field.actions() == ["undo"]
    assert window.look().focus.path.endswith("/wall")

    # A gamepad alone.
    window.pad("b", "rb", "rb", "down", "right", "a")
    assert field.actions() == ["work tower 35,29"]

    # A mouse alone. A right click drops a drag, and the shrine takes no wall.
    window.click("wall")
    window.drag(field.pixel(28, 29), field.pixel(28, 31))
    assert field.actions() == ["work wall 28,29 28,30 28,31"]
    window.move(*field.pixel(27, 29))
    window.xdotool("mousedown", LEFT, "click", RIGHT, "mouseup", LEFT)
    window.move(*field.pixel(32, 32))
    window.click()
    assert field.actions() == []
    window.call("shrine_jobs.send", "hire bow")
    window.click("Squad1")
    window.move(*field.pixel(29, 30))
    window.click()
    assert field.actions() == ["hire bow", "post 0 29 30"]

    # A double click starts one defence, at the usual speed.
    window.settle()
    window.call("shrine_jobs.stop_the_clock")
    window.click("Start", times=2)
    window.until(lambda view: "Halt" in view and not view.busy)
    assert window.call("shrine_jobs.status")["speed"] == 1
    window.click("Halt")
    window.move(*field.pixel(36, 35))
    window.click()
    window.click(button=RIGHT)
    window.click("Squad1")
    window.move(*field.pixel(35, 29))
    window.click()
    assert field.actions() == ["start", "pause", "throw water 36 35", "goto 36 35", "move 0 35 29"]

    window.keys("2", "space", "p")
    field.hold("a")
    window.call("shrine_jobs.let_pass", 1)
    window.xdotool("keyup", "a")
    assert field.actions() == ["throw sand 35 29", "steer -100 0", "steer 0 0"]
    window.pad("x", "a", "lb", "a", "r3", "r3")
    assert [action.split()[0] for action in field.actions()] == ["move", "throw"]
    assert window.call("shrine_jobs.status")["speed"] == 4

    # Losing the focus stops and saves it; what was drawn is what was recorded; and it comes back stopped.
    window.call("shrine_jobs.let_pass", 1)
    window.call("shrine_jobs.lose_focus")
    assert field.actions() == ["pause"]
    left = window.call("shrine_jobs.status")
    assert left["halted"] and left["live"] == left["recorded"]
    window.call("shrine_jobs.leave_and_continue")
    assert "Halted" in window.settle("shrine_field")
    assert window.call("shrine_jobs.status")["live"] == left["live"]

    window.call("shrine_jobs.mix_mud")
    view = window.look()
    assert view["TallyRow/Words"].text == "Soak" and any(words.startswith("Soak ×") for words in view.texts)

    assert set(window.call("shrine_jobs.fight_to_the_end")) == {True}
    assert window.settle().screen in ("shrine_report", "shrine_defeat")

    # Victory asks first.
    window.open("shrine_field")
    window.click("Victory")
    window.until(lambda view: view.screen == "confirm" and not view["Proceed"].disabled and not view.busy)
    window.click("Proceed")
    window.settle("shrine_victory")

    # A replay is shown at its own pace, and ends on its hash.
    shown = window.call("shrine_jobs.watch_a_short_replay")
    assert shown["hash"] == shown["expected"] and shown["ticks_seen"] > 5


@pytest.mark.parametrize("rounds", [1, pytest.param(None, marks=pytest.mark.long)])
def test_a_bot_run_through_the_scenes_matches_simulate(engine, tmp_path, rounds):
    mode = get_mode("shrine")
    game = mode.new_game("field")
    list(play_out(mode.new_bot("greedy", "field"), game, rounds))
    result = watch_headless(engine, tmp_path, mode="shrine", bot="greedy", seed="field", rounds=rounds)
    assert (result["hash"], result["rounds"]) == (game.hash(), game.rounds)
