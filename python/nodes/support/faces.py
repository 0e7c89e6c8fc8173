"""What a card or a tooltip shows, as plain values. `describe.py` makes these from the rules' objects."""

from dataclasses import dataclass

from nodes.support import palette


@dataclass(frozen=True)
class Glyph:
    icon: str
    """`<kind>/<id>` under assets/icons."""
    colour: str = palette.TEXT


@dataclass(frozen=True)
class Tip:
    title: str
    colour: str = palette.TEXT
    kind: str = ""
    body: str = ""
    rows: tuple[tuple[Glyph, str], ...] = ()
    note: str = ""


@dataclass(frozen=True)
class VialFace:
    name: str
    colour: str
    pattern: int
    amount: int
    fill: float
    families: tuple[Glyph, ...]
    modifier: Glyph | None
    tip: Tip


@dataclass(frozen=True)
class CatalystFace:
    """Also fits anything else with an icon, a name and an effect: a boss, an upgrade, a deck."""

    name: str
    effect: str
    glyph: Glyph
    edge: str
    tip: Tip | None = None
    value: str = ""
    value_colour: str = palette.MULT
