"""Which cells the tuned stepper must visit: four bitmaps, each with a whole number of words to a row.

`awake`     something changed near it
`acting`    its material ACTS; a stale bit is harmless, and is cleared when met
`watching`  a fluid that found no drop along its row, and sleeps
`watched`   a cell that such a search looked at; if it changes, the watchers wake
"""

from typing import Any

from pour_decisions.sand.kernel.compiling import inlined, routine, wide
from pour_decisions.sand.kernel.layout import ACTS, GAS, World


@routine
def set_bits(bits: Any, first: int, last: int) -> None:
    for word in range(first >> 6, (last >> 6) + 1):
        low = -1 << (first & 63) if word == first >> 6 else -1
        high = (2 << (last & 63)) - 1 if word == last >> 6 else -1
        bits[word] |= low & high


@inlined
def row_start(world: World, row: int) -> int:
    """The index of a row's first bit."""
    return row << world.row_shift + 6


@inlined
def _among(materials: int, cells: Any, middle: int) -> int:
    """Three bits: which of the three cells centred here are made of one of these materials."""
    left, right = materials >> cells[middle - 1] & 1, materials >> cells[middle + 1] & 1
    return wide(left | (materials >> cells[middle] & 1) << 1 | right << 2)


@routine
def touch(world: World, place: int, row: int, before: int) -> None:
    """Wakes a cell that was made of `before`, and the neighbours that it now reacts with or gives way to."""
    cells, awake, rules, stride = world.cells, world.awake, world.rules, world.stride
    material = cells[place]
    world.state.touched = 1
    world.state.seen |= 1 << material
    freed = rules.yields_to[material] & ~rules.yields_to[before]
    hunters = rules.hunters[material]
    above = _among(freed & ~rules.gases | hunters, cells, place - stride)
    beside = _among(freed | hunters, cells, place) | 2
    below = _among(freed & rules.gases | hunters, cells, place + stride)
    bit, words = row_start(world, row) + place - row * stride, 1 << world.row_shift
    word, shift = (bit - 1) >> 6, (bit - 1) & 63
    awake[word - words] |= above << shift
    awake[word] |= beside << shift
    awake[word + words] |= below << shift
    if shift > 61:
        awake[word + 1 - words] |= above >> (64 - shift)
        awake[word + 1] |= beside >> (64 - shift)
        awake[word + 1 + words] |= below >> (64 - shift)
    word, shift = bit >> 6, bit & 63
    acts = wide(rules.traits[material] & ACTS != 0)
    world.acting[word] = world.acting[word] & ~(1 << shift) | acts << shift
    if world.watched[word] >> shift & 1 and freed & world.state.watchers:
        wake_watchers(world, row)


@routine
def wake_watchers(world: World, row: int) -> None:
    first, words = row << world.row_shift, 1 << world.row_shift
    for word in range(first, first + words):
        world.watched[word] = 0
    for word in range(first - words, first + 2 * words):
        world.awake[word] |= world.watching[word]
        world.watching[word] = 0


@routine
def start_watching(world: World, place: int, row: int, column: int) -> None:
    """Puts a fluid to sleep until its open stretch of row changes, or what holds that stretch up."""
    material = wide(world.cells[place])
    displaces = world.rules.displaces[material]
    world.state.watchers |= 1 << material
    left = right = 1
    while displaces >> world.cells[place - left] & 1:
        left += 1
    while displaces >> world.cells[place + right] & 1:
        right += 1
    for watched_row in (row, row - 1 if world.rules.traits[material] & GAS else row + 1):
        bit = row_start(world, watched_row) + column
        set_bits(world.watched, bit - left, bit + right)
    bit = row_start(world, row) + column
    world.watching[bit >> 6] |= 1 << (bit & 63)
    world.awake[bit >> 6] &= ~(1 << (bit & 63))


@routine
def wake_rows(world: World, top: int, bottom: int) -> None:
    """Takes it that anything in these rows may have changed."""
    height, width = world.state.height, world.state.width
    world.state.touched = 1
    for row in range(max(top - 1, 1), min(bottom + 1, height) + 1):
        first = row_start(world, row) + 1
        set_bits(world.awake, first, first + width - 1)
        if top <= row <= bottom:
            set_bits(world.acting, first, first + width - 1)
