// A test tube filling its rectangle, mouth up. Its contents stay level however it is tilted.
shader_type canvas_item;

#include "res://assets/shaders/materials.gdshaderinc"
#include "res://assets/shaders/motif.gdshaderinc"

uniform vec2 size = vec2(34.0, 72.0);
uniform vec4 colour : source_color = vec4(0.23, 0.61, 0.94, 1.0);
uniform int pattern = 2;
uniform vec4 motif_upper = vec4(0.0);
uniform vec4 motif_lower = vec4(0.0);
uniform float fill : hint_range(0.0, 1.0) = 0.7;
// The rectangle's rotation, in radians.
uniform float tilt = 0.0;

const vec3 GLASS = vec3(0.8, 0.89, 0.98);
const float CELL = 3.0;

void fragment() {
	vec2 p = (UV - 0.5) * size;
	float radius = size.x * 0.5 - 5.0;
	float half_length = size.y * 0.5 - 2.0;
	float tube = length(vec2(p.x, max(p.y - half_length + radius, 0.0))) - radius;
	float lip = length(vec2(max(abs(p.x) - radius - 1.5, 0.0), p.y + half_length)) - 1.8;

	vec2 cell = floor(p / CELL);
	vec2 down = vec2(sin(tilt), cos(tilt));
	float extent = abs(down.x) * radius + abs(down.y) * half_length;
	float depth = dot((cell + 0.5) * CELL, down) - extent * (1.0 - 2.0 * fill);
	vec4 contents = material_colour(colour.rgb, pattern, cell + 40.0, flicker_time(TIME));
	if (colour_patterns > 0.5) {
		contents.rgb = with_motif(contents.rgb, colour.rgb, motif_upper, motif_lower, p + 4.0);
	}
	contents.rgb = mix(contents.rgb, vec3(1.0), 0.35 * step(depth, CELL));
	float full = step(0.0, depth) * step(0.001, fill);

	vec4 result = mix(vec4(0.06, 0.09, 0.17, 0.75), vec4(contents.rgb, 1.0), full * max(contents.a, 0.7));
	float streak = step(abs(p.x + radius * 0.45), 1.2) * step(abs(p.y + 2.0), half_length - 12.0);
	result.rgb = mix(result.rgb, vec3(1.0), 0.28 * streak);
	result = mix(result, vec4(GLASS, 1.0), smoothstep(-1.7, -0.9, tube));
	result.a *= smoothstep(1.2, 0.4, tube) * step(-half_length, p.y);
	COLOR *= mix(result, vec4(GLASS, 1.0), smoothstep(0.4, -0.4, lip));
}
