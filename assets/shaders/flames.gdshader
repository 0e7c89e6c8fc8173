// Flames of 4-pixel cells that rise from the bottom edge, in the node's own tint.
shader_type canvas_item;

#include "res://assets/shaders/materials.gdshaderinc"

uniform float strength : hint_range(0.0, 1.0) = 0.0;

varying vec2 pixel;

void vertex() {
	pixel = VERTEX;
}

void fragment() {
	vec2 cell = floor(pixel / 4.0);
	vec2 at = (cell + 0.5) * 4.0 * UV / max(pixel, 0.0001);
	float time = flicker_time(TIME);
	float tongues = noise(vec2(cell.x * 0.42, cell.y * 0.2 + time * 4.5)) * 0.7 + noise(cell * 0.8 + vec2(9.0, time * 9.0)) * 0.3;
	float heat = strength * min(2.0 * sqrt(at.x * (1.0 - at.x)) + 0.1, 1.0) * (0.25 + tongues) - (1.0 - at.y);
	vec3 core = mix(COLOR.rgb, vec3(1.0, 0.95, 0.7), 0.55);
	COLOR = vec4(heat < 0.14 ? core : COLOR.rgb, COLOR.a * step(0.0, heat) * step(0.01, strength));
}
