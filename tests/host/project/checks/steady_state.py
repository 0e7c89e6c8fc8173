"""Repeating an operation 100,000 times leaves memory and the object count flat."""

from py4godot.classes.core import Array, Dictionary, Vector2
from py4godot.classes.Image import Image
from scripts.growth import ALLOWED_GROWTH, growth
from scripts.tools import add_probe, load


def check_the_measure_sees_a_leak(stage):
    kept = []
    assert growth(lambda index: kept.append(Image.new()), 20_000).keys() == ALLOWED_GROWTH.keys()


def check_calls(stage):
    probe = add_probe(stage)

    def operation(index):
        probe.position = Vector2.new3(index % 9, 1) * 2
        probe.get_node("Button").tooltip_text = f"砂 {index}"
        probe.set("title", probe.call("echo", f"{index}"))
        entries = Dictionary.new0()
        entries[probe.get("title")] = Array.from_list([probe.get_name(), Image.new()])

    assert growth(operation) == {}


def check_refused_calls(stage):
    def operation(index):
        try:
            stage.call("set_meta", f"key {index}", [])
        except TypeError:
            return
        raise AssertionError("a list was accepted")

    assert growth(operation) == {}


def check_signals(stage):
    probe = add_probe(stage)
    probe.hit.disconnect(probe.get_node("Caller").get("on_hit"))
    probe.hit.connect(probe.echo)

    def operation(index):
        receiver = lambda amount: f"{amount + index}"  # noqa: E731
        probe.hit.connect(receiver)
        probe.hit.emit(index)
        probe.hit.disconnect(receiver)

    assert growth(operation) == {}


def check_scripted_scenes(stage):
    scene = load("scenes/probe.tscn")
    assert growth(lambda index: scene.instantiate().destroy(), 3000) == {}
