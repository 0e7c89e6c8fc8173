"""Every mistake raises, and names its cause."""

import numpy as np
import pytest
from py4godot.classes.CanvasItem import CanvasItem
from py4godot.classes.core import Array, Callable, PackedByteArray, Vector2, Vector2i
from py4godot.classes.Image import Image
from py4godot.classes.Label import Label
from py4godot.classes.Node import Node
from py4godot.functions import is_instance_valid
from scripts.tools import add, add_probe


def check_wrong_arguments(stage):
    label = add(stage, Label.new())
    mistakes = [
        (lambda: label.set_text(3), r"Label.set_text\(\) argument 'text' must be str, not int"),
        (lambda: label.set_position(Vector2i.ONE), "must be Vector2, not Vector2i"),
        (lambda: label.set_position((1, 2)), "must be Vector2, not tuple"),
        (lambda: label.set_visible(1), "must be bool, not int"),
        (lambda: label.set_z_index(1.5), "must be int, not float"),
        (lambda: label.set_z_index(np.int64(1)), "not numpy.int64"),
        (lambda: label.set_rotation(np.float32(1)), "not numpy.float32"),
        (lambda: label.add_child(Image.new()), "must be Node, not Image"),
        (lambda: label.add_child(None), "must be Node, not None"),
        (lambda: label.set_meta("key", [1]), "must be a Variant type, not list"),
        (lambda: label.call("set_meta", "key", {}), "argument 3 must be a Variant type, not dict"),
        (lambda: label.set_text(), "missing its argument 'text'"),
        (lambda: label.set_text("a", "b"), "at most 1 arguments"),
        (lambda: label.set_text("a", text="b"), "several values"),
        (lambda: label.set_text(txet="a"), "unexpected keyword"),
        (lambda: label.call("hide", *range(100)), "at most 32 arguments"),
        (lambda: label.call("set_text"), "takes 1 arguments"),
        (lambda: Label.set_text(stage, "a"), "must be called on a Label"),
        (lambda: Vector2.length(label), "must be called on a Vector2"),
        (lambda: Vector2.new3("1", 2), "must be float, not str"),
        (lambda: Label.cast(stage), "cannot cast Node to Label"),
        (lambda: Label.cast(None), "expected an engine object"),
        (lambda: CanvasItem.new(), "cannot be instantiated"),
        (lambda: Image.new().destroy(), "last reference"),
        (lambda: PackedByteArray.from_list(["a"]), "must be int, not str"),
    ]
    for mistake, message in mistakes:
        with pytest.raises(TypeError, match=message):
            mistake()
    with pytest.raises(OverflowError):
        label.set_z_index(2**64)
    with pytest.raises(AttributeError, match="no such method"):
        label.call("missing")
    with pytest.raises(AttributeError):
        label.txet = "a"
    assert hasattr(label.get_rect(), "size")
    assert not hasattr(label.get_rect(), "end")


def check_a_freed_node(stage):
    probe = add_probe(stage)
    node, hit, position = Node.cast(probe), probe.hit, probe.position
    holder, method = Array.from_list([probe]), Callable.new2(probe, "hide")
    assert is_instance_valid(node)
    probe.queue_free()
    yield
    uses = [
        node.get_name,
        node.get_pyscript,
        node.destroy,
        probe.hide,
        method.call,
        lambda: node.name,
        lambda: hit.emit(1),
        lambda: hit.connect(print),
        lambda: probe.hit,
        lambda: stage.add_child(node),
        lambda: stage.set_meta("key", node),
        lambda: setattr(position, "x", 1),
        lambda: Node.cast(node),
    ]
    for use in uses:
        with pytest.raises(ReferenceError, match="freed"):
            use()
    assert not is_instance_valid(node)
    assert holder[0] is None
    assert "freed" in repr(node)


def check_a_wrapper_without_an_object(stage):
    with pytest.raises(ReferenceError, match="no engine object"):
        Label.__new__(Label).get_text()


def check_destroy_is_refused_under_a_running_callback(stage):
    probe = add_probe(stage)

    def destroy_self_and_parent():
        for victim in (probe, stage):
            with pytest.raises(RuntimeError, match="queue_free"):
                victim.destroy()
        return "refused"

    probe.action = destroy_self_and_parent
    assert probe.call("run") == "refused"


def check_a_script_may_remove_itself_mid_call(stage):
    probe = add_probe(stage)
    probe.action = lambda: probe.set_script(None) or "survived"
    assert probe.call("run") == "survived"


def check_comparing_two_wrappers_of_one_node(stage):
    child = add(stage, Node.new())
    assert child != stage
    with pytest.raises(TypeError, match="get_instance_id"):
        assert child == stage.get_child(0)
