// A dotted line that runs from a cause to its effect, changing colour on the way.
shader_type canvas_item;

#include "res://assets/shaders/comfort.gdshaderinc"

uniform vec4 cause : source_color = vec4(1.0);
uniform vec4 effect : source_color = vec4(1.0);
uniform float dots = 12.0;
uniform float progress : hint_range(0.0, 1.0) = 1.0;

void fragment() {
	float lit = step(fract(UV.x * dots - drift_time(TIME) * 2.5), 0.6) * step(UV.x, progress);
	float core = step(abs(UV.y - 0.5), 0.3);
	COLOR *= vec4(mix(cause.rgb, effect.rgb, UV.x) * core, lit * mix(0.6, 1.0, core));
}
