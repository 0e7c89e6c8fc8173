// A ring of cells that widens and crumbles as `progress` goes from 0 to 1.
shader_type canvas_item;

#include "res://assets/shaders/materials.gdshaderinc"

uniform float progress : hint_range(0.0, 1.0) = 1.0;

varying vec2 pixel;

void vertex() {
	pixel = VERTEX;
}

void fragment() {
	vec2 size = pixel / max(UV, 0.0001);
	vec2 cell = floor((pixel - size * 0.5) / 4.0) + 0.5;
	float behind = progress * size.x / 8.0 - length(cell);
	float lit = step(0.0, behind) * step(behind, mix(3.5, 1.0, progress)) * step(progress * progress, hash(cell + 64.0));
	float white = (1.0 - progress) * (1.0 - reduced_flashing);
	COLOR = vec4(mix(COLOR.rgb, vec3(1.0), white), COLOR.a * lit * mix(1.0, 0.4, reduced_flashing));
}
