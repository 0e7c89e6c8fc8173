import numpy as np
from py4godot.classes.core import PackedByteArray
from py4godot.classes.Image import Format, Image
from py4godot.classes.ImageTexture import ImageTexture
from scripts.growth import growth


def check_texture_uploads(stage):
    image = Image.create_empty(96, 128, False, Format.FORMAT_RGBA8)
    texture = ImageTexture.create_from_image(image)

    def operation(index):
        data = PackedByteArray.from_memory_view(memoryview(np.empty((128, 96, 4), np.uint8)))
        data.get_memory_view()[0] = index % 256
        image.set_data(96, 128, False, Format.FORMAT_RGBA8, data)
        texture.update(image)

    assert growth(operation) == {}
