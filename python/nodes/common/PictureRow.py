"""A sentence in pictures, such as sand + water = mud."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.HBoxContainer import HBoxContainer

from nodes.support.cards import Pool
from nodes.support.faces import Partner

if TYPE_CHECKING:
    from nodes.common.Picture import Picture

USUAL_LENGTH = 5


@gdclass
class PictureRow(HBoxContainer):
    side: int = 18
    named: bool = False

    def _ready(self) -> None:
        self._pictures: Pool[Picture] = Pool(
            "common/picture", self, USUAL_LENGTH, lambda _, picture: picture.fit(self.side, self.named)
        )

    def present(self, parts: Sequence[Partner | str]) -> None:
        """A plain string is a sign between two pictures."""
        for picture, part in zip(self._pictures.take(len(parts)), parts, strict=True):
            picture.present(part)
