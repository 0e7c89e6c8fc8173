"""One MultiMesh, rewritten whole."""

from typing import cast

import numpy as np
from py4godot.classes.core import PackedFloat32Array
from py4godot.classes.MultiMesh import MultiMesh
from py4godot.classes.MultiMeshInstance2D import MultiMeshInstance2D
from py4godot.classes.Texture2D import Texture2D

from nodes.shrine.stamps import STRIDE, Stamps

# The engine takes only a whole buffer, so its size follows the need in steps.
_STEP = 512


class Layer:
    def __init__(self, node: MultiMeshInstance2D, atlas: Texture2D) -> None:
        node.set_texture(atlas)
        self._mesh = cast(MultiMesh, node.get_multimesh())
        self._buffer = PackedFloat32Array.new0()
        self._room = 0
        self.count = 0

    def show(self, stamps: Stamps) -> None:
        count = len(stamps)
        if count == self.count == 0:
            return
        if not count <= self._room <= count + 3 * _STEP:
            self._room = (count // _STEP + 1) * _STEP
            self._mesh.set_instance_count(self._room)
            self._buffer.resize(self._room * STRIDE)
        numbers = np.frombuffer(self._buffer.get_memory_view().cast("B"), np.float32)
        numbers[: stamps.size] = stamps.ravel()
        numbers[stamps.size :] = 0
        self._mesh.set_buffer(self._buffer)
        self._mesh.set_visible_instance_count(count)
        self.count = count
