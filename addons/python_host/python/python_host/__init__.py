"""The Python half of the GDExtension that runs py4godot scripts."""
