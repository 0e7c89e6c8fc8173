// The aiming arc, as dashes that march along the cells which the stream will cross.
shader_type canvas_item;

varying vec3 tint;

void vertex() {
	tint = COLOR.rgb;
}

// TEXTURE holds each cell's place along the path, counting from 1.
void fragment() {
	float place = floor(texture(TEXTURE, UV).r * 255.0 + 0.5);
	float dash = step(mod(place - floor(TIME * 14.0), 4.0), 1.5);
	COLOR = vec4(tint, step(0.5, place) * mix(0.16, 1.0, dash));
}
