// Dark sand that fills the window and drains again, in the beaker's own 4-pixel cells.
shader_type canvas_item;
render_mode unshaded;

// 0 to 1 fills, and 1 to 2 drains.
uniform float progress : hint_range(0.0, 2.0) = 0.5;
uniform vec2 cells = vec2(320.0, 180.0);

const vec3 DEEP = vec3(0.055, 0.075, 0.14);
const vec3 SAND = vec3(0.88, 0.69, 0.38);

float grain(vec2 cell) {
	return fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453);
}

void fragment() {
	vec2 cell = floor(UV * cells);
	float filling = step(progress, 1.0);
	float across = abs(cell.x - cells.x * 0.5) / cells.x * 2.0;
	// A heap rises under the stream, and a funnel sinks over the drain.
	float slope = mix(1.0 - across, across, filling) * 0.4;
	float ripple = 0.012 * sin(cell.x * 0.11) + 0.008 * grain(vec2(cell.x, 0.0));
	float height = ((1.0 - abs(1.0 - progress)) * 1.6 - 0.04 - slope + ripple) * cells.y;
	float depth = height - (cells.y - cell.y);

	float speck = grain(cell);
	float lit = clamp(1.0 - depth / 22.0, 0.0, 1.0);
	vec3 colour = mix(DEEP * (0.85 + 0.3 * speck), SAND * (0.6 + 0.4 * speck), step(1.0 - lit * lit, grain(cell + 7.0)) * lit);
	float falling = filling * step(grain(vec2(cell.x, cell.y - floor(progress * 240.0))), 0.5 - across * 9.0);
	COLOR = depth >= 0.0 ? vec4(colour, 1.0) : vec4(SAND * (0.6 + 0.4 * speck), falling);
}
