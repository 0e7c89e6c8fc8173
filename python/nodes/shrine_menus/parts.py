"""What the Shrine's menus share: painting an icon, and lists of chips and of lines."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py4godot.classes.Control import Control
from py4godot.classes.TextureRect import TextureRect

from nodes.shrine.atlas import portrait
from nodes.shrine_menus.faces import Fact, Token
from nodes.support.cards import Pool
from nodes.support.engine import child, colour, icon, on
from nodes.support.faces import Glyph

if TYPE_CHECKING:
    from nodes.shrine_menus.Chip import Chip
    from nodes.shrine_menus.Line import Line

_DRAWN_AS_ON_THE_FIELD = ("shrine_enemy", "shrine_troop")
_PAINTED = "glyph"


def paint(picture: TextureRect, glyph: Glyph) -> None:
    """Enemies and troops get their sprites, so that a list can be matched with the field."""
    # A sprite is cut out anew each time, which is too slow for a list that is shown again after every press.
    if picture.has_meta(_PAINTED) and picture.get_meta(_PAINTED) == repr(glyph):
        return
    picture.set_meta(_PAINTED, repr(glyph))
    kind, _, name = glyph.icon.partition("/")
    as_sprite = kind in _DRAWN_AS_ON_THE_FIELD
    picture.set_texture(portrait(name) if as_sprite else icon(glyph.icon))
    picture.set_self_modulate(colour("#ffffff" if as_sprite else glyph.colour))


def show_focus(control: Control) -> None:
    ring = child(control, "Ring", Control)
    on(control.focus_entered, lambda: ring.set_visible(True))
    on(control.focus_exited, lambda: ring.set_visible(False))


class Chips:
    def __init__(self, owner: Control, name: str, size: int = 22, focusable: bool = True, scene: str = "chip") -> None:
        """The focus lets a keyboard or a gamepad read a chip's tip."""
        self._pool: Pool[Chip] = Pool(
            f"shrine_menus/{scene}", child(owner, name, Control), prepare=lambda _, chip: chip.fit(size, focusable)
        )

    def present(self, tokens: Sequence[Token]) -> None:
        for chip, token in zip(self._pool.take(len(tokens)), tokens, strict=True):
            chip.present(token)


class Lines:
    def __init__(self, owner: Control, name: str) -> None:
        self._pool: Pool[Line] = Pool("shrine_menus/line", child(owner, name, Control))

    @property
    def shown(self) -> list[Line]:
        return self._pool.shown

    def present(self, facts: Sequence[Fact]) -> None:
        for line, fact in zip(self._pool.take(len(facts)), facts, strict=True):
            line.present(fact)
