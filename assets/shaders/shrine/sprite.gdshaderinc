// Each instance of a MultiMesh names its own rectangle of the atlas, in pixels.
vec2 atlas_uv(vec2 corner, vec4 rectangle, vec2 pixel) {
	return (rectangle.xy + corner * rectangle.zw) * pixel;
}
