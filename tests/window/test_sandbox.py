"""The sandbox in the real window. Each test checks the files that the screen wrote."""

import numpy as np
import pytest
from PIL import Image
from tests.sandbox.kit import CHEMISTRY, CONTENT, INDEX, TABLES
from tests.window.driver import RIGHT, WHEEL_UP

from pour_decisions.lab.scoring import plain_tally
from pour_decisions.sand.playback import run_scene
from pour_decisions.sand.scene import Scene, load_scene
from pour_decisions.sand.scene_text import scene_text

pytestmark = pytest.mark.engine


@pytest.fixture
def sandbox(open_window, player_home):
    """Starts from an empty beaker, and with a damaged scene on the shelf."""
    for folder in ("sandbox", "scenes"):
        (player_home / folder).mkdir()
    (player_home / "sandbox/beaker.yaml").write_text(scene_text(Scene(np.zeros((128, 96), np.uint8)), CHEMISTRY))
    (player_home / "scenes/torn.yaml").write_text('legend: {".": air}\ngrid: |\n  ..\n  .\n')
    window = open_window(draw=False)
    window.open("sandbox")
    return window


def place(window, column, row):
    x, y, _, _ = window.look()["Stage"].box
    return x + 4 * column + 2, y + 4 * row + 2


def says(words):
    return lambda view: any(words in text for text in view.texts)


def scored(view):
    return "TallyPanel/Lines/Top/Total" in view and view["TallyPanel/Lines/Top/Total"].text


def steer_to(window, name, press):
    """Walks the focus to a control, by directions alone."""
    for _ in range(24):
        view = window.look()
        if view[name].focused:
            return
        (x, y), (goal_x, goal_y) = view.focus.centre, view[name].centre
        sideways = abs(goal_x - x) > view[name].box[2] / 2 + 40 or abs(goal_y - y) < 20
        press(("right" if goal_x > x else "left") if sideways else ("down" if goal_y > y else "up"))
    pytest.fail(f"the focus never reached {name}, and is on {view.focus.path}")


def test_with_the_mouse_a_scene_is_built_poured_on_saved_and_filmed(sandbox, player_home):
    window = sandbox
    window.click("Play")
    window.click("Grid/sand")
    window.click("Line")
    window.drag(place(window, 20, 126), place(window, 70, 126))
    window.move(*place(window, 20, 126))
    window.click(button=RIGHT)
    window.click("Grid/water")
    window.click("Top/Pour")
    window.move(*place(window, 40, 30))
    window.click(button=WHEEL_UP)
    window.click()
    total = scored(window.until(scored))
    assert not window.look()["Grid/mud"].disabled

    window.click("Gif")
    window.until(says(".gif"))
    with Image.open(next((player_home / "gifs").iterdir())) as gif:
        assert gif.n_frames > 10

    window.click("Save")
    window.settle("sandbox_save")
    window.click("Confirm")
    window.settle("sandbox")
    scene = load_scene(player_home / "scenes/Scene 1.yaml", CHEMISTRY)
    assert [(pour.material, pour.x, pour.angle) for pour in scene.pours] == [(INDEX["water"], 40, 10)]
    assert (scene.cells[126, 22:70] == INDEX["sand"]).all() and not scene.cells[126, 20]
    assert total == f"= {plain_tally(run_scene(scene, TABLES).records[0], CONTENT).score}"

    window.click("Open")
    window.settle("sandbox_library")
    window.click("Row2")
    assert window.until(says("Line 4: ragged grid")).screen == "sandbox_library"
    window.click("Cancel")
    window.settle("sandbox")
    window.click("Clear")
    window.click("Save")
    window.settle("sandbox_save")
    window.click("Confirm")
    window.until(says("already has this name"))
    assert load_scene(player_home / "scenes/Scene 1.yaml", CHEMISTRY).pours
    window.click("Replace")
    window.settle("sandbox")
    assert not load_scene(player_home / "scenes/Scene 1.yaml", CHEMISTRY).cells.any()


def test_keys_and_a_gamepad_paint_and_reach_every_button_and_quitting_keeps_the_beaker(sandbox, player_home):
    window = sandbox
    window.keys("p", "space", "e", "bracketleft", *["Right"] * 8, "space")
    assert window.look()["Size"].text == "3"
    window.pad("rb", *["down"] * 8, "a", "y", "rb", "a")
    window.keys("Escape")
    steer_to(window, "Save", lambda side: window.keys(side.capitalize()))
    window.keys("Return")
    window.settle("sandbox_save")
    window.xdotool("type", "--delay", 30, "[b]{x}/1")
    window.keys("Return")
    window.until(lambda view: view["SceneName"].text == "[b]{x}/1")
    painted = load_scene(player_home / "scenes/[b]{x}%2F1.yaml", CHEMISTRY).cells
    assert len(np.unique(painted)) == 4

    buttons = ("Open", "Back", "Gif", "Undo", "Redo", "Rewind", "Play", "Step", "Speed", "Beakers", "Furnish", "Clear")
    for name in (*buttons, "Larger", "Smaller", "Top/Pour", "Eraser", "Fill", "Line", "Brush", "Grid/sand"):
        steer_to(window, name, window.pad)
    window.pad("a")
    view = window.look()
    assert view["Canvas"].focused and view["Chosen"].text == "Sand"
    window.pad("b", "b")
    window.settle("title")
    assert window.close() == 0
    assert np.array_equal(load_scene(player_home / "sandbox/beaker.yaml", CHEMISTRY).cells, painted)
