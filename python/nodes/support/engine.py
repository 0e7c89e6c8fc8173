"""Short spellings for the script API, and every workaround for py4godot's defects."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

from py4godot.classes.core import Color, PackedByteArray, PackedStringArray, Vector2
from py4godot.classes.Image import Format, Image
from py4godot.classes.ImageTexture import ImageTexture
from py4godot.classes.Input import Input
from py4godot.classes.Node import Node
from py4godot.classes.Object import Object
from py4godot.classes.PackedScene import PackedScene
from py4godot.classes.RefCounted import RefCounted
from py4godot.classes.ResourceLoader import ResourceLoader
from py4godot.classes.Texture2D import Texture2D

from nodes.support.meter import METER

NodeT = TypeVar("NodeT", bound=Node)
CountedT = TypeVar("CountedT", bound=RefCounted)

OUTFITTERS: list[Callable[[Node], None]] = []
"""What the shell does to each spawned scene before it is ready: translating it, for one."""
RESCUERS: list[Callable[[Exception], None]] = []
"""Where an exception in a signal's callback goes."""


def _ask_for_classes_safely() -> None:
    """py4godot calls `get_class` on every object that it returns, and that call crashes now and then.

    Its string results start with an unset reference count; see docs/upstream.md. Those of `call` do not.
    """

    def get_class(self: Object) -> str:
        return cast(str, self.call("get_class"))

    # Only py4godot has this mark. Without it, `call` would take the function for a script's and come back to it.
    if hasattr(Object.get_class, "gd_is_native"):
        vars(get_class)["gd_is_native"] = True
        Object.get_class = get_class  # type: ignore[method-assign]


_ask_for_classes_safely()


def vec(x: float, y: float) -> Vector2:
    # py4godot rejects numpy scalars.
    return Vector2.new3(float(x), float(y))


def xy(vector: Vector2) -> tuple[float, float]:
    """A getter's vector writes back to its node when changed, so geometry is done on plain pairs."""
    return vector.x, vector.y


def colour(code: str, alpha: float = 1.0) -> Color:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return Color.new4(red / 255, green / 255, blue / 255, float(alpha))


def counted(kind: type[CountedT]) -> CountedT:
    """A new reference-counted object. py4godot's `new` takes no reference, yet its wrapper gives one back."""
    made = kind.new()
    made.init_ref()
    if made.get_reference_count() > 1:
        made.unreference()
    return made


def input_with_signals() -> Input:
    """On py4godot, a singleton has its signals only after a cast."""
    return Input.cast(Input.instance())


def strings(array: PackedStringArray) -> list[str]:
    """On py4godot, indexing and `to_list` give opaque wrappers."""
    return [array.get(index) for index in range(array.size())]


def child(owner: Node, name: str, kind: type[NodeT]) -> NodeT:
    """The node with that unique name. Look-ups are slow on py4godot, so keep the result."""
    node = owner.get_node(f"%{name}")
    if not isinstance(node, kind):
        raise TypeError(f"%{name} is not a {kind.__name__}")
    return node


def children(parent: Node, kind: type[NodeT]) -> list[NodeT]:
    nodes = (parent.get_child(index) for index in range(parent.get_child_count()))
    return [node for node in nodes if isinstance(node, kind)]


def descendants(root: Node, kind: type[NodeT]) -> list[NodeT]:
    """With `root` itself, in tree order. Not by `find_children`: py4godot frees the array that it returns twice."""
    found, waiting = [], [root]
    while waiting:
        if isinstance(node := waiting.pop(), kind):
            found.append(node)
        waiting += reversed(children(node, Node))
    return found


def script_of(node: Node | None) -> Any:
    """A node's Python instance. Scripts cannot import one another, so annotate the result with its class."""
    script = None if node is None else node.get_pyscript()
    if script is None:
        raise TypeError("the node has no Python script")
    return script


def child_script(owner: Node, name: str) -> Any:
    return script_of(owner.get_node(f"%{name}"))


def spawn(scene: str, parent: Node) -> Any:
    """Instances `scenes/<scene>.tscn` under `parent` and returns its script."""
    node = _scene(scene).instantiate()
    assert node is not None
    for outfit in OUTFITTERS:
        outfit(node)
    parent.add_child(node)
    return script_of(node)


def on(signal: Any, callback: Callable[..., object]) -> None:
    """Connects any callable and meters it. py4godot takes lambdas, but not methods of plain objects."""
    signal.connect(lambda *arguments: _call(callback, arguments))


def _call(callback: Callable[..., object], arguments: tuple[object, ...]) -> None:
    # The result is dropped: returning a list to the engine crashes py4godot.
    with METER:
        try:
            callback(*arguments)
        except Exception as error:
            if not RESCUERS:
                raise
            RESCUERS[-1](error)


@cache
def _scene(scene: str) -> PackedScene:
    return cast(PackedScene, ResourceLoader.instance().load(f"res://scenes/{scene}.tscn"))


@cache
def icon(name: str) -> Texture2D:
    """`assets/icons/<name>.svg`, or a flask for content that has no icon."""
    loader = ResourceLoader.instance()
    path = f"res://assets/icons/{name}.svg"
    return cast(Texture2D, loader.load(path if loader.exists(path) else "res://assets/icons/ui/flask.svg"))


def icon_names(kind: str) -> list[str]:
    entries = strings(ResourceLoader.instance().list_directory(f"res://assets/icons/{kind}"))
    return [f"{kind}/{entry.removesuffix('.svg')}" for entry in entries]


def release_resources() -> None:
    """Lets go of cached resources, which the engine would otherwise report as leaks on exit."""
    _scene.cache_clear()
    icon.cache_clear()
    OUTFITTERS.clear()
    RESCUERS.clear()


class ByteTexture:
    """A texture rewritten from bytes. It writes through a view, because `from_memory_view` leaks its source."""

    def __init__(self, width: int, height: int, channels: int = 1) -> None:
        self._width, self._height = width, height
        self._format = Format.FORMAT_R8 if channels == 1 else Format.FORMAT_RGBA8
        self._length = width * height * channels
        self._image = cast(Image, Image.create_empty(width, height, False, self._format))
        self.texture = cast(ImageTexture, ImageTexture.create_from_image(self._image))
        self._bytes = PackedByteArray.new0()
        self._bytes.resize(self._length)

    def upload(self, data: bytes) -> None:
        # The image shares the array until it is written to, so the view must be taken anew.
        self._bytes.get_memory_view()[: self._length] = data
        self._image.set_data(self._width, self._height, False, self._format, self._bytes)
        self.texture.update(self._image)
