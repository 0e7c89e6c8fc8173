"""The memory that Python and the kernels share.

The grid is flat, with a border of wall one cell thick, so a neighbour is an offset and needs no bounds test.
"""

from typing import Any, NamedTuple, cast

import numpy as np

from pour_decisions.sand.kernel.addresses import pointer, reference
from pour_decisions.sand.kernel.compiling import pasted, wide

# Restated here because the kernel cache watches only this folder; `Tables.build` refuses what does not fit.
AIR = 0
WALL = 1
MATERIAL_SLOTS = 64  # a set of materials is one 64-bit word
FAMILY_SLOTS = 12
REACTION_SLOTS = 512
CAUSE_SLOTS = 4096
MAX_WIDTH = 32 * 64 - 2  # two rows of a bitmap fit in a block of 64 words
DISTRICTS = 8  # the beaker is cut 8 x 8 to find where a family mostly happened

# A material's traits.
SOLID = 1
POWDER = 2
LIQUID = 4
GAS = 8
STICKY = 16
MORTAL = 32
RECYCLES = 64
DRAINS = 128
BLAST_PROOF = 256
ACTS = 512  # it moves, decays or starts a reaction; anything else is never visited
FIRM = SOLID | POWDER

# A cell's note is one word that travels with it: cause, recycled flag, tick of decay, lean, tick of last move.
CAUSE_MASK = 0xFFFF
RECYCLED = 1 << 16
EXPIRY_SHIFT = 17
EXPIRY_MASK = (1 << 20) - 1
LEAN_SHIFT = 37
STAMP_SHIFT = 40
UNSTAMPED = (1 << STAMP_SHIFT) - 1

# What a visit to a cell returns. Anything greater is the place that the cell moved to.
ASLEEP = 0  # nothing can happen until a neighbour changes
WATCHING = 1  # at rest, but a change far along its row could move it
BUSY = 2  # it changed, or it will


def _record(*fields: Any) -> np.dtype[np.void]:
    return np.dtype(list(fields), align=True)


RULES = _record(
    ("traits", "i8", MATERIAL_SLOTS),
    ("displaces", "i8", MATERIAL_SLOTS),
    ("yields_to", "i8", MATERIAL_SLOTS),  # what displaces it
    ("partners", "i8", MATERIAL_SLOTS),  # what it starts a reaction with
    ("hunters", "i8", MATERIAL_SLOTS),  # what starts a reaction with it
    ("lifetime", "i8", MATERIAL_SLOTS),
    ("decays_to", "i8", MATERIAL_SLOTS),
    ("blasts_to", "i8", MATERIAL_SLOTS),
    ("reaction", "i2", MATERIAL_SLOTS * MATERIAL_SLOTS),
    ("gases", "i8"),
    ("obstacles", "i8"),  # what stops a stream
    ("flowing", "i8"),  # liquids that pressure acts on
    ("plain", "i8"),  # powders and liquids that neither decay nor leave by the floor
    ("gap_seekers", "i8"),  # what can be asleep under a gap and care: lasting gases, and what reacts with air
    ("acting", "i8"),  # what ACTS
    ("marked", "i8"),  # what has a birthmark: gases, and what decays
    ("restful", "i8"),  # what is plain and does not react with itself
    ("lid", "i8"),
)
REACTION = _record(*((name, "i8") for name in ("family", "a_becomes", "b_becomes", "cycle", "blast", "emits")))
STATE = _record(
    *(
        (name, "i8")
        for name in ("width", "height", "tick", "deadline", "begun", "done", "settled", "pressing", "level")
    ),
    *((name, "i8") for name in ("poured", "lane_count", "drop_count", "epoch", "gas_births")),
    *((name, "i8") for name in ("cause_count", "deepest", "family_count", "link_count")),
    ("watchers", "i8"),  # the materials that have been put to watching
    ("touched", "i8"),  # cells may have been woken anywhere since the scan last looked
    ("seen", "i8"),  # every material that has been in the grid
    ("moves", "i8"),  # on this tick, besides the arrivals
    ("busy", "i8"),  # whether a cell was BUSY on this tick
    ("vented", "i8", MATERIAL_SLOTS),
    ("reacted", "i8", REACTION_SLOTS),
    ("family_order", "i8", FAMILY_SLOTS),
    ("family_cells", "i8", FAMILY_SLOTS),
    ("family_tick", "i8", FAMILY_SLOTS),
    ("family_district", "i8", FAMILY_SLOTS),
    ("district_cells", "i8", FAMILY_SLOTS * DISTRICTS**2),
    ("district_x", "i8", FAMILY_SLOTS * DISTRICTS**2),
    ("district_y", "i8", FAMILY_SLOTS * DISTRICTS**2),
    ("linked", "i8", FAMILY_SLOTS),
)
# The same memory for Python, which reads and writes a ctypes field far faster than a numpy one.
State: Any = np.ctypeslib.as_ctypes_type(cast(Any, STATE))
CAUSE = _record(*((name, "i4") for name in ("family", "families", "parent", "base", "child", "sibling", "place")))
LINK = _record(*((name, "i8") for name in ("cause", "effect", "tick", "origin", "place")))
LANE = _record(*((name, "i8") for name in ("material", "left", "x", "angle", "start", "path", "length", "stalled")))
DROP = _record(("lane", "i8"), ("step", "i8"), ("cause", "i8"))


class World(NamedTuple):
    """One pour. Python holds these as arrays; inside a kernel they are pointers."""

    cells: Any
    notes: Any
    holes: Any  # the cause that opened each place
    awake: Any  # these four bitmaps are described in waking.py
    acting: Any
    watching: Any
    watched: Any
    crowded: Any  # for each row, the tick after the last on which much of it moved
    arrivals: Any  # the bits of the cells that have moved unnoticed on this tick
    marks: Any  # flood fills mark a cell with the current epoch
    queue: Any  # three grids' worth of scratch
    paths: Any
    lanes: Any
    drops: Any
    causes: Any
    links: Any
    reactions: Any
    rules: Any
    state: Any
    stride: int
    row_shift: int  # a bitmap has 2 ** row_shift words to a row


@pasted
def open_world(held: World) -> World:
    opened = World(
        pointer(held.cells),
        pointer(held.notes),
        pointer(held.holes),
        pointer(held.awake),
        pointer(held.acting),
        pointer(held.watching),
        pointer(held.watched),
        pointer(held.crowded),
        pointer(held.arrivals),
        pointer(held.marks),
        pointer(held.queue),
        pointer(held.paths),
        held.lanes,
        held.drops,
        held.causes,
        held.links,
        held.reactions,
        held.rules[0],
        held.state[0],
        wide(held.stride),
        wide(held.row_shift),
    )
    world: World = reference(opened)
    return world
