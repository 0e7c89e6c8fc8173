"""The compiled stepper. It knows tables and flat arrays, never a material by name."""
