// Lights the painted relief, and adds the paving, the nests' blight and the builder's grid.
shader_type canvas_item;
render_mode blend_disabled;

#include "res://assets/shaders/shrine/land.gdshaderinc"

// For each tile. Red: near a nest. Green: paved.
uniform sampler2D zones : filter_linear, hint_default_black;
// The centre of the grid that shows while building, and its strength.
uniform vec3 grid = vec3(0.0);

void fragment() {
	vec4 relief = texture(TEXTURE, UV);
	vec2 seen = UV * SPAN - MARGIN;
	vec2 at = seen + vec2(0.0, (relief.a * 8.0 - 0.5) * LIFT);
	float level_ground = step(0.25, fract(relief.a * 8.0)) * step(fract(relief.a * 8.0), 0.75);
	float on_field = step(max(abs(at.x - 0.5 * SIDE), abs(at.y - 0.5 * SIDE)), 0.5 * SIDE);
	vec3 light = lamplight(seen);
	vec2 zone = texture(zones, at / SIDE).rg * on_field;
	float shade = dot(relief.rgb, vec3(0.3, 0.5, 0.2));

	vec3 paint = mix(relief.rgb, (0.2 + shade) * vec3(0.95, 0.82, 0.66), 0.8 * smoothstep(0.4, 0.55, zone.g) * level_ground);
	float blight = smoothstep(0.46, 0.54, zone.r);
	float hatch = step(0.8, fract((at.x + at.y) * 1.5)) * grid.z;
	paint = mix(paint, (0.12 + 0.5 * shade) * vec3(1.15, 0.66, 0.9) * (1.0 + 0.3 * hatch), 0.75 * blight);
	// Lamplight on green would be sickly, so it bleaches the turf first.
	paint = mix(paint, shade * vec3(1.2, 1.0, 0.9), min(1.6 * light.r, 0.8));
	vec3 colour = lit(paint, light) * (0.7 + 0.3 * on_field);
	colour += vec3(0.5, 0.14, 0.3) * blight * (1.0 - blight) * (0.8 + 1.6 * grid.z);

	vec2 to_line = abs(fract(at + 0.5) - 0.5) * view.z;
	float line = clamp(1.0 - min(to_line.x, to_line.y), 0.0, 1.0) * level_ground * on_field;
	colour += vec3(0.75, 0.8, 1.0) * line * grid.z * (0.025 + 0.17 * smoothstep(7.0, 1.0, distance(at, grid.xy)));
	COLOR = vec4(mix(colour, NIGHT, remoteness(seen)), 1.0);
}
