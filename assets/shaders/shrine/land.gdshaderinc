// The field's geometry, in tiles. The numbers are those of nodes/shrine/land.py.
const float SIDE = 64.0;
// Scenery beyond the field on each side.
const float MARGIN = 5.0;
const float SPAN = SIDE + 2.0 * MARGIN;
// How far up the screen one level of height lifts the ground.
const float LIFT = 0.25;

const vec3 MOONLIGHT = vec3(0.44, 0.55, 0.8);
const vec3 NIGHT = vec3(0.031, 0.047, 0.098);

// `lamps` is the light map's value, which is stored at half strength.
vec3 lit(vec3 paint, vec3 lamps) {
	vec3 glow = 2.0 * lamps;
	return paint * (MOONLIGHT * (1.0 - 0.45 * lamps.r) + glow / (1.0 + 0.35 * glow));
}

// 0 on the field, rising to 1 where the scenery ends.
float remoteness(vec2 at) {
	vec2 beyond = max(abs(at - 0.5 * SIDE + vec2(0.0, 0.5)) - 0.5 * SIDE + 0.5, 0.0);
	return smoothstep(0.0, MARGIN - 0.5, length(beyond));
}
