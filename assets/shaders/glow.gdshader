// The light that hot and reacting cells throw, at one fragment per 3 x 3 cells. It is shown smoothed and added to the picture.
shader_type canvas_item;
render_mode blend_disabled;

#include "res://assets/shaders/comfort.gdshaderinc"

uniform sampler2D glints : filter_nearest, hint_default_black;
uniform sampler2D cells : filter_nearest, hint_default_black;
uniform sampler2D palette : filter_nearest, hint_default_black;

// Cells of room around the grid, for light that spills past the glass.
const float MARGIN = 12.0;
const int TAPS = 72;
const float GOLDEN_ANGLE = 2.39996;

void fragment() {
	vec2 size = vec2(textureSize(cells, 0));
	vec2 centre = UV * (size + 2.0 * MARGIN) - MARGIN;
	vec3 light = vec3(0.0);
	float own = 0.0;
	for (int tap = 0; tap < TAPS; tap++) {
		float reach = (float(tap) + 0.5) / float(TAPS);
		float angle = float(tap) * GOLDEN_ANGLE;
		vec2 at = centre + vec2(cos(angle), sin(angle)) * reach * MARGIN;
		float inside = float(at == clamp(at, vec2(0.0), size - 0.01));
		int material = int(textureLod(cells, at / size, 0.0).r * 255.0 + 0.5);
		vec4 source = texelFetch(palette, ivec2(material, 0), 0);
		int glint = int(textureLod(glints, at / size, 0.0).r * 255.0 + 0.5);
		float heat = float(glint & 15) / 15.0 * (1.0 - reduced_flashing);
		light += texelFetch(palette, ivec2(glint >> 4, 4), 0).rgb * heat * inside * 2.0 * (1.0 - reach);
		light += source.rgb * source.a * inside * (1.0 - reach * reach);
		own += source.a * inside * float(tap < 12) / 12.0;
	}
	// Saturating, so that one spark shows; weaker on the source itself, so that a sea of lava keeps its texture.
	float strength = max(light.r, max(light.g, light.b));
	COLOR = vec4(light * mix(0.66, 0.3, reduced_flashing) * (1.0 - 0.8 * own) / (strength + 9.0), 1.0);
}
