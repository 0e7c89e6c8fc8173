"""What a card or a tooltip shows, as plain values. Each `describe.py` makes these from the rules' objects."""

from dataclasses import dataclass

from nodes.support import palette


@dataclass(frozen=True)
class Glyph:
    icon: str
    """`<kind>/<id>` under assets/icons."""
    colour: str = palette.TEXT


@dataclass(frozen=True)
class MaterialFace:
    id: str
    name: str
    colour: str
    pattern: int


@dataclass(frozen=True)
class Partner:
    """One entry of a "reacts with" row."""

    name: str
    material: MaterialFace | None = None
    glyph: Glyph | None = None
    present: bool = True
    """False when the beaker holds none of it."""


@dataclass(frozen=True)
class Tip:
    title: str
    colour: str = palette.TEXT
    kind: str = ""
    body: str = ""
    rows: tuple[tuple[Glyph, str], ...] = ()
    note: str = ""
    partners: tuple[Partner, ...] = ()
    subject: str = ""
    """`<kind>.<id>` of the object that it explains."""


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
    material: str = ""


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
