"""Every reaction is seen, heard and counted: one popup for each family where it is happening, and the night's tally."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray
from py4godot.classes.Control import Control

from nodes.shrine.land import Point
from nodes.shrine.notes import Note
from nodes.sound.cues import play
from nodes.support.cards import Pool
from nodes.support.describe import family_glyph
from nodes.support.engine import child
from pour_decisions.content.text import name_of
from pour_decisions.shrine.battle.kernel.units import TILE, EventKind

if TYPE_CHECKING:
    from collections.abc import Mapping

    from nodes.shrine.FieldView import FieldView
    from nodes.shrine.TallyRow import TallyRow
    from pour_decisions.content.chemistry import Chemistry

LINGER_SECONDS = 2.2
# A popup moves to a reaction further off than this, in tiles.
_STRAY = 6
_CLEAR_OF_THE_ACTION = 3.5
_TILES_FOR_FULL_VOLUME = 12


@dataclass
class _Popup:
    at: Point
    count: int = 0
    seconds_left: float = LINGER_SECONDS


class Reactions:
    def __init__(self, screen: Control, view: FieldView, chemistry: Chemistry) -> None:
        self._view, self._chemistry = view, chemistry
        self._family_of = {reaction.id: reaction.family for reaction in chemistry.reactions}
        self._panel = child(screen, "Tally", Control)
        self._rows: Pool[TallyRow] = Pool("shrine/tally_row", child(screen, "TallyRows", Control), 3)
        self._popups: dict[str, _Popup] = {}
        self._tallied: Counter[str] = Counter()

    def clear(self) -> None:
        self._popups.clear()
        self.tally({})

    def hear(self, events: NDArray[Any]) -> None:
        reacted = events[events["kind"] == EventKind.REACTION]
        for index in sorted(set(reacted["what"].tolist())):
            alike, family = reacted[reacted["what"] == index], self._chemistry.reactions[index].family
            at = self._view.land.point(int(alike["x"][-1]) / TILE, int(alike["y"][-1]) / TILE)
            popup = self._popups.setdefault(family, _Popup(at))
            popup.count, popup.seconds_left = popup.count + len(alike), LINGER_SECONDS
            if np.hypot(at[0] - popup.at[0], at[1] - popup.at[1]) > _STRAY:
                popup.at = at
            strength = min(0.5 + len(alike) / _TILES_FOR_FULL_VOLUME, 1.0)
            play(
                f"reaction.{family}", list(self._popups).index(family), pan=self._view.pan_of(at[0]), strength=strength
            )

    def notes(self, seconds: float) -> list[Note]:
        for popup in self._popups.values():
            popup.seconds_left -= seconds
        self._popups = {family: popup for family, popup in self._popups.items() if popup.seconds_left > 0}
        notes = []
        for family, popup in self._popups.items():
            glyph = family_glyph(self._chemistry, family)
            words = f"{name_of('family', family)} ×{popup.count}"
            notes.append(Note(popup.at, (glyph,), words, glyph.colour, above=_CLEAR_OF_THE_ACTION))
        return notes

    def tally(self, counts: Mapping[str, int]) -> None:
        """By reaction, as the rules have them."""
        families: Counter[str] = Counter()
        for reaction, count in counts.items():
            families[self._family_of[reaction]] += count
        if (families := +families) != self._tallied:
            self._tallied = families
            self._panel.set_visible(bool(families))
            for row, (family, count) in zip(self._rows.take(len(families)), families.most_common(), strict=True):
                row.present(family_glyph(self._chemistry, family), name_of("family", family), count)
