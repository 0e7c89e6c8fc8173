// Lays the Lab's materials on the ground, cell by cell. It is drawn only on the squares that have some.
shader_type canvas_item;

#include "res://assets/shaders/materials.gdshaderinc"
#include "res://assets/shaders/motif.gdshaderinc"
#include "res://assets/shaders/shrine/land.gdshaderinc"

// The Lab's cells, to a tile.
const float CELLS = 8.0;

uniform sampler2D relief : filter_nearest, hint_default_black;
// For each tile. Red: its material's index. Green: its height. Blue: the material's depth.
uniform sampler2D matter : filter_nearest, hint_default_black;
// As in cells.gdshader.
uniform sampler2D palette : filter_nearest, hint_default_black;

varying vec2 seen;
varying vec3 light;

void vertex() {
	seen = seen_at((MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy);
	light = lamplight(seen);
}

// The material there, or -1 if that tile is at another level: a puddle does not climb its bank.
int matter_at(vec2 at, float level) {
	ivec2 tile = ivec2(textureLod(matter, at / SIDE, 0.0).rg * 255.0 + 0.5);
	return tile.y == int(level) ? tile.x : -1;
}

void fragment() {
	vec4 under = textureLod(relief, (seen + MARGIN) / SPAN, 0.0);
	float height = under.a * 8.0 - 0.25;
	float level = floor(height);
	float cliff = step(0.5, height - level);
	vec2 cell = floor((seen + vec2(0.0, level * LIFT)) * CELLS);
	// The foot of a cliff takes the material in front of it, so that a moat is seen over its near bank.
	vec2 plain = (cell + 0.5) / CELLS + vec2(0.0, 0.4 * cliff);
	// Each cell looks a little aside, so that a puddle's edge is ragged and not a tile's.
	vec2 spot = plain + 0.5 * (vec2(noise(plain * 1.9), noise(plain * 1.9 + 9.0)) - 0.5);
	int material = matter_at(spot, level);
	material = material < 0 ? matter_at(2.0 * plain - spot, level) : material;
	material = max(material < 0 ? matter_at(plain, level) : material, 0);

	vec4 base = texelFetch(palette, ivec2(material, 0), 0);
	int pattern = int(texelFetch(palette, ivec2(material, 1), 0).r * 255.0 + 0.5);
	vec4 colour = material_colour(base.rgb, pattern, cell, flicker_time(TIME));
	float rim = float(matter_at(spot - vec2(0.0, 1.0 / CELLS), level) == 0);
	colour.rgb = is_liquid(pattern) ? mix(colour.rgb, vec3(1.0), 0.3 * rim) : colour.rgb * (1.0 + 0.15 * rim);
	if (colour_patterns > 0.5) {
		vec4 upper = texelFetch(palette, ivec2(material, 2), 0);
		colour.rgb = with_motif(colour.rgb, base.rgb, upper, texelFetch(palette, ivec2(material, 3), 0), cell);
	}
	colour.a *= float(material > 0) * (1.0 - 0.4 * cliff) * (pattern == FLAME ? 0.75 : 1.0);
	// A film of water shows the turf, and whatever does not glow keeps the shape of the ground under it.
	colour.a *= pattern == LIQUID ? mix(0.42, 0.8, min(textureLod(matter, spot / SIDE, 0.0).b * 7.0, 1.0)) : 1.0;
	// Ice lies level, as the water did. In a ditch's shade it would pass for stone.
	colour.rgb *= is_liquid(pattern) || pattern == CRYSTAL ? 1.0 : mix(0.35 + 1.4 * under.g, 1.0, base.a);
	// The chemicals are the bright things, even by moonlight.
	COLOR = vec4(mix(lit(colour.rgb, light), colour.rgb, 0.35 + 0.65 * base.a), colour.a * (1.0 - remoteness(seen)));
}
