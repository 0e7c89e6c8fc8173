import pytest
from py4godot.classes.core import StringName, Vector2
from py4godot.classes.Input import Input
from py4godot.classes.InputEventKey import InputEventKey
from py4godot.classes.InputEventMouseButton import InputEventMouseButton
from py4godot.classes.Node import Node
from py4godot.classes.Panel import Panel
from py4godot.classes.Resource import Resource
from py4godot.classes.ResourceSaver import ResourceSaver
from py4godot.enums.enums import Key, MouseButton, PropertyHint, PropertyUsageFlags, Variant__Type
from py4godot.functions import is_instance_id_valid
from py4godot.singletons import get_singleton
from scripts.Probe import Probe
from scripts.tools import add, add_probe, load, physics_frames


def check_lifecycle_callbacks_fire(stage):
    probe = add_probe(stage)
    assert probe.seen == ["enter_tree", "ready"]
    yield from physics_frames(2)
    yield
    assert {"process", "physics_process", "draw"} <= set(probe.seen)
    probe.queue_free()
    yield
    assert probe.seen[-1] == "exit_tree"


def check_input_callbacks_get_the_actual_event_class(stage):
    probe = add_probe(stage)
    key, click = InputEventKey.new(), InputEventMouseButton.new()
    key.keycode, key.pressed = Key.KEY_A, True
    click.button_index, click.pressed, click.position = MouseButton.MOUSE_BUTTON_LEFT, True, Vector2.new3(5, 5)
    stage.get_viewport().push_input(key)
    stage.get_viewport().push_input(click, True)
    assert probe.seen[2:] == [
        "input InputEventKey",
        "unhandled_input InputEventKey",
        "input InputEventMouseButton",
        "gui_input InputEventMouseButton",
    ]


def check_a_virtual_returns_its_value(stage):
    assert add_probe(stage).get_minimum_size() == Vector2.new3(11, 13)


def check_scene_values_beat_defaults_which_beat_init(stage):
    probe = add_probe(stage)
    assert (probe.speed, probe.title, probe.lives, probe.armed) == (4.0, "砂", 7, True)
    assert isinstance(probe.speed, float)
    assert probe.target.name == "Button"
    assert probe.gradient.get_point_count() == 2


def check_defaults_are_not_shared(stage):
    first, second = add_probe(stage), add_probe(stage)
    first.aim.x = 9
    first.bag.append(1)
    assert (second.aim.x, second.bag.size()) == (1, 0)


def check_exports_and_their_hints(stage):
    exported = {
        item["name"]: (item["type"], item["hint"], item["hint_string"])
        for item in add_probe(stage).get_property_list()
        if item["usage"] & PropertyUsageFlags.PROPERTY_USAGE_SCRIPT_VARIABLE
    }
    assert exported == {
        "speed": (Variant__Type.TYPE_FLOAT, 0, ""),
        "title": (Variant__Type.TYPE_STRING, 0, ""),
        "armed": (Variant__Type.TYPE_BOOL, 0, ""),
        "aim": (Variant__Type.TYPE_VECTOR2, 0, ""),
        "bag": (Variant__Type.TYPE_ARRAY, 0, ""),
        "target": (Variant__Type.TYPE_OBJECT, PropertyHint.PROPERTY_HINT_NODE_TYPE, "Node"),
        "gradient": (Variant__Type.TYPE_OBJECT, PropertyHint.PROPERTY_HINT_RESOURCE_TYPE, "Gradient"),
        "lives": (Variant__Type.TYPE_INT, PropertyHint.PROPERTY_HINT_RANGE, "0,10,1"),
        "mood": (Variant__Type.TYPE_INT, PropertyHint.PROPERTY_HINT_ENUM, "calm,wild"),
        "layers": (Variant__Type.TYPE_INT, PropertyHint.PROPERTY_HINT_FLAGS, "sand,water"),
    }


def check_a_private_method_is_unlisted_but_callable(stage):
    probe = add_probe(stage)
    listed = {method["name"] for method in probe.get_method_list()}
    assert "echo" in listed
    assert "on_hit" not in listed
    probe.call("on_hit", 3)
    assert probe.seen[-1] == 3


def check_another_language_can_use_the_script(stage):
    caller = add_probe(stage).get_node("Caller")
    assert caller.call("use_parent").to_list() == [5.0, "by reference", StringName.new2("name")]
    assert caller.get("hits").to_list() == [9]


def check_import_and_scene_share_one_class(stage):
    assert type(add_probe(stage)) is Probe
    assert stage.get_pyscript() is None


def check_a_script_may_extend_a_base_of_its_node(stage):
    panel = Panel.new()
    panel.set_script(load("scripts/Probe.py"))
    probe = add(stage, panel).get_pyscript()
    assert probe.speed == 1.5
    assert type(Panel.cast(probe)) is Panel
    panel.set_script(None)
    assert panel.get_pyscript() is None


def check_a_script_class_cannot_make_its_own_node(stage):
    with pytest.raises(TypeError, match="instantiate a scene"):
        Probe.new()


def check_a_scripted_resource_saves_loads_and_is_freed(stage):
    recipe = Resource.new()
    recipe.set_script(load("scripts/Recipe.py"))
    recipe.get_pyscript().grams = 250
    ResourceSaver.instance().save(recipe, "res://recipe.tres")
    identity = recipe.get_instance_id()
    del recipe
    assert not is_instance_id_valid(identity)
    assert load("recipe.tres").get("grams") == 250


def check_singletons_and_autoloads(stage):
    assert get_singleton("Ledger").get_pyscript().balance == 12
    assert get_singleton("Input").get_instance_id() == Input.instance().get_instance_id()
    assert get_singleton("Nobody") is None


def check_a_duplicate_keeps_its_exports(stage):
    probe = add_probe(stage)
    probe.lives = 2
    assert add(stage, probe.duplicate()).get_pyscript().lives == 2


def check_an_exported_node_that_was_freed_reads_as_null(stage):
    probe = add_probe(stage)
    probe.target = Node.new()
    probe.target.destroy()
    assert probe.get("target") is None
