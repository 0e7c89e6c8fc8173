// Lights the painted relief, and lays on it the materials, the nests' blight and the builder's grid.
shader_type canvas_item;

#include "res://assets/shaders/materials.gdshaderinc"
#include "res://assets/shaders/motif.gdshaderinc"
#include "res://assets/shaders/shrine/land.gdshaderinc"

// The Lab's cells, to a tile.
const float CELLS = 8.0;

uniform sampler2D lamps : filter_linear, hint_default_black;
// For each tile. Red: its material's index. Green: its height.
uniform sampler2D matter : filter_nearest, hint_default_black;
// For each tile. Red: near a nest. Green: paved. Blue: some material is on it or next to it.
uniform sampler2D zones : filter_linear, hint_default_black;
// As in cells.gdshader.
uniform sampler2D palette : filter_nearest, hint_default_black;
// The centre of the grid that shows while building, and its strength.
uniform vec3 grid = vec3(0.0);
uniform float zoom = 26.0;

// The material there, or -1 if that tile is at another level: a puddle does not climb its bank.
int matter_at(vec2 at, float level) {
	ivec2 tile = ivec2(textureLod(matter, at / SIDE, 0.0).rg * 255.0 + 0.5);
	return tile.y == int(level) ? tile.x : -1;
}

vec3 covered(vec3 under, int material, vec2 cell, float rim, vec3 light, float time) {
	vec4 base = texelFetch(palette, ivec2(material, 0), 0);
	int pattern = int(texelFetch(palette, ivec2(material, 1), 0).r * 255.0 + 0.5);
	vec4 colour = material_colour(base.rgb, pattern, cell, time);
	colour.rgb = is_liquid(pattern) ? mix(colour.rgb, vec3(1.0), 0.3 * rim) : colour.rgb * (1.0 + 0.15 * rim);
	if (colour_patterns > 0.5) {
		vec4 upper = texelFetch(palette, ivec2(material, 2), 0);
		colour.rgb = with_motif(colour.rgb, base.rgb, upper, texelFetch(palette, ivec2(material, 3), 0), cell);
	}
	float depth = pattern == LIQUID ? 0.72 : 1.0;
	// The chemicals are the bright things, even by moonlight.
	return mix(under, mix(lit(colour.rgb, light), colour.rgb, 0.3 + 0.7 * base.a), colour.a * depth);
}

void fragment() {
	vec4 relief = texture(TEXTURE, UV);
	vec2 seen = UV * SPAN - MARGIN;
	vec2 at = seen + vec2(0.0, (relief.a * 8.0 - 0.5) * LIFT);
	float level_ground = step(0.25, fract(relief.a * 8.0)) * step(fract(relief.a * 8.0), 0.75);
	float on_field = step(max(abs(at.x - 0.5 * SIDE), abs(at.y - 0.5 * SIDE)), 0.5 * SIDE);
	vec3 light = texture(lamps, UV).rgb;
	vec3 zone = texture(zones, at / SIDE).rgb * on_field;
	float shade = dot(relief.rgb, vec3(0.3, 0.5, 0.2));

	vec3 paint = mix(relief.rgb, (0.2 + shade) * vec3(0.95, 0.82, 0.66), 0.8 * smoothstep(0.4, 0.55, zone.g) * level_ground);
	float blight = smoothstep(0.46, 0.54, zone.r);
	float hatch = step(0.8, fract((at.x + at.y) * 1.5)) * grid.z;
	paint = mix(paint, shade * vec3(1.15, 0.62, 0.92) * (1.0 + 0.35 * hatch), 0.72 * blight);
	// Lamplight on green would be sickly, so it bleaches the turf first.
	paint = mix(paint, shade * vec3(1.2, 1.0, 0.9), min(1.6 * light.r, 0.8));
	vec3 colour = lit(paint, light) * (0.7 + 0.3 * on_field);
	colour += vec3(0.5, 0.14, 0.3) * blight * (1.0 - blight) * (0.8 + 1.6 * grid.z);

	if (zone.b > 0.0) {
		float level = floor(relief.a * 8.0 - 0.25);
		// The foot of a cliff takes the material in front of it, so that a moat is seen over its near bank.
		vec2 cell = floor((seen + vec2(0.0, level * LIFT)) * CELLS);
		// Each cell looks a little aside, so that a puddle's edge is ragged and not a tile's.
		vec2 plain = (cell + 0.5) / CELLS + vec2(0.0, 0.4 * (1.0 - level_ground));
		vec2 spot = plain + 0.5 * (vec2(noise(plain * 1.9), noise(plain * 1.9 + 9.0)) - 0.5);
		int here = matter_at(spot, level);
		here = here < 0 ? matter_at(2.0 * plain - spot, level) : here;
		here = here < 0 ? matter_at(plain, level) : here;
		if (here > 0) {
			float rim = float(matter_at(spot - vec2(0.0, 1.0 / CELLS), level) == 0);
			colour = mix(colour, covered(colour, here, cell, rim, light, flicker_time(TIME)), 0.6 + 0.4 * level_ground);
		}
	}

	vec2 to_line = abs(fract(at + 0.5) - 0.5) * zoom;
	float line = clamp(1.0 - min(to_line.x, to_line.y), 0.0, 1.0) * level_ground * on_field;
	colour += vec3(0.75, 0.8, 1.0) * line * grid.z * (0.025 + 0.17 * smoothstep(7.0, 1.0, distance(at, grid.xy)));
	COLOR = vec4(mix(colour, NIGHT, remoteness(seen)), 1.0);
}
