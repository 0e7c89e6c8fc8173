// The player's settings, each 0.0 or 1.0.
global uniform float reduced_motion;
global uniform float reduced_flashing;
global uniform float colour_patterns;

// The time for whatever drifts, marches or pulses.
float drift_time(float time) {
	return time * (1.0 - reduced_motion);
}

// The time for whatever flickers: with reduced flashing, less than twice a second.
float flicker_time(float time) {
	return drift_time(time) * mix(1.0, 0.1, reduced_flashing);
}
