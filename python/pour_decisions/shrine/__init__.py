"""The Shrine: a castle to build and a swarm to hold off. `game.ShrineGame` is the way in; battle/ fights."""
