import gc

import numpy as np
import pytest
from py4godot.classes import core
from py4godot.classes.Control import Control
from py4godot.classes.core import Array, Color, Dictionary, NodePath, Rect2, StringName, Vector2, Vector2i
from py4godot.classes.Image import Format, Image
from py4godot.classes.Label import Label
from py4godot.classes.Node import Node
from py4godot.functions import instance_from_id, lerp, max, var_to_str
from scripts.tools import add, add_probe

NUMERIC_ARRAYS = {
    core.PackedByteArray: np.uint8,
    core.PackedInt32Array: np.int32,
    core.PackedInt64Array: np.int64,
    core.PackedFloat32Array: np.float32,
    core.PackedFloat64Array: np.float64,
}


def check_numbered_constructors(stage):
    assert Vector2.new2(Vector2i.new3(1, 2)) == Vector2.new3(1, 2)
    assert Color.new5("#ff0000") == Color.new3(1, 0, 0) == Color.RED
    assert Rect2.new3(Vector2.ONE, Vector2.new3(2, 3)) == Rect2.new4(1, 1, 2, 3)
    assert str(NodePath.new2("a/b")) == "a/b"
    with pytest.raises(TypeError, match="numbered constructors"):
        Vector2(1, 2)


def check_operators(stage):
    vector = Vector2.new3(1, 2)
    assert -(vector * 2 + vector - Vector2.ONE) / 2 == Vector2.new3(-1, -2.5)
    assert vector < Vector2.new3(2, 0)
    assert vector != None  # noqa: E711
    assert vector != Color.RED
    for refused in (lambda: 2 * vector, lambda: vector + 1, lambda: vector * "2", lambda: hash(vector)):
        with pytest.raises(TypeError):
            refused()
    with pytest.raises(ZeroDivisionError):
        Vector2i.ONE / 0


def check_constants_cannot_be_changed(stage):
    Vector2.ZERO.x = 5
    assert Vector2.ZERO.x == 0
    assert Node.NOTIFICATION_READY == 13
    assert not hasattr(Image, "FORMAT_RGBA8")


def check_getter_results_write_back(stage):
    control = add(stage, Control.new())
    control.position.x = 3
    held = control.get_position()
    held.y = 4
    Vector2.new1(held).y = 99
    assert control.position == Vector2.new3(3, 4)
    rectangle = Rect2.new0()
    rectangle.size.x = 7
    assert rectangle.size.x == 7


def check_indexed_and_hidden_properties(stage):
    control = add(stage, Control.new())
    control.offset_right = 30
    control.layout_mode = 3
    assert (control.size.x, control.offset_right, control.layout_mode) == (30, 30, 3)


def check_every_kind_of_value_crosses_both_ways(stage):
    probe = add_probe(stage)
    for value in (None, True, -(2**63), 0.1, "", "é", "砂 🧪", "\ufeffmark", Color.RED, StringName.new2("n")):
        echoed = probe.call("echo", value)
        assert (type(echoed), echoed) == (type(value), value)


def check_a_declared_string_name_is_a_str(stage):
    stage.name = "舞台"
    assert stage.get_name() == "舞台"
    with pytest.raises(TypeError, match="never equals a str"):
        assert StringName.new2("a") == "a"


def check_keywords_and_defaults(stage):
    child = add(stage, Label.new())
    child.name = "Child"
    assert stage.find_child("Ch*", owned=False).name == "Child"
    font = child.get_theme_default_font()
    assert font.get_string_size("sand", font_size=32).x > font.get_string_size("sand").x
    assert stage.find_children("*", owned=False).size() == 1


def check_containers(stage):
    array = Array.from_list([1, "two", stage])
    array[0] = Vector2.ONE
    assert array.to_list()[:2] == [Vector2.ONE, "two"]
    assert array[2].get_instance_id() == stage.get_instance_id()
    dictionary = Dictionary.new0()
    dictionary["key"] = array
    assert (dictionary.size(), dictionary["key"].size()) == (1, 3)
    assert list(core.PackedVector2Array.from_list([Vector2.UP])) == [Vector2.UP]
    for index in (3, -1):
        with pytest.raises(IndexError):
            array[index]
        with pytest.raises(IndexError):
            array[index] = 0
    with pytest.raises(KeyError):
        dictionary["other"]


def check_utilities(stage):
    assert (lerp(0.0, 8.0, 0.25), max(1, 5, 3), var_to_str(Vector2.ONE)) == (2.0, 5, "Vector2(1, 1)")
    assert instance_from_id(stage.get_instance_id()).name == stage.name
    assert instance_from_id(0) is None


def check_numpy_in_and_out(stage):
    for cls, dtype in NUMERIC_ARRAYS.items():
        source = np.arange(24, dtype=dtype).reshape(2, 3, 4)
        array = cls.from_memory_view(memoryview(source))
        assert array.to_list() == list(range(24))
        view = np.asarray(array.get_memory_view())
        assert view.dtype == dtype
        view[23] = 99
        assert (array[23], source.flat[23]) == (99, 23)
        assert cls.from_memory_view(memoryview(source[:0])).get_memory_view().tolist() == []


def check_unsuitable_numpy_data_raises(stage):
    with pytest.raises(TypeError, match="format 'f', not 'd'"):
        core.PackedFloat32Array.from_memory_view(memoryview(np.zeros(4)))
    with pytest.raises(ValueError, match="contiguous"):
        core.PackedByteArray.from_memory_view(memoryview(np.zeros(8, np.uint8)[::2]))


def check_a_view_outlives_its_array(stage):
    array = core.PackedByteArray.from_memory_view(memoryview(bytes([7]) * 1_000_000))
    view = array.get_memory_view()
    array.resize(4_000_000)
    del array
    gc.collect()
    assert bytes(view) == bytes([7]) * 1_000_000


def check_pixels_reach_an_image(stage):
    pixels = np.zeros((128, 96, 4), np.uint8)
    pixels[127, 95] = (255, 0, 0, 255)
    data = core.PackedByteArray.from_memory_view(memoryview(pixels))
    assert Image.create_from_data(96, 128, False, Format.FORMAT_RGBA8, data).get_pixel(95, 127) == Color.RED
