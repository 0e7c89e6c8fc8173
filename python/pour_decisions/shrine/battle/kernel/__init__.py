"""The numba code of a defence. It knows tables of integers, and no enemy, troop, skill or material by name."""
