// Signs, which no lamp changes.
shader_type canvas_item;

#include "res://assets/shaders/shrine/sprite.gdshaderinc"

void vertex() {
	UV = atlas_uv(VERTEX, INSTANCE_CUSTOM, TEXTURE_PIXEL_SIZE);
}
