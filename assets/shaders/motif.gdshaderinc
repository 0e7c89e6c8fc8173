// Draws a material's colour-blind mark (nodes/support/motifs.py). `upper` and `lower` hold its rows, as bytes / 255.
// The ink is dark or light by the material's `base` colour, so that shading never turns a mark into its negative.
vec3 with_motif(vec3 colour, vec3 base, vec4 upper, vec4 lower, vec2 pixel) {
	ivec2 at = ivec2(mod(pixel, 8.0));
	vec4 rows = at.y < 4 ? upper : lower;
	int row = int(dot(rows, vec4(equal(ivec4(at.y & 3), ivec4(0, 1, 2, 3)))) * 255.0 + 0.5);
	vec3 ink = dot(base, vec3(0.3, 0.59, 0.11)) > 0.45 ? colour * 0.25 : mix(colour, vec3(1.0), 0.62);
	return ((row >> at.x) & 1) == 1 ? ink : colour;
}
