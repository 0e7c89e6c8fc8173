"""The Circuit's signs. Each has a shape of its own, so that colour is never the only cue."""

from nodes.support import palette
from nodes.support.faces import Glyph
from pour_decisions.content.text import name_of, phrase, text

ELEMENT_COLOURS = {"fire": "#ff8347", "water": "#5aa9ff", "earth": "#d9a85f", "wind": "#6fe0b0", "neutral": "#b9c6dc"}
TILE_COLOURS = {
    "checkpoint": "#f4ead0",
    "card_buy": "#58d364",
    "card_give": "#ffe14d",
    "magic_stone": "#4fe3f0",
    "magic": "#ff8fd0",
    "base": "#a3abb8",
}
KIND_COLOURS = {"creature": "#eef2f8", "item": "#f0dc78", "spell": "#c792ff"}
SEAT_COLOURS = ("#ffd24d", "#c792ff", "#ff8fb0", "#eef2f8")

MAGIC = Glyph("element/magic", palette.MONEY)
STRENGTH = Glyph("element/strength", "#ffb37a")
HEALTH = Glyph("element/health", "#ff8a96")
LAND = Glyph("element/land", palette.GOOD)
STONES = Glyph("element/stone", TILE_COLOURS["magic_stone"])
TOLL = Glyph("element/toll", palette.MULT)

_KIND_NAMES = {"creature": phrase("Creature"), "item": phrase("Item"), "spell": phrase("Spell")}


def element_glyph(element: str) -> Glyph:
    return Glyph(f"element/{element}", ELEMENT_COLOURS[element])


def element_name(element: str) -> str:
    return name_of("element", element)


def stone_glyph(element: str) -> Glyph:
    return Glyph(f"element/stone_{element}", ELEMENT_COLOURS[element])


def tile_glyph(tile: str) -> Glyph:
    """For a special tile, a checkpoint, or a land's element."""
    return element_glyph(tile) if tile in ELEMENT_COLOURS else Glyph(f"circuit/{tile}", TILE_COLOURS[tile])


def tile_name(tile: str) -> str:
    return element_name(tile) if tile in ELEMENT_COLOURS else name_of("tile", tile)


def kind_glyph(kind: str) -> Glyph:
    return Glyph(f"circuit/{kind}", KIND_COLOURS[kind])


def kind_name(kind: str) -> str:
    return text(_KIND_NAMES[kind])


def seat_glyph(seat: int) -> Glyph:
    """Seats count from 0."""
    return Glyph(f"element/seat_{seat + 1}", SEAT_COLOURS[seat])
