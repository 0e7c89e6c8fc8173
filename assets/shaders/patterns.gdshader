// Shows the coloured cells at their size on screen, and marks each with its material's motif if the player asks.
shader_type canvas_item;

#include "res://assets/shaders/comfort.gdshaderinc"
#include "res://assets/shaders/motif.gdshaderinc"

uniform sampler2D cells : filter_nearest, hint_default_black;
// Rows 2 and 3 hold each material's motif.
uniform sampler2D palette : filter_nearest, hint_default_black;

const float CELL = 4.0;

int material_at(vec2 uv) {
	return int(textureLod(cells, uv, 0.0).r * 255.0 + 0.5);
}

void fragment() {
	if (colour_patterns > 0.5) {
		vec2 pixels = vec2(textureSize(cells, 0)) * CELL;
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
}
