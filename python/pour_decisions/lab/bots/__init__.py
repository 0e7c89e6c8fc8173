"""Players that need no window. Each sees only a fork of the game."""
