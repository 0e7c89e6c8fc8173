import weakref

import pytest
from py4godot.classes.core import Callable
from py4godot.classes.Node import Node
from py4godot.classes.Object import ConnectFlags
from scripts.tools import add, add_probe


def check_a_method_connects_and_disconnects(stage):
    probe = add_probe(stage)
    probe.hit.connect(probe.on_hit)
    probe.hit.emit(1)
    probe.hit.disconnect(probe.on_hit)
    probe.hit.emit(2)
    assert probe.seen[2:] == [1]


def check_a_lambda_connects_and_disconnects(stage):
    probe, got = add_probe(stage), []
    receiver = lambda amount: got.append(amount)  # noqa: E731
    probe.hit.connect(receiver)
    probe.hit.emit(1)
    probe.hit.disconnect(receiver)
    probe.hit.emit(2)
    assert got == [1]


def check_connections_made_in_the_scene(stage):
    probe = add_probe(stage)
    probe.get_node("Button").emit_signal("pressed")
    probe.hit.emit(5)
    assert probe.seen[-1] == "pressed"
    assert probe.get_node("Caller").get("hits").to_list() == [5]


def check_flags_apply(stage):
    probe = add_probe(stage)
    probe.hit.connect(probe.on_hit, ConnectFlags.CONNECT_ONE_SHOT | ConnectFlags.CONNECT_DEFERRED)
    probe.hit.emit(1)
    probe.hit.emit(2)
    assert 1 not in probe.seen
    yield
    assert [item for item in probe.seen if isinstance(item, int)] == [1]


def check_an_engine_method_can_receive(stage):
    probe = add_probe(stage)
    probe.renamed.connect(probe.hide)
    probe.name = "Other"
    assert not probe.visible


def check_a_connection_ends_with_its_receiver(stage):
    sender, receiver = add_probe(stage), add_probe(stage)
    sender.hit.connect(receiver.on_hit)
    receiver.destroy()
    sender.hit.emit(1)
    assert 1 not in receiver.seen


def check_a_function_is_released_with_its_sender(stage):
    def receiver():
        pass

    node, alive = add(stage, Node.new()), weakref.ref(receiver)
    node.renamed.connect(receiver)
    del receiver
    assert alive() is not None
    node.destroy()
    assert alive() is None


def check_a_tween_calls_back(stage):
    probe, done = add_probe(stage), []
    tween = probe.create_tween()
    tween.tween_callback(Callable.new2(probe, "on_hit").bind(8))
    tween.finished.connect(lambda: done.append(tween.is_running()))
    yield
    yield
    assert 8 in probe.seen
    assert done == [False]


def check_signals_are_listed_with_their_arguments(stage):
    (hit,) = add_probe(stage).get_script().get_script_signal_list()
    assert (hit["name"], hit["args"][0]["name"]) == ("hit", "amount")


def check_what_py4godot_cannot_do_raises(stage):
    class Plain:
        def receive(self):
            pass

    with pytest.raises(TypeError, match="wrap it in a lambda"):
        stage.renamed.connect(Plain().receive)
    with pytest.raises(TypeError, match="not callable"):
        stage.renamed.connect(3)
    with pytest.raises(TypeError, match="must be Callable, not function"):
        stage.connect("renamed", lambda: None)
    with pytest.raises(TypeError, match="emit_signal"):
        stage.renamed.emit()
