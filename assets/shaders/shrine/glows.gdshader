// Sparks, shots and lamps, which add their light.
shader_type canvas_item;
render_mode blend_add;

#include "res://assets/shaders/shrine/sprite.gdshaderinc"

void vertex() {
	UV = atlas_uv(VERTEX, INSTANCE_CUSTOM, TEXTURE_PIXEL_SIZE);
}
