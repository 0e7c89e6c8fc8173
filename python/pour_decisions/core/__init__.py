"""What every game shares: random streams, hashing, the Game protocol and big numbers."""
