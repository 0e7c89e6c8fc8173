"""The profile, saves and replays of every mode, written against the Game protocol."""
