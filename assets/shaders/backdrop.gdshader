// The laboratory at night, in the beaker's own 4-pixel cells, lit by whatever glows on the bench.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

uniform sampler2D room : filter_nearest, repeat_disable;
uniform vec4 light : source_color = vec4(0.0);
uniform float dimming : hint_range(0.0, 1.0) = 0.0;

// The rectangle is 3840 x 2160 pixels, so that it covers any window.
const vec2 CELLS = vec2(960.0, 540.0);

void fragment() {
	vec2 cell = floor((UV - 0.5) * CELLS) + 0.5;
	vec2 size = vec2(textureSize(room, 0));
	vec2 mirrored = 1.0 - abs(1.0 - abs(cell / size + 0.5));
	vec3 colour = texture(room, mirrored).rgb;

	float dither = fract(dot(cell, vec2(0.5, 0.25)) + 0.5 * floor(cell.y * 0.5) * 0.25) - 0.5;
	vec2 from_bench = (cell - vec2(0.0, 8.0)) / vec2(210.0, 150.0);
	float lamp = clamp(1.0 - dot(from_bench, from_bench), 0.0, 1.0);
	lamp = floor(lamp * 10.0 + dither + 0.5) / 10.0;
	colour *= mix(0.45, 1.1, lamp) * (1.0 - 0.6 * dimming);
	colour += light.rgb * light.a * lamp * lamp * lamp * (colour + 0.1);
	COLOR = vec4(colour, 1.0);
}
