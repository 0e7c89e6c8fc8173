// A tile of the Circuit: a slab of its element's sand, one layer thicker for each level, or a brass dish.
shader_type canvas_item;
#include "comfort.gdshaderinc"

uniform vec2 size = vec2(110.0, 70.0);
// 0 is an oblong, 1 a rhombus and 2 a dish.
uniform int shape = 1;
uniform vec4 colour : source_color = vec4(1.0, 0.5, 0.3, 1.0);
// Clear for a vacant land.
uniform vec4 owner : source_color = vec4(0.0);
uniform float level = 1.0;
uniform float glow = 0.0;
// Draws only the focus's ring round the tile.
uniform bool ring = false;

const float MARGIN = 22.0;
const vec3 INK = vec3(0.04, 0.06, 0.12);
const vec3 BRASS = vec3(0.88, 0.69, 0.38);

float outside(vec2 p) {
	vec2 half_size = size / 2.0;
	p = abs(p);
	if (shape == 0) {
		vec2 q = p - half_size + 8.0;
		return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - 8.0;
	}
	if (shape == 1) {
		float edge = (dot(p, half_size.yx) - half_size.x * half_size.y) / length(half_size);
		float tips = max(p.x - half_size.x + 5.0, p.y - half_size.y + 2.0);
		float blend = max(5.0 - abs(edge - tips), 0.0) / 5.0;
		return max(edge, tips) + blend * blend * 1.25;
	}
	vec2 radius = vec2(min(half_size.x * 0.96, half_size.y * 1.16), half_size.y * 0.84);
	float reach = length(p / radius);
	return (reach - 1.0) * reach / max(length(p / (radius * radius)), 0.0001);
}

float cover(float gap) {
	return clamp(0.5 - gap, 0.0, 1.0);
}

void fragment() {
	vec2 p = (UV - 0.5) * (size + 2.0 * MARGIN);
	float depth = 4.0 + 2.0 * level;
	float top = outside(p);
	float side = outside(vec2(p.x, p.y - clamp(p.y, 0.0, depth)));
	float height = p.y / size.y;

	vec3 face;
	vec3 rim;
	float rim_width = 2.0;
	if (shape == 2) {
		face = colour.rgb * (0.92 - 0.3 * height) * (0.72 + 0.28 * smoothstep(4.0, 10.0, -top));
		rim = BRASS * (0.85 - 0.5 * height);
		rim_width = 4.0;
	} else {
		float grain = fract(sin(dot(floor(p / 3.0), vec2(12.9898, 78.233))) * 43758.5453);
		face = mix(INK, colour.rgb, 0.4 - 0.16 * height + 0.08 * grain);
		rim = mix(mix(INK, colour.rgb, 0.8 - 0.4 * height), owner.rgb, owner.a);
		rim_width += 1.5 * owner.a;
		face = mix(face, INK, 0.7 * owner.a * cover(-top - rim_width - 1.5));
	}
	vec3 wall = mix(INK, rim, p.x < 0.0 ? 0.5 : 0.36);
	wall *= 1.0 - 0.3 * step(1.5, level) * step(0.5, fract(top / 2.6));
	vec3 paint = mix(wall, mix(rim, face, cover(top + rim_width)), cover(top));

	float pulse = glow * (0.8 + 0.2 * sin(4.0 * flicker_time(TIME)));
	float halo = max(pulse * (1.0 - smoothstep(0.0, 10.0, side)), glow * cover(side - 2.5));
	float shadow = 0.45 * (1.0 - smoothstep(-2.0, 6.0, side));
	vec4 under = mix(vec4(INK * 0.3, shadow), vec4(1.0, 0.93, 0.75, halo), glow);
	vec4 focus = vec4(mix(INK, vec3(1.0), cover(abs(side - 4.0) - 1.5)), cover(abs(side - 3.5) - 3.5));
	COLOR *= ring ? focus : mix(under, vec4(paint, 1.0), cover(side));
}
