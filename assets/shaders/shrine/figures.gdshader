// Whatever stands on the field, under the moon and the lamps. Paint at full brightness, as in a window, shines by itself.
shader_type canvas_item;

#include "res://assets/shaders/shrine/land.gdshaderinc"
#include "res://assets/shaders/shrine/sprite.gdshaderinc"

uniform sampler2D lamps : filter_linear, hint_default_black;
// The field's top left corner on the canvas, and the pixels to a tile.
uniform vec3 view = vec3(0.0, 0.0, 26.0);

varying vec4 tint;
varying vec2 seen;

void vertex() {
	UV = atlas_uv(VERTEX, INSTANCE_CUSTOM, TEXTURE_PIXEL_SIZE);
	tint = COLOR;
	seen = ((MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy - view.xy) / view.z;
}

void fragment() {
	vec4 paint = texture(TEXTURE, UV, -0.6);
	float shines = smoothstep(0.93, 0.99, max(paint.r, max(paint.g, paint.b)));
	vec3 light = texture(lamps, (seen + MARGIN) / SPAN).rgb;
	// Fighters have an alpha of 2, and the night dims them less.
	vec3 colour = mix(lit(paint.rgb, light * 0.8), paint.rgb, max(tint.a > 1.5 ? 0.8 : 0.3, shines));
	// A tint beyond white is a flash.
	colour = colour * min(tint.rgb, 1.0) + max(tint.rgb - 1.0, 0.0);
	COLOR = vec4(mix(colour, NIGHT, remoteness(seen)), paint.a * min(tint.a, 1.0));
}
