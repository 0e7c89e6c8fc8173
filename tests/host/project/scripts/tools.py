"""A helper module: it has no @gdclass."""

from py4godot.classes.Engine import Engine
from py4godot.classes.ResourceLoader import ResourceLoader


def load(path):
    return ResourceLoader.instance().load(f"res://{path}")


def add(parent, node):
    parent.add_child(node)
    return node


def add_probe(parent):
    return add(parent, load("scenes/probe.tscn").instantiate()).get_pyscript()


def physics_frames(count):
    end = Engine.instance().get_physics_frames() + count
    while Engine.instance().get_physics_frames() < end:
        yield
