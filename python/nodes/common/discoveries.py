"""Marks each reaction that the player sees for the first time, where it happens, with its recipe in pictures."""

from __future__ import annotations

from collections import deque
from collections.abc import Collection
from itertools import cycle
from typing import TYPE_CHECKING

from py4godot.classes.Control import Control

from nodes.common.film import Film
from nodes.common.placement import Placer, centre_of, pan_of
from nodes.sound.cues import play
from nodes.support.describe import recipe
from nodes.support.engine import child, child_script, children, vec, xy
from nodes.support.motion import punch
from pour_decisions.content.chemistry import Reaction
from pour_decisions.sand.record import Record

if TYPE_CHECKING:
    from nodes.common.Discovery import Discovery

# A first pour can hold a dozen. Each gets its star at once, and their cards take turns.
_SECONDS_BETWEEN_CARDS = 1.0


class Discoveries:
    def __init__(self, stage: Control) -> None:
        self._card: Discovery = child_script(stage, "Discovery")
        self._stars = children(child(stage, "Stars", Control), Control)
        self._unseen: list[Reaction] = []
        self.with_cards = True
        self._queue: deque[tuple[Reaction, tuple[int, int]]] = deque()
        self.clear()

    def clear(self) -> None:
        self._card.set_visible(False)
        for star in self._stars:
            star.set_visible(False)
        self._next_star, self._wait = cycle(self._stars), 0.0
        self.stop()

    def stop(self) -> None:
        self._unseen = []
        self._queue.clear()

    def begin(self, film: Film, firsts: Collection[str], placer: Placer) -> None:
        self.clear()
        self._film, self._placer = film, placer
        self._unseen = [reaction for reaction in film.chemistry.reactions if reaction.id in firsts]

    def follow(self, record: Record) -> bool:
        """Stars at most one, and says whether it did."""
        reaction = next((each for each in self._unseen if each.id in record.reactions), None)
        if reaction is None:
            return False
        self._unseen.remove(reaction)
        family_spot = next((each.x, each.y) for each in record.families if each.family == reaction.family)
        spot = self._film.first_spots.get(reaction.id, family_spot)
        if self.with_cards:
            self._queue.append((reaction, spot))
        star, (x, y) = next(self._next_star), centre_of(*spot)
        half = xy(star.get_size())[0] / 2
        star.set_position(vec(x - half, y - half))
        star.set_visible(True)
        punch(star, 2.6, 1.5, 0.9)
        return True

    def give_way(self) -> None:
        """To a new popup, so that the two neither compete for the eye nor share a frame."""
        self._wait = max(self._wait, _SECONDS_BETWEEN_CARDS / 6)

    def tick(self, seconds: float) -> None:
        self._wait -= seconds
        if not self._queue or self._wait > 0:
            return
        reaction, spot = self._queue.popleft()
        if self._card.is_visible():
            self._placer.release(self._card.box)
        self._card.set_visible(True)
        self._card.present(recipe(self._film.chemistry, reaction), spot, self._placer)
        self._wait = _SECONDS_BETWEEN_CARDS
        play("discovery", pan=pan_of(spot[0]))
