// The aiming arc, as dashes that march along the cells which the stream will cross.
shader_type canvas_item;

#include "res://assets/shaders/comfort.gdshaderinc"

varying vec4 tint;

void vertex() {
	tint = COLOR;
}

// TEXTURE holds each cell's place along the path, counting from 1.
void fragment() {
	float place = floor(texture(TEXTURE, UV).r * 255.0 + 0.5);
	float dash = step(mod(place - floor(drift_time(TIME) * 14.0), 4.0), 1.5);
	COLOR = vec4(tint.rgb, tint.a * step(0.5, place) * mix(0.16, 1.0, dash));
}
