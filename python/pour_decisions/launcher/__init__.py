"""Finds or fetches the engine, builds the addon, and starts the game or the editor."""
