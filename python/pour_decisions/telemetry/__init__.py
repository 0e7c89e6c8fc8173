"""A local log of play for playtests, and the figures drawn from it. Nothing here touches a network."""
