// The Circuit's board: squared cloth under a lamp.
shader_type canvas_item;

uniform vec2 size = vec2(750.0, 460.0);

void fragment() {
	vec2 p = (UV - 0.5) * size;
	float lamp = 1.0 - smoothstep(0.0, 0.75, length(UV - vec2(0.5, 0.45)));
	vec2 square = abs(fract(p / 24.0) - 0.5) * 24.0;
	float line = step(11.4, max(square.x, square.y));
	COLOR.rgb = mix(vec3(0.045, 0.075, 0.135), vec3(0.085, 0.16, 0.245), lamp) * (1.0 + 0.14 * line);
}
