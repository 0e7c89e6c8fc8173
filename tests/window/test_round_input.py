"""The round screen under real mouse, keyboard and gamepad input."""

import pytest
from tests.window.driver import RIGHT, WHEEL_DOWN, WHEEL_UP
from tests.window.round_kit import resume, save_round

from pour_decisions.content.text import name_of
from pour_decisions.lab.actions import MoveCatalyst, Pour, Swap
from pour_decisions.lab.state import OwnedCatalyst, Phase
from pour_decisions.modes import get_mode
from pour_decisions.storage.player import Player

pytestmark = pytest.mark.engine

SEED = "WINDOW"
CELL = 4


def start_round(open_window, draw=False):
    """The window on the first round, and the same game without the engine."""
    twin = save_round(SEED)
    return resume(open_window, speed=4, draw=draw), twin


def spot(view, column, row=10):
    left, top, _, _ = view["Stage"].box
    return left + (column + 0.5) * CELL, top + (row + 0.5) * CELL


def name_under_cursor(view, twin):
    (x, y), (left, top, _, _) = view["Cursor"].centre, view["Stage"].box
    material = twin.state.current_round.beaker.cells[int(y - top) // CELL, int(x - left) // CELL]
    return name_of("material", twin.chemistry.materials[material].id)


def forecast_icons(view):
    return [icon for icon in view.all("Icon") if "/Forecast/" in icon.path]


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
    assert window.look()["CellName"].text == name_of("material", twin.chemistry.materials[cells[row, column]].id)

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
        icons = min(len(twin.forecast(pour)), 8)
        window.until(lambda view, icons=icons: len(forecast_icons(view)) == icons)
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

    window.keys("i")
    view = window.look()
    assert view["CellName"].text == name_under_cursor(view, twin)
    window.keys("Down", "Right", "Escape")
    assert "Cursor" not in window.settle("round")

    column = 48
    while twin.phase is Phase.POURING:
        pour = next_pour(twin)
        across = ["Right" if pour.x > column else "Left"] * abs(pour.x - column)
        tilt = ["Up" if pour.angle > 0 else "Down"] * (abs(pour.angle) // twin.angles.step)
        window.keys(str(pour.slot + 1), *across, *tilt, "space", "space")
        view, column = agree(window, twin, pour), pour.x
    assert view.screen == twin.phase.value


def test_the_gamepad_does_everything_in_a_round(open_window, player_home):
    def own_two_catalysts(game):
        game.state.catalysts = tuple(OwnedCatalyst(name, 4) for name in list(game.content.catalysts)[:2])
        # So late in a run, no pour of the first deck ends the round.
        game.state.round_index = 21

    twin = save_round(SEED, arrange=own_two_catalysts)
    window = resume(open_window, speed=4, draw=False)
    window.pad("right", "x", "right", "x", "y")
    agree(window, twin, Swap((1, 2)))

    window.pad("up")
    view = window.look()
    assert view.focus.path.endswith("Catalyst1") and "Tooltip" in view and "Partners" in view
    window.pad("rs_down")
    agree(window, twin, MoveCatalyst(0, 1))

    window.pad("lt")
    first = window.look()
    window.pad("a")
    view = window.look()
    assert view["CellName"].text == name_under_cursor(view, twin) != first["CellName"].text
    window.pad("ls_left")
    assert window.look()["Cursor"].box[0] == max(view["Cursor"].box[0] - CELL, view["Stage"].box[0] - 6)

    window.pad("b", "rb", "rb", "lb", "ls_right", "right", "up")
    assert window.look()["Hint2/Key"].text == "A"
    window.pad("a")
    agree(window, twin, Pour(2, 50, twin.angles.step))

    window.pad("rt")
    window.until(lambda view: view.screen == "pours" and not view["SaveGif"].disabled)
    window.pad("down")
    assert window.look().focus.path.endswith("SaveGif")
    window.pad("a")
    window.until(lambda view: list(player_home.glob("gifs/*.gif")))
    window.pad("b")
    assert window.settle().screen != "pours"


def test_closing_the_window_during_a_pour_is_clean_and_keeps_the_pour(open_window):
    window, twin = start_round(open_window)
    window.hover("Vial2")
    window.keys("1", "space")
    window.until(lambda view: len(view.actions) == 2)
    assert window.close() == 0
    twin.apply(Pour(0, 48))
    with Player() as player:
        assert player.saved_run(get_mode("lab")).game.hash() == twin.hash()
