// Whatever stands on the field, under the moon and the lamps. Paint at full brightness, as in a window, shines by itself.
shader_type canvas_item;

#include "res://assets/shaders/shrine/land.gdshaderinc"
#include "res://assets/shaders/shrine/sprite.gdshaderinc"

varying vec4 tint;
// The light's colour, and the remoteness.
varying vec4 air;

void vertex() {
	UV = atlas_uv(VERTEX, INSTANCE_CUSTOM, TEXTURE_PIXEL_SIZE);
	tint = COLOR;
	vec2 seen = seen_at((MODEL_MATRIX * vec4(mix(VERTEX, vec2(0.5, 0.8), 0.5), 0.0, 1.0)).xy);
	// Fighters have an alpha of 2, and the night dims them less.
	air = vec4(mix(lit(vec3(1.0), 0.8 * lamplight(seen)), vec3(1.0), tint.a > 1.5 ? 0.8 : 0.3), remoteness(seen));
}

void fragment() {
	vec4 paint = texture(TEXTURE, UV, -0.6);
	float shines = smoothstep(0.93, 0.99, max(paint.r, max(paint.g, paint.b)));
	// A tint beyond white is a flash.
	vec3 colour = paint.rgb * mix(air.rgb, vec3(1.0), shines) * min(tint.rgb, 1.0) + max(tint.rgb - 1.0, 0.0);
	COLOR = vec4(mix(colour, NIGHT, air.a), paint.a * min(tint.a, 1.0));
}
