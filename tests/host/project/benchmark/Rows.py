"""The twin of rows.gd."""

import numpy as np
from py4godot.classes import gdclass
from py4godot.classes.core import PackedByteArray, Vector2
from py4godot.classes.Image import Format, Image
from py4godot.classes.Node2D import Node2D


@gdclass
class Rows(Node2D):
    def _process(self, delta):
        pass

    def move(self, calls):
        for index in range(calls):
            self.set_position(Vector2.new3(index, 1.0))

    def write(self, calls):
        label = self.get_node("Label")
        texts = ["Score 120", "Score 125"]
        for index in range(calls):
            label.set_text(texts[index & 1])

    def upload(self, calls):
        image = Image.create_empty(96, 128, False, Format.FORMAT_RGBA8)
        pixels = np.zeros(128 * 96 * 4, np.uint8)
        for index in range(calls):
            pixels[0] = index & 255
            image.set_data(96, 128, False, Format.FORMAT_RGBA8, PackedByteArray.from_memory_view(memoryview(pixels)))

    def find(self, calls):
        for _ in range(calls):
            self.get_node("Label")
