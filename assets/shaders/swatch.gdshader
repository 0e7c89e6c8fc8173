// A sample of one material, with its corners cut.
shader_type canvas_item;

#include "res://assets/shaders/materials.gdshaderinc"
#include "res://assets/shaders/motif.gdshaderinc"

uniform vec4 colour : source_color = vec4(0.23, 0.61, 0.94, 1.0);
uniform int pattern = 2;
uniform vec4 motif_upper = vec4(0.0);
uniform vec4 motif_lower = vec4(0.0);

const float CELLS = 8.0;

varying vec2 pixel;

void vertex() {
	pixel = VERTEX;
}

void fragment() {
	vec2 cell = floor(UV * CELLS);
	vec2 rim = step(vec2(CELLS * 0.5 - 1.0), abs(cell + 0.5 - CELLS * 0.5));
	vec4 stuff = material_colour(colour.rgb, pattern, cell + 40.0, flicker_time(TIME));
	vec3 result = mix(vec3(0.1, 0.14, 0.24), stuff.rgb, max(stuff.a, 0.6));
	result = cell.y < 0.5 ? mix(result, vec3(1.0), 0.3) : result * (1.0 - 0.3 * rim.y);
	if (colour_patterns > 0.5) {
		result = with_motif(colour.rgb, colour.rgb, motif_upper, motif_lower, pixel);
	}
	COLOR *= vec4(result, 1.0 - rim.x * rim.y);
}
