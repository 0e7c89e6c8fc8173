"""A looping sound that fades in and out."""

import math

from py4godot.classes.AudioStream import AudioStream
from py4godot.classes.AudioStreamPlayer import AudioStreamPlayer
from py4godot.classes.Node import Node

_SILENT = 1e-4


class Fader:
    def __init__(self, parent: Node, stream: AudioStream, bus: str, start: float = 0.0) -> None:
        self.player = AudioStreamPlayer.new()
        self._level = 0.0
        self.player.set_stream(stream)
        self.player.set_bus(bus)
        self.player.set_volume_linear(_SILENT)
        parent.add_child(self.player)
        self.player.play(start)

    def move(self, target: float, step: float) -> bool:
        """Whether it is still heard. The curve keeps the power of a cross-fade constant."""
        if target != self._level:
            self._level = min(max(target, self._level - step), self._level + step)
            self.player.set_volume_linear(max(math.sin(self._level * math.pi / 2), _SILENT))
        return self._level > 0 or target > 0

    def close(self) -> None:
        self.player.stop()
        self.player.queue_free()
