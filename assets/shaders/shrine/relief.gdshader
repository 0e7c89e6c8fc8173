// Paints the terraces, unlit. It runs only where the heights have changed. Alpha is the height seen there, over 8.
shader_type canvas_item;
render_mode blend_disabled;

#include "res://assets/shaders/materials.gdshaderinc"
#include "res://assets/shaders/shrine/land.gdshaderinc"

// One channel for each level, set where the tile reaches it. Filtering between tiles rounds the corners.
uniform sampler2D low_levels : filter_linear, repeat_disable;
uniform sampler2D high_levels : filter_linear, repeat_disable;
uniform float pixels_per_tile = 40.0;

varying vec2 seen;

void vertex() {
	seen = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy / pixels_per_tile - MARGIN;
}

float height_at(vec2 at) {
	vec2 from_centre = at - 0.5;
	vec2 uv = (floor(from_centre) + 0.5 + clamp((fract(from_centre) - 0.5) * 1.25 + 0.5, 0.0, 1.0)) / SIDE;
	return dot(step(0.5, textureLod(low_levels, uv, 0.0)) + step(0.5, textureLod(high_levels, uv, 0.0)), vec4(1.0));
}

vec3 turf(float height) {
	vec3 low = mix(vec3(0.2, 0.22, 0.24), vec3(0.2, 0.38, 0.32), smoothstep(0.0, 1.5, height));
	vec3 middle = mix(low, vec3(0.45, 0.64, 0.4), clamp((height - 1.0) / 3.0, 0.0, 1.0));
	return mix(middle, vec3(0.86, 0.82, 0.58), clamp((height - 4.0) / 3.0, 0.0, 1.0));
}

// Short upright strokes, in patches.
float grass(vec2 at, float patches) {
	vec2 cell = floor(at * vec2(3.0, 2.5));
	vec2 within = fract(at * vec2(3.0, 2.5)) - vec2(0.25 + 0.5 * hash(cell), 0.8);
	float blade = min(abs(within.x), abs(abs(within.x) + 0.55 * within.y - 0.06));
	float stands = step(-0.42, within.y) * step(within.y, 0.0) * step(hash(cell + 7.0), patches * patches * 0.45);
	return stands * smoothstep(0.06, 0.02, blade);
}

void fragment() {
	vec2 at = seen + 0.09 * (vec2(noise(seen * 2.1), noise(seen * 2.1 + 40.0)) - 0.5);
	// The eye's ray comes down from the south, and stops at the first level that the ground reaches.
	float level = 0.0;
	float height = height_at(at);
	for (int rung = 1; rung <= 7; rung++) {
		float there = height_at(at + vec2(0.0, float(rung) * LIFT));
		if (there >= float(rung)) {
			level = float(rung);
			height = there;
		}
	}
	vec2 ground = at + vec2(0.0, level * LIFT);
	float patches = noise(ground * 0.22);
	vec3 paint;
	if (height > level) {
		float upper = step(level + 0.5, height_at(ground + vec2(0.0, 0.4 * LIFT)));
		float lip = step(height, level + 1.5) * step(level + 0.5, height_at(ground + vec2(0.0, 0.8 * LIFT)));
		float stones = hash(floor(vec2(seen.x * 4.0 + 3.0 * upper + level * 0.37, level * 2.0 + upper)));
		paint = vec3(0.5, 0.38, 0.31) * (0.6 + 0.22 * upper + 0.26 * stones);
		paint = mix(paint, turf(height) * 0.6, lip);
		level += 0.5;
	} else {
		paint = turf(level) * (0.9 + 0.12 * smoothstep(0.42, 0.5, patches) + 0.07 * noise(ground * 1.3));
		paint *= 1.0 + 0.26 * grass(ground, patches);
		// The moon stands in the north-west.
		float shadow = step(level + 0.5, height_at(ground - vec2(0.2, 0.14)))
				+ step(level + 1.5, height_at(ground - vec2(0.42, 0.3)))
				+ 0.7 * step(level + 0.5, height_at(ground + vec2(0.07, 0.0)));
		float brink = step(min(height_at(ground - 0.055), height_at(ground + 0.055)), level - 0.5);
		paint = paint * (1.0 - 0.24 * min(shadow, 1.8)) * (1.0 + 0.3 * brink);
	}
	COLOR = vec4(paint, (level + 0.5) / 8.0);
}
