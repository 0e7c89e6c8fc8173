from py4godot.classes.Engine import Engine
from py4godot.classes.Object import Object
from py4godot.classes.SceneTree import SceneTree


def get_singleton(name: str) -> Object | None:
    """Find an engine singleton, or else an autoload."""
    engine = Engine.instance()
    if engine.has_singleton(name):
        return engine.get_singleton(name)
    tree = engine.get_main_loop()
    return tree.get_root().get_node_or_null(name) if isinstance(tree, SceneTree) else None
