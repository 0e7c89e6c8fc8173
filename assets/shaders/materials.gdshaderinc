// How one cell of each material looks. The numbers are those of `Pattern` in nodes/support/looks.py.
#include "res://assets/shaders/comfort.gdshaderinc"

const int EMPTY = 0;
const int WALL = 1;
const int LIQUID = 2;
const int SLICK = 3;
const int MOLTEN = 4;
const int BUBBLY = 5;
const int POWDER = 6;
const int GLITTER = 7;
const int CLUMPS = 8;
const int GAS = 9;
const int FLAME = 10;
const int EMBERS = 11;
const int ELECTRIC = 12;
const int ROCK = 13;
const int GRAIN = 14;
const int CRYSTAL = 15;
const int PANE = 16;
const int BRICKS = 17;
const int PLATE = 18;
const int LEAVES = 19;
const int BRAID = 20;
const int DRIPS = 21;

float hash(vec2 p) {
	vec3 q = fract(p.xyx * vec3(0.1031, 0.1137, 0.0973));
	q += dot(q, q.yzx + 19.19);
	return fract((q.x + q.y) * q.z);
}

float noise(vec2 p) {
	vec2 i = floor(p);
	vec2 f = smoothstep(0.0, 1.0, fract(p));
	return mix(
		mix(hash(i), hash(i + vec2(1.0, 0.0)), f.x),
		mix(hash(i + vec2(0.0, 1.0)), hash(i + 1.0), f.x),
		f.y);
}

bool is_liquid(int pattern) {
	return pattern >= LIQUID && pattern <= BUBBLY;
}

vec4 material_colour(vec3 base, int pattern, vec2 cell, float time) {
	vec3 plain = base;
	float speck = hash(cell);
	float flicker = hash(cell + floor(time * 12.0) * vec2(7.0, 13.0));
	float rising = noise(vec2(cell.x * 0.3, cell.y * 0.22 + time * (pattern == FLAME ? 6.0 : 0.7)));
	float ripple = sin(cell.x * 0.35 + time * 1.6 + 2.0 * sin(cell.y * 0.9 + time * 0.7));
	float shade = 1.0;
	float shine = 0.0;
	float alpha = 1.0;

	if (pattern == LIQUID) {
		shade = 0.9 + 0.1 * rising;
		shine = 0.13 * step(0.93, ripple) * step(0.45, rising);
		alpha = 0.93;
	} else if (pattern == SLICK) {
		base += 0.07 * cos(floor(rising * 5.0) * 1.4 + vec3(0.0, 2.1, 4.2));
		shade = 0.88 + 0.08 * step(0.5, ripple);
	} else if (pattern == MOLTEN) {
		base = mix(base * 0.72, vec3(1.0, 0.82, 0.3), floor(rising * rising * 5.0) / 5.0);
	} else if (pattern == BUBBLY) {
		shade = 0.8 + 0.14 * rising;
		shine = 0.55 * step(0.95, hash(vec2(cell.x, cell.y + floor(time * (3.0 + 4.0 * hash(cell.xx))))));
	} else if (pattern == POWDER) {
		shade = 0.8 + 0.09 * floor(speck * 4.0);
	} else if (pattern == GLITTER) {
		shade = 0.76 + 0.08 * floor(speck * 4.0);
		shine = step(0.88, hash(cell + 31.0)) * (0.25 + 0.2 * sin(time * 3.0 + speck * 40.0));
	} else if (pattern == CLUMPS) {
		shade = 0.72 + 0.4 * hash(floor(cell / 2.0)) + 0.1 * speck;
		shine = 0.14 * step(0.9, speck);
	} else if (pattern == GAS) {
		alpha = 0.3 + 0.4 * rising;
	} else if (pattern == FLAME) {
		float heat = 0.75 * rising + 0.25 * flicker;
		base = mix(base * vec3(1.0, 0.4, 0.3), mix(base, vec3(1.0, 1.0, 0.8), step(0.68, heat)), step(0.36, heat));
	} else if (pattern == EMBERS) {
		base = mix(base * 0.45, base + vec3(0.1, 0.3, 0.1), 0.5 + 0.5 * sin(time * 7.0 + speck * 30.0));
	} else if (pattern == ELECTRIC) {
		shade = 0.7 + 0.3 * flicker;
		shine = step(0.75, flicker);
	} else if (pattern == ROCK) {
		shade = 0.68 + 0.3 * hash(floor((cell + vec2(floor(cell.y / 2.0), 0.0)) / vec2(3.0, 2.0))) + 0.08 * speck;
	} else if (pattern == GRAIN) {
		shade = 0.74 + 0.22 * mod(cell.y, 2.0) + 0.18 * hash(vec2(floor(cell.x / 5.0 + hash(cell.yy)), cell.y));
	} else if (pattern == CRYSTAL) {
		shade = 0.84 + 0.14 * hash(floor(vec2(cell.x + cell.y, cell.x - cell.y) / 4.0));
		shine = 0.5 * step(mod(cell.x + cell.y, 6.0), 0.5);
	} else if (pattern == PANE) {
		shine = 0.45 * step(mod(cell.x + cell.y - floor(time * 5.0), 28.0), 1.5);
		alpha = 0.62 + shine * 0.6;
	} else if (pattern == BRICKS) {
		vec2 brick = vec2(cell.x + 3.0 * floor(cell.y / 3.0), cell.y) / vec2(6.0, 3.0);
		bool mortar = fract(brick.x + 0.01) < 0.1 || fract(brick.y + 0.01) < 0.1;
		shade = mortar ? 0.58 : 0.9 + 0.2 * hash(floor(brick + 0.01));
	} else if (pattern == PLATE) {
		bool rivet = mod(cell.x, 5.0) < 0.5 && mod(cell.y, 2.0) < 0.5;
		shade = rivet ? 0.58 : 0.86 + 0.1 * sin(cell.x * 0.25 + cell.y * 0.25);
	} else if (pattern == LEAVES) {
		shade = 0.58 + 0.5 * hash(floor((cell + vec2(0.0, cell.x)) / 2.0));
		base.r += 0.25 * step(0.88, speck);
	} else if (pattern == BRAID) {
		shine = 0.55 * step(mod(cell.x + cell.y, 3.0), 0.5);
	} else if (pattern == DRIPS) {
		shade = 0.86 + 0.14 * step(0.45, hash(vec2(cell.x, floor(cell.y / 5.0 + hash(cell.xx)))));
	}
	if (colour_patterns > 0.5) {
		// Flat, so that the motif drawn over it stands out.
		return vec4(plain, pattern == GAS ? 0.7 : 1.0);
	}
	return vec4(mix(base * shade, vec3(1.0), shine), alpha);
}
