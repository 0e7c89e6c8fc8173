"""What a script declares, and how its file becomes a class."""
