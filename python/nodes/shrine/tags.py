"""Shows notes as pills, each with an arrow when its place is out of view."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from py4godot.classes.Control import Control
from py4godot.classes.Texture2D import Texture2D

from nodes.shrine.atlas import portrait
from nodes.shrine.notes import SPRITE, Box, Note, place
from nodes.shrine.picture import Picture
from nodes.shrine.stamps import rgba
from nodes.support.cards import Pool
from nodes.support.engine import icon, vec

if TYPE_CHECKING:
    from nodes.shrine.FieldView import FieldView
    from nodes.shrine.Tag import Tag

_ARROW_PIXELS = 22


class Tags:
    def __init__(self, parent: Control, view: FieldView) -> None:
        self._pool: Pool[Tag] = Pool("shrine/tag", parent, 8)
        self._view = view
        self._textures: dict[str, Texture2D] = {}

    def show(self, notes: Sequence[Note], room: Box) -> Picture:
        lens, arrows = self._view.lens, Picture()
        shown = [note for note in notes if note.insistent or room.holds(lens.to_window(note.at))]
        taken: list[Box] = []
        for tag, note in zip(self._pool.take(len(shown)), shown, strict=True):
            width, height = tag.present(note.glyphs, note.words, note.colour, self._texture_of)
            x, y = lens.to_window(note.at)
            box = place((x, y - note.above * lens.zoom - height / 2), (width, height), room, taken)
            taken.append(box)
            tag.set_position(vec(round(box.left), round(box.top)))
            if not room.holds((x, y)):
                middle_x, middle_y = box.middle
                across, down = x - middle_x, y - middle_y
                beyond = max(abs(across) / (width / 2 + 13), abs(down) / (height / 2 + 13))
                tip = lens.to_field((middle_x + across / beyond, middle_y + down / beyond))
                size, turn = _ARROW_PIXELS / lens.zoom, math.atan2(down, across)
                arrows.signs.append(self._view.sheet.stamp("pointer", *tip, size, rgba(note.colour), turn=turn))
        return arrows

    def _texture_of(self, name: str) -> Texture2D:
        if name not in self._textures:
            self._textures[name] = portrait(name.removeprefix(SPRITE)) if name.startswith(SPRITE) else icon(name)
        return self._textures[name]
