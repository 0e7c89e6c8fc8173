"""The Circuit: a board game of lands, tolls and elemental stones. Start at `mode` and `game`."""
