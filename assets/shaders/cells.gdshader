// Colours the grid, one fragment per cell.
shader_type canvas_item;
render_mode blend_disabled;

#include "res://assets/shaders/materials.gdshaderinc"

// One byte per cell: its material's index.
uniform sampler2D cells : filter_nearest, hint_default_black;
// One byte per cell: 16 x the family that last reacted there, plus how lately, up to 15.
uniform sampler2D glints : filter_nearest, hint_default_black;
// One column per material. Row 0: colour, and glow as alpha. Row 1: the pattern as red, and an outline as green.
// Row 4 has one column per family: its colour.
uniform sampler2D palette : filter_nearest, hint_default_black;
// The material under the pointer, or -1.
uniform int highlighted = -1;

int material_at(ivec2 cell) {
	ivec2 inside = clamp(cell, ivec2(0), textureSize(cells, 0) - 1);
	return int(texelFetch(cells, inside, 0).r * 255.0 + 0.5);
}

int pattern_of(int material) {
	return int(texelFetch(palette, ivec2(material, 1), 0).r * 255.0 + 0.5);
}

// 1 where the cell at that offset holds something else.
float differs(ivec2 cell, int material, int dx, int dy) {
	return float(material_at(cell + ivec2(dx, dy)) != material);
}

// Walls are smoked glass with a bright rim, so that a shaped beaker reads as one vessel.
vec4 wall_colour(vec3 base, ivec2 cell, int wall) {
	float rim = differs(cell, wall, -1, 0) + differs(cell, wall, 1, 0) + differs(cell, wall, 0, 1);
	float lining = differs(cell, wall, -2, 0) + differs(cell, wall, 2, 0)
			+ differs(cell, wall, 0, -2) + differs(cell, wall, 0, 2);
	if (differs(cell, wall, 0, -1) > 0.0) {
		return vec4(base * 1.75, 1.0);
	}
	if (rim > 0.0) {
		return vec4(base * 1.25, 1.0);
	}
	float hatch = float((cell.x + cell.y) % 6 == 0);
	return vec4(base * vec3(0.85, 1.0, 1.2) * (lining > 0.0 ? 0.7 : 0.42 + 0.1 * hatch), 1.0);
}

void fragment() {
	ivec2 cell = ivec2(UV * vec2(textureSize(cells, 0)));
	int material = material_at(cell);
	int pattern = pattern_of(material);
	vec3 base = texelFetch(palette, ivec2(material, 0), 0).rgb;
	vec4 colour = material_colour(base, pattern, vec2(cell), flicker_time(TIME));
	float top = differs(cell, material, 0, -1);
	float bottom = differs(cell, material, 0, 1);

	if (pattern == EMPTY) {
		// A drop shadow lifts the pieces off the back of the glass.
		int caster = pattern_of(material_at(cell - ivec2(1, 1)));
		colour = vec4(0.0, 0.0, 0.02, caster == EMPTY || caster == GAS || caster == FLAME ? 0.0 : 0.4);
	} else if (pattern == WALL) {
		colour = wall_colour(base, cell, material);
	} else if (is_liquid(pattern)) {
		float shallow = differs(cell, material, 0, -2) + differs(cell, material, 0, -4) + differs(cell, material, 0, -7);
		colour.rgb *= 0.86 + 0.06 * shallow;
		colour.rgb = mix(colour.rgb, vec3(1.0), top * (0.36 + 0.12 * sin(float(cell.x) * 0.6 + drift_time(TIME) * 3.0)));
	} else if (pattern == GAS) {
		colour.a *= 1.0 - 0.12 * (top + bottom + differs(cell, material, -1, 0) + differs(cell, material, 1, 0));
	} else if (pattern != FLAME) {
		colour.rgb = colour.rgb * (1.0 + 0.12 * top - 0.2 * bottom * (1.0 - top)) + 0.06 * top;
	}
	if (material == highlighted && pattern > WALL) {
		colour.rgb += 0.1 + 0.05 * sin(flicker_time(TIME) * 5.0);
	}
	if (texelFetch(palette, ivec2(material, 1), 0).g > 0.0) {
		// A gleam runs over whatever the vial in hand reacts with.
		float gleam = smoothstep(0.7, 1.0, sin(float(cell.x + cell.y) * 0.14 - flicker_time(TIME) * 3.0));
		colour.rgb = mix(colour.rgb, vec3(1.0), 0.22 * gleam * (1.0 - reduced_motion));
	}
	int glint = int(texelFetch(glints, cell, 0).r * 255.0 + 0.5);
	if ((glint & 15) > 0) {
		// A cell that has just reacted flashes white, and cools through its family's colour.
		float heat = float(glint & 15) / 15.0;
		vec3 family = texelFetch(palette, ivec2(glint >> 4, 4), 0).rgb;
		vec3 flash = mix(family, vec3(1.0), smoothstep(0.7, 1.0, heat) * (1.0 - reduced_flashing));
		float share = heat * mix(0.95, 0.4, reduced_flashing);
		colour = vec4(mix(colour.rgb, flash, pattern == EMPTY ? 1.0 : share), max(colour.a, share));
	}
	COLOR = colour;
}
