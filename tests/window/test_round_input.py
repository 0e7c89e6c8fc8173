"""The round screen under real mouse and keyboard input."""

import pytest
from tests.window.driver import RIGHT, WHEEL_DOWN, WHEEL_UP

from pour_decisions.lab.actions import Pour, StartRound, Swap
from pour_decisions.lab.state import Phase
from pour_decisions.modes import get_mode
from pour_decisions.storage.player import Player

pytestmark = pytest.mark.engine

SEED = "WINDOW"
CELL = 4


def start_round(open_window, draw=False):
    """The window on the first round, and the same game without the engine."""
    window = open_window(seed=SEED, speed=4, draw=draw)
    window.settle("preview")
    window.keys("Return")
    window.settle("round")
    twin = get_mode("lab").new_game(SEED)
    twin.apply(StartRound())
    return window, twin


def spot(view, column, row=10):
    left, top, _, _ = view["Stage"].box
    return left + (column + 0.5) * CELL, top + (row + 0.5) * CELL


def next_pour(twin):
    """A poor one first, so that the round lasts."""
    pours = (Pour(slot, x, angle) for slot in range(5) for x in range(10, 90, 16) for angle in (-10, 15))
    choose = max if twin.state.current_round.history else min
    return choose(pours, key=lambda pour: twin.try_pour(pour).score)


def agree(window, twin, action):
    """Waits for the window to play `action`, and checks that it played nothing else."""
    twin.apply(action)
    view = window.settle()
    assert (view.actions[-1], view.hash) == (str(action), twin.hash())
    assert view.focus is not None
    return view


def test_a_round_is_played_to_its_end_with_the_mouse(open_window):
    window, twin = start_round(open_window, draw=True)
    view = window.look()
    window.move(*spot(view, 40))
    window.click()
    assert window.settle().hash == twin.hash(), "a click with no vial in hand pours nothing"

    cells = twin.state.current_round.beaker.cells
    row, column = next((y, x) for y in range(128) for x in range(96) if cells[y, x] > 1)
    window.move(*spot(view, column, row))
    assert window.look()["CellName"].text.lower() == twin.chemistry.materials[cells[row, column]].id

    window.click("Vial2", RIGHT)
    window.click("Vial4", RIGHT)
    window.click("Swap", times=2)
    agree(window, twin, Swap((1, 3)))

    while twin.phase is Phase.POURING:
        pour = next_pour(twin)
        window.click(f"Vial{pour.slot + 1}")
        window.move(*spot(view, pour.x))
        window.click(button=WHEEL_UP if pour.angle > 0 else WHEEL_DOWN, times=abs(pour.angle) // twin.angles.step)
        assert window.look()["Angle"].text == f"{abs(pour.angle)}°"
        icons = min(len(twin.forecast(pour)), 6)
        window.until(lambda view, icons=icons: sum("/ForecastIcons/" in each.path for each in view.controls) == icons)
        window.click(times=3)
        view_after = agree(window, twin, pour)
    assert view_after.screen == twin.phase.value


def test_a_round_is_played_to_its_end_with_the_keyboard(open_window):
    window, twin = start_round(open_window)
    window.keys("s", "1", "5", "s", "s")
    agree(window, twin, Swap((0, 4)))

    window.keys("Escape")
    window.settle("pause")
    window.keys("Escape")
    assert "/Hand/" in window.settle("round").focus.path

    column = 48
    while twin.phase is Phase.POURING:
        pour = next_pour(twin)
        across = ["Right" if pour.x > column else "Left"] * abs(pour.x - column)
        tilt = ["Up" if pour.angle > 0 else "Down"] * (abs(pour.angle) // twin.angles.step)
        window.keys(str(pour.slot + 1), *across, *tilt, "space", "space")
        view, column = agree(window, twin, pour), pour.x
    assert view.screen == twin.phase.value


def test_closing_the_window_during_a_pour_is_clean_and_keeps_the_pour(open_window):
    window, twin = start_round(open_window)
    window.hover("Vial2")
    window.keys("1", "space")
    window.until(lambda view: len(view.actions) == 2)
    assert window.close() == 0
    twin.apply(Pour(0, 48))
    with Player() as player:
        assert player.saved_run(get_mode("lab")).game.hash() == twin.hash()
