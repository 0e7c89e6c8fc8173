from tests.sandbox.kit import INDEX, count, new_bench, settle

from pour_decisions.sand.pour import MAX_ANGLE
from pour_decisions.sandbox.toolbox import AMOUNTS, Tool, Toolbox


def holding(tool, material, point, steps=-9):
    tools = Toolbox(new_bench(), INDEX[material])
    tools.take(tool)
    tools.resize(steps)
    tools.point = point
    return tools


def test_a_quick_flick_between_two_frames_leaves_an_unbroken_stroke():
    tools = holding(Tool.BRUSH, "wood", (0, 0))
    tools.press()
    tools.point = (9, 0)
    tools.release()
    tools.point = (9, 9)
    assert not tools.drag() and count(tools.bench, "wood") == 10


def test_a_brush_held_still_goes_on_flowing_and_is_undone_at_once():
    tools = holding(Tool.BRUSH, "sand", (9, 0))
    tools.press()
    for _ in range(20):
        tools.bench.advance(1)
        tools.drag()
    tools.release()
    assert count(tools.bench, "sand") == 21
    tools.bench.undo()
    assert not tools.bench.cells.any()


def test_a_line_is_only_shown_until_it_is_let_go():
    tools = holding(Tool.LINE, "glass", (2, 5))
    tools.press()
    tools.point = (8, 5)
    tools.drag()
    assert tools.picture.any() and not tools.bench.cells.any()
    assert tools.release() and count(tools.bench, "glass") == 7


def test_the_second_button_erases_with_every_tool():
    for tool in Tool:
        tools = holding(tool, "wood", (5, 5))
        tools.bench.fill((0, 0), INDEX["stone"])
        tools.press(erasing=True)
        tools.release()
        assert tools.bench.cells[5, 5] == 0 and tools.bench.cells[-1].all(), tool


def test_the_vial_pours_its_amount_and_tilts_no_further_than_a_stream_can():
    tools = holding(Tool.POUR, "water", (3, 20), steps=-1)
    tools.tilt(99)
    tools.press()
    settle(tools.bench)
    assert tools.angle == MAX_ANGLE and count(tools.bench, "water") == tools.size == AMOUNTS[2]


def test_choosing_a_material_puts_the_eraser_down():
    tools = holding(Tool.ERASER, "wood", (5, 5))
    tools.choose(INDEX["ice"])
    assert tools.press() and count(tools.bench, "ice")
