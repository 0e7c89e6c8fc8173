"""Marks each reaction that the player sees for the first time, where it happens, with its recipe in pictures."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from py4godot.classes.Control import Control

from nodes.lab.film import Film
from nodes.lab.placement import Placer, pan_of
from nodes.sound.cues import play
from nodes.support.cards import Pool
from nodes.support.describe import recipe
from nodes.support.engine import child
from pour_decisions.content.chemistry import Reaction
from pour_decisions.sand.record import Record

if TYPE_CHECKING:
    from nodes.lab.Discovery import Discovery

# A first pour can hold a dozen. Each keeps its star, but only the latest few keep their recipes.
_RECIPES_AT_ONCE = 3
_USUAL_MOST = 10


class Discoveries:
    def __init__(self, stage: Control) -> None:
        self._marks: Pool[Discovery] = Pool("lab/discovery", child(stage, "Discoveries", Control), _USUAL_MOST)
        self._waiting: list[Reaction] = []

    def clear(self) -> None:
        self._marks.take(0)
        self._waiting = []

    def begin(self, film: Film, firsts: Collection[str], placer: Placer) -> None:
        self.clear()
        self._film, self._placer = film, placer
        self._waiting = [reaction for reaction in film.chemistry.reactions if reaction.id in firsts]

    def follow(self, record: Record, families: Collection[str]) -> bool:
        """Marks at most one, of the `families` that have their popups, and says whether it did."""
        reaction = next(
            (each for each in self._waiting if each.id in record.reactions and each.family in families), None
        )
        if reaction is None:
            return False
        self._waiting.remove(reaction)
        family_spot = next((each.x, each.y) for each in record.families if each.family == reaction.family)
        spot = self._film.first_spots.get(reaction.id, family_spot)
        marks = self._marks.take(len(self._marks.shown) + 1)
        if len(marks) > _RECIPES_AT_ONCE:
            marks[-1 - _RECIPES_AT_ONCE].fold(self._placer)
        marks[-1].present(recipe(self._film.chemistry, reaction), spot, self._placer)
        play("discovery", pan=pan_of(spot[0]))
        return True
