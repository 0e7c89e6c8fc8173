"""Small movements. They run as engine tweens, so they cost no script time after their first frame."""

from typing import Any

from py4godot.classes.CanvasItem import CanvasItem
from py4godot.classes.Control import Control
from py4godot.classes.Node import Node
from py4godot.classes.Tween import EaseType, TransitionType, Tween

from nodes.support.engine import colour, vec
from nodes.support.settings import SETTINGS

EASE = TransitionType.TRANS_CUBIC
OVERSHOOT = TransitionType.TRANS_BACK
SPRING = TransitionType.TRANS_ELASTIC

_MOVEMENTS = ("position", "global_position", "scale", "rotation")


def tween(node: Node, curve: int = EASE) -> Tween:
    """A tween whose steps all start at once and ease out. With reduced motion, nothing bounces."""
    result = node.create_tween()
    assert result is not None
    result.set_parallel(True)
    result.set_trans(EASE if SETTINGS.now.reduced_motion else curve)
    result.set_ease(EaseType.EASE_OUT)
    return result


class Glide:
    """One property of one node. A new movement replaces the one under way."""

    def __init__(self, node: Node, name: str, curve: int = EASE) -> None:
        self._node, self._name, self._curve = node, name, curve
        self._running: Tween | None = None

    def to(self, value: Any, seconds: float, after: float = 0.0) -> None:
        self.stop()
        if SETTINGS.now.reduced_motion and self._name.startswith(_MOVEMENTS):
            seconds = 0.0
        self._running = tween(self._node, self._curve)
        step = self._running.tween_property(self._node, self._name, value, seconds)
        if after and step is not None:
            step.set_delay(after)

    def stop(self) -> None:
        if self._running is not None:
            self._running.kill()
            self._running = None


def punch(control: Control, size: float = 1.25, turn: float = 0.0, seconds: float = 0.5) -> None:
    """Swells about its centre and springs back."""
    if SETTINGS.now.reduced_motion:
        return
    control.set_pivot_offset_ratio(vec(0.5, 0.5))
    control.set_scale(vec(size, size))
    control.set_rotation(turn)
    spring = tween(control, SPRING)
    spring.tween_property(control, "scale", vec(1, 1), seconds)
    if turn:
        spring.tween_property(control, "rotation", 0.0, seconds)


def fade(item: CanvasItem, start: float, end: float, seconds: float = 0.2) -> None:
    item.set_modulate(colour("#ffffff", start))
    tween(item).tween_property(item, "modulate:a", end, seconds)
