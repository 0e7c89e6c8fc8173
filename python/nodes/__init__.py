"""Godot node scripts, in folders that mirror scenes/."""
