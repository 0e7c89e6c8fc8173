"""Which texture each material is drawn with, so that colour is never the only cue."""

from __future__ import annotations

from enum import IntEnum
from typing import TYPE_CHECKING

from nodes.support.motifs import motif_of

if TYPE_CHECKING:
    from collections.abc import Mapping

    from pour_decisions.content.chemistry import Chemistry, Material

PALETTE_WIDTH, PALETTE_ROWS = 64, 5


class Pattern(IntEnum):
    """The constants of assets/shaders/materials.gdshaderinc."""

    EMPTY = 0
    WALL = 1
    LIQUID = 2
    SLICK = 3
    MOLTEN = 4
    BUBBLY = 5
    POWDER = 6
    GLITTER = 7
    CLUMPS = 8
    GAS = 9
    FLAME = 10
    EMBERS = 11
    ELECTRIC = 12
    ROCK = 13
    GRAIN = 14
    CRYSTAL = 15
    PANE = 16
    BRICKS = 17
    PLATE = 18
    LEAVES = 19
    BRAID = 20
    DRIPS = 21


_BY_PHASE = {
    "empty": Pattern.EMPTY,
    "solid": Pattern.ROCK,
    "powder": Pattern.POWDER,
    "liquid": Pattern.LIQUID,
    "gas": Pattern.GAS,
}
_BY_MATERIAL = {
    "wall": Pattern.WALL,
    "oil": Pattern.SLICK,
    "lava": Pattern.MOLTEN,
    "acid": Pattern.BUBBLY,
    "foam": Pattern.BUBBLY,
    "frost": Pattern.BUBBLY,
    "salt": Pattern.GLITTER,
    "sodium": Pattern.GLITTER,
    "gunpowder": Pattern.GLITTER,
    "mud": Pattern.CLUMPS,
    "coal": Pattern.CLUMPS,
    "seed": Pattern.CLUMPS,
    "fire": Pattern.FLAME,
    "ember": Pattern.EMBERS,
    "spark": Pattern.ELECTRIC,
    "charge": Pattern.ELECTRIC,
    "wood": Pattern.GRAIN,
    "ice": Pattern.CRYSTAL,
    "glass": Pattern.PANE,
    "brick": Pattern.BRICKS,
    "metal": Pattern.PLATE,
    "plant": Pattern.LEAVES,
    "fuse": Pattern.BRAID,
    "wax": Pattern.DRIPS,
}


def pattern_of(material: Material) -> Pattern:
    return _BY_MATERIAL.get(material.id, _BY_PHASE[material.phase])


def palette_bytes(chemistry: Chemistry, outlined: Mapping[str, str]) -> bytes:
    """The RGBA rows that the beaker's shaders read: colour and glow; pattern and outline; motif, in two; families."""
    materials = chemistry.materials
    motifs = [motif_of(material.id) for material in materials]
    rows = (
        (bytes.fromhex(m.colour[1:]) + bytes([m.glow * 255 // 100]) for m in materials),
        (bytes([pattern_of(m), chemistry.family_index.get(outlined.get(m.id, ""), -1) + 1, 0, 255]) for m in materials),
        (motif[:4] for motif in motifs),
        (motif[4:] for motif in motifs),
        (bytes.fromhex(family.colour[1:] + "ff") for family in chemistry.families),
    )
    return b"".join(b"".join(row).ljust(PALETTE_WIDTH * 4, b"\0") for row in rows)
