"""A seeded field: rolling hills with a level clearing for the shrine, ponds in the hollows, and scattered nests."""

from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from pour_decisions.core.randomness import RandomStream
from pour_decisions.shrine.battle.kernel.units import DIRECTIONS, SIZE
from pour_decisions.shrine.geometry import MIDDLE, Tile, beside, direction_of, squared_distance
from pour_decisions.shrine.models import FieldRules, NestRules

_ONE = 256
_TRIES_PER_SPACING = 60

Heights = NDArray[np.int64]


def make_heights(rules: FieldRules, stream: RandomStream) -> Heights:
    """By [y, x]. Neighbouring tiles differ by one step at most, so every cliff is the player's work."""
    noise = np.sum([_noise(hill.width, stream) * hill.weight for hill in rules.hills], axis=0)
    ranked = np.sort(noise, axis=None)
    total = sum(rules.height_shares)
    steps = [int(ranked[(ranked.size - 1) * share // total]) for share in accumulate(rules.height_shares)]
    level = (steps[rules.clearing_height - 1] + steps[rules.clearing_height]) // 2
    wild = _wildness(rules)
    return _without_cliffs(np.searchsorted(steps, (noise * wild + level * (_ONE - wild)) // _ONE))


def scatter_nests(rules: NestRules, heights: Heights, stream: RandomStream) -> list[Tile]:
    """In waking order. The directions take turns, so the first four come from four sides."""
    inside = range(rules.margin, SIZE - rules.margin)
    far = [(x, y) for y in inside for x in inside if squared_distance((x, y), MIDDLE) >= rules.distance**2]
    dry = [(x, y) for x, y in far if heights[y, x] > 0] or far
    turns = stream.shuffled(DIRECTIONS)
    sides = {side: [tile for tile in dry if direction_of(tile, MIDDLE) == side] or dry for side in turns}
    nests: list[Tile] = []
    for index in range(len(rules.wake_rounds)):
        tries = 0
        while True:
            tile = stream.choice(sides[turns[index % len(turns)]])
            spacing = max(rules.spacing - tries // _TRIES_PER_SPACING, 0)
            if all(squared_distance(tile, other) >= spacing**2 for other in nests):
                break
            tries += 1
        nests.append(tile)
    return nests


def find_springs(heights: Heights) -> list[Tile]:
    """One in the middle of each hollow of height 0."""
    left = {(int(x), int(y)) for y, x in np.argwhere(heights == 0)}
    springs = []
    while left:
        pond = [min(left)]
        left.remove(pond[0])
        for tile in pond:
            joined = [other for other in beside(tile) if other in left]
            left.difference_update(joined)
            pond += joined
        middle = (sum(x for x, _ in pond) // len(pond), sum(y for _, y in pond) // len(pond))
        springs.append(min((squared_distance(tile, middle), tile) for tile in pond)[1])
    return springs


def _noise(width: int, stream: RandomStream) -> Heights:
    """Random values `width` tiles apart, with an S-curve between them."""
    knots = SIZE // width + 3
    values = np.array([[stream.below(_ONE) for _ in range(knots)] for _ in range(knots)], dtype=np.int64)
    for _axis in range(2):
        knot, part = np.divmod(np.arange(SIZE, dtype=np.int64) + stream.below(width), width)
        weight = _s_curve(part * _ONE // width)
        values = (values[:, knot] * (_ONE - weight) + values[:, knot + 1] * weight).T
    return values


def _s_curve(part: Heights) -> Heights:
    return part * part * (3 * _ONE - 2 * part) // _ONE**2


def _wildness(rules: FieldRules) -> Heights:
    """From 0 in the clearing to _ONE well outside it."""
    offsets = (np.arange(SIZE, dtype=np.int64) - SIZE // 2) ** 2
    inner, outer = rules.clearing_radius**2, (3 * rules.clearing_radius) ** 2
    wildness: Heights = np.clip((offsets[:, None] + offsets[None, :] - inner) * _ONE // (outer - inner), 0, _ONE)
    return wildness


def _without_cliffs(heights: Heights) -> Heights:
    while True:
        edged = np.pad(heights, 1, mode="edge")
        lowest = np.minimum.reduce([edged[:-2, 1:-1], edged[2:, 1:-1], edged[1:-1, :-2], edged[1:-1, 2:]])
        if (heights <= lowest + 1).all():
            return heights
        heights = np.minimum(heights, lowest + 1)
