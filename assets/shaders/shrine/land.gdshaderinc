// The field's geometry, in tiles. The numbers are those of nodes/shrine/land.py.
const float SIDE = 64.0;
// Scenery beyond the field on each side.
const float MARGIN = 5.0;
const float SPAN = SIDE + 2.0 * MARGIN;
// How far up the screen one level of height lifts the ground.
const float LIFT = 0.25;

const vec3 MOONLIGHT = vec3(0.44, 0.55, 0.8);
// The project's clear colour.
const vec3 NIGHT = vec3(0.0392, 0.0588, 0.1176);

// The light map, which is stored at half strength.
uniform sampler2D lamps : filter_linear, hint_default_black;
// The field's top left corner on the canvas, and the pixels to a tile.
uniform vec3 view = vec3(0.0, 0.0, 27.0);

vec2 seen_at(vec2 on_canvas) {
	return (on_canvas - view.xy) / view.z;
}

vec3 lamplight(vec2 seen) {
	return textureLod(lamps, (seen + MARGIN) / SPAN, 0.0).rgb;
}

vec3 lit(vec3 paint, vec3 light) {
	vec3 glow = 2.0 * light;
	return paint * (MOONLIGHT * (1.0 - 0.45 * light.r) + glow / (1.0 + 0.35 * glow));
}

// 0 on the field, rising to 1 where the scenery ends.
float remoteness(vec2 at) {
	vec2 beyond = max(abs(at - 0.5 * SIDE + vec2(0.0, 0.5)) - 0.5 * SIDE + 0.5, 0.0);
	return smoothstep(0.0, MARGIN - 0.5, length(beyond));
}
