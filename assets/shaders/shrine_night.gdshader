// The shrine by lantern light, in the beaker's own 4-pixel cells. It also shows the dawn of a win and the glare of a loss.
shader_type canvas_item;
render_mode unshaded;

#include "res://assets/shaders/comfort.gdshaderinc"

uniform sampler2D picture : filter_nearest, repeat_disable;
// Red: how much lantern light falls here. Green: a flame. Blue: the sky.
uniform sampler2D masks : filter_nearest, repeat_disable;
uniform vec4 horizon : source_color = vec4(0.0);
uniform float lanterns : hint_range(0.0, 1.0) = 1.0;
uniform float dimming : hint_range(0.0, 1.0) = 0.0;

// The rectangle is 3840 x 2160 pixels, so that it covers any window.
const vec2 CELLS = vec2(960.0, 540.0);
const vec2 MOAT = vec2(61.0, 76.0);

void fragment() {
	vec2 cell = floor((UV - 0.5) * CELLS) + 0.5;
	if (cell.y > MOAT.x && cell.y < MOAT.y && abs(cell.x) > 29.0) {
		cell.x += round(1.2 * sin(drift_time(TIME) * 1.3 + cell.y * 1.7));
	}
	vec2 place = cell / vec2(textureSize(picture, 0)) + 0.5;
	// A wider window gets more forest, and never a second shrine.
	float beyond = max(abs(place.x - 0.5) - 0.5, 0.0);
	place.x = clamp(place.x, 0.0, 1.0) - sign(cell.x) * (0.25 - abs(mod(beyond, 0.5) - 0.25));
	vec3 colour = texture(picture, place).rgb;
	vec3 mask = texture(masks, place).rgb;

	float flicker = 0.85 + 0.15 * sin(flicker_time(TIME) * 2.3 + floor(cell.x / 9.0) * 1.9);
	colour += mask.r * flicker * lanterns * (colour + 0.15) * vec3(0.8, 0.4, 0.04);
	colour *= mix(1.0, mix(0.3, flicker + 0.1, lanterns), mask.g);

	float dither = fract(dot(cell, vec2(0.5, 0.25))) - 0.5;
	float low = floor(clamp((cell.y + 130.0) / 150.0, 0.0, 1.0) * 12.0 + dither) / 12.0;
	colour += horizon.rgb * horizon.a * mix(colour * 0.5, (1.0 - colour) * low * low, mask.b);
	COLOR = vec4(colour * (1.0 - 0.7 * dimming), COLOR.a);
}
