// Shows the coloured cells at their size on screen, and adds what is finer than a cell: motifs and outlines.
shader_type canvas_item;

#include "res://assets/shaders/comfort.gdshaderinc"
#include "res://assets/shaders/motif.gdshaderinc"

uniform sampler2D cells : filter_nearest, hint_default_black;
// Laid out by `palette_bytes` in nodes/support/looks.py.
uniform sampler2D palette : filter_nearest, hint_default_black;
uniform bool outlining = false;

const float CELL = 4.0;

int material_at(vec2 uv) {
	return int(textureLod(cells, uv, 0.0).r * 255.0 + 0.5);
}

// A family, counting from 1, or 0 for none.
int outline_at(vec2 uv) {
	return int(texelFetch(palette, ivec2(material_at(clamp(uv, 0.0, 0.9999)), 1), 0).g * 255.0 + 0.5);
}

void fragment() {
	vec2 pixels = vec2(textureSize(cells, 0)) * CELL;
	if (colour_patterns > 0.5) {
		int material = material_at(UV);
		vec4 upper = texelFetch(palette, ivec2(material, 2), 0);
		vec4 lower = texelFetch(palette, ivec2(material, 3), 0);
		COLOR.rgb = with_motif(COLOR.rgb, texelFetch(palette, ivec2(material, 0), 0).rgb, upper, lower, UV * pixels);
		// A dark seam wherever two materials meet.
		int right = material_at(min(UV + vec2(1.0, 0.0) / pixels, 0.9999));
		int below = material_at(min(UV + vec2(0.0, 1.0) / pixels, 0.9999));
		if ((right != material && right != 0) || (below != material && below != 0)) {
			COLOR.rgb *= 0.15;
		}
	}
	if (outlining && outline_at(UV) == 0) {
		vec2 reach = 1.5 / pixels;
		vec2 other = vec2(reach.x, -reach.y);
		int rim = max(max(outline_at(UV + reach), outline_at(UV - reach)), max(outline_at(UV + other), outline_at(UV - other)));
		if (rim > 0) {
			COLOR = vec4(mix(texelFetch(palette, ivec2(rim - 1, 4), 0).rgb, vec3(1.0), 0.45), 1.0);
		}
	}
}
