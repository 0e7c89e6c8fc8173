"""The board: any map's tiles and track, the pawns on them, and the die."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control, FocusMode

from nodes.circuit.geometry import Point, clearing, fit_map
from nodes.circuit.pacing import over
from nodes.circuit_menus.faces import LARGE, CardFace
from nodes.support.cards import Pool
from nodes.support.engine import child, child_script, vec, xy
from nodes.support.faces import Glyph
from nodes.support.motion import Glide
from nodes.support.settings import SETTINGS
from nodes.support.timeline import Script

if TYPE_CHECKING:
    from nodes.circuit.Die import Die
    from nodes.circuit.Pawn import Pawn
    from nodes.circuit.Tile import Tile
    from nodes.circuit.Track import Track
    from nodes.circuit_menus.Card import Card
    from nodes.main.Main import Main

# Where the pawns on one tile stand, as shares of its size. They keep off its middle, where the creature is.
PLACES_ON_RHOMBUS = ((0.31, 0.04), (-0.31, 0.04), (0.18, -0.22), (-0.18, -0.22))
PLACES_ON_OBLONG = ((0.33, 0.08), (-0.33, 0.08), (0.12, -0.08), (-0.12, -0.08))
HOP_SECONDS, HOP_HEIGHT = 0.2, 24
THROW_SECONDS, DICE_APART = 0.55, 72


@gdclass
class Board(Control):
    def _ready(self) -> None:
        self.on_new_tile: Callable[[Tile], None] = lambda tile: None
        self.tiles: list[Tile] = []
        self.places: list[int] = []
        """The tile on which each pawn is shown."""
        self._field = child(self, "Field", Control)
        self._dice: Pool[Die] = Pool("circuit/die", child(self, "Dice", Control))
        self._card: Card = child_script(self, "Shown")
        self._card.fit(LARGE)
        self._card.make_picture()
        self._offer: tuple[Collection[int], bool, Mapping[int, str]] = ((), False, {})
        self._covered = False
        self._tiles: Pool[Tile] = Pool(
            "circuit/tile", child(self, "Tiles", Control), 0, lambda _, tile: self.on_new_tile(tile)
        )
        self._tracks: Pool[Track] = Pool("circuit/track", child(self, "Tracks", Control))
        self._arrow_layer = child(self, "Arrows", Control)
        self._arrows: Pool[Track] = Pool("circuit/track_arrow", self._arrow_layer)
        self._pawns: Pool[Pawn] = Pool("circuit/pawn", child(self, "Pawns", Control))
        self._shading = Glide(self._field, "modulate:a")

    @property
    def pawns(self) -> list[Pawn]:
        return self._pawns.shown

    def lay(self, cells: Sequence[tuple[int, int]], ways: Sequence[tuple[int, int]], emblems: Sequence[Glyph]) -> None:
        """`ways` are the pairs of tiles that a pawn may step between, from the first to the second."""
        room = xy(self._field.get_size())
        fit = self._fit = fit_map(cells, *room)
        # From the back to the front, so that a creature stands before the tile behind it.
        order = sorted(range(len(cells)), key=lambda index: cells[index][::-1])
        laid = dict(zip(order, self._tiles.take(len(cells)), strict=True))
        self.tiles = [laid[index] for index in range(len(cells))]
        for tile in self.tiles:
            tile.set_name(f"Laying{tile.get_instance_id()}")
        for index, tile in enumerate(self.tiles):
            tile.lay(fit, index)
        for pool in (self._tracks, self._arrows):
            for track, (start, end) in zip(pool.take(len(ways)), ways, strict=True):
                track.join(fit.centres[start], fit.centres[end])
        for pawn, emblem in zip(self._pawns.take(len(emblems)), emblems, strict=True):
            pawn.present(emblem)
        self._clearing = clearing(fit, *room)
        self.put_dice_away()
        self.put_card_away()
        self.places = []

    def place_pawns(self, places: Sequence[int]) -> None:
        if list(places) != self.places:
            self.places = list(places)
            for seat, pawn in enumerate(self.pawns):
                pawn.put(self._spot(seat))
            self._stack()

    def hop(self, shell: Main, seat: int, tile: int, length: float = 1.0) -> Script:
        """A `length` over 1 is a leap: longer, and higher."""
        pawn = self.pawns[seat]
        self.places[seat] = tile
        (x, y), (to_x, to_y) = pawn.spot, self._spot(seat)
        for other, bystander in enumerate(self.pawns):
            if other != seat:
                bystander.make_way(self._spot(other))
        height = 0 if SETTINGS.now.reduced_motion else HOP_HEIGHT * length
        pawn.move_to_front()

        def fly(done: float) -> None:
            pawn.put((x + (to_x - x) * done, y + (to_y - y) * done), height * math.sin(math.pi * done))

        yield from over(shell, HOP_SECONDS * length, fly)
        self._stack()

    def throw(self, shell: Main, values: Sequence[int]) -> Script:
        dice = self._dice.take(len(values))
        for index, die in enumerate(dice):
            die.set_position(vec(self._clearing[0] + DICE_APART * (index - (len(dice) - 1) / 2), self._clearing[1]))

        def tumble(done: float) -> None:
            for index, die in enumerate(dice):
                die.tumble(done, index)

        if not SETTINGS.now.reduced_motion:
            yield from over(shell, THROW_SECONDS, tumble)
        for die, value in zip(dice, values, strict=True):
            die.land(value)

    def put_dice_away(self) -> None:
        self._dice.take(0)

    def show_card(self, face: CardFace) -> Control:
        """For everyone to read."""
        (x, y), (width, height) = self._clearing, xy(self._field.get_size())
        left, top = min(max(x - LARGE[0] / 2, 0), width - LARGE[0]), min(max(y - LARGE[1] / 2, 0), height - LARGE[1])
        self._card.present(face)
        self._card.set_position(vec(round(left), round(top)))
        self._card.set_visible(True)
        self._card.jump()
        return self._card

    def put_card_away(self) -> None:
        self._card.set_visible(False)

    def offer(self, tiles: Collection[int], only: bool, marks: Mapping[int, str]) -> None:
        """With `only`, one of these tiles must be chosen."""
        self._offer = tiles, only, marks
        self._arrow_layer.set_visible(not marks)
        self.point_out(())

    def point_out(self, lit: Collection[int]) -> None:
        tiles, only, marks = self._offer
        for index, tile in enumerate(self.tiles):
            glow = 1.0 if index in lit else 0.6 * (index in tiles) if lit or not only else float(index in tiles)
            tile.stand(glow, only and index not in tiles and index not in marks, marks.get(index, ""))

    def cover(self, covered: bool) -> None:
        if covered != self._covered:
            self._covered = covered
            self._shading.to(0.3 if covered else 1.0, 0.15)
            for tile in self.tiles:
                tile.set_disabled(covered)
                tile.set_focus_mode(FocusMode.FOCUS_NONE if covered else FocusMode.FOCUS_ALL)

    def _spot(self, seat: int) -> Point:
        tile = self.places[seat]
        places = PLACES_ON_RHOMBUS if self._fit.rhombus else PLACES_ON_OBLONG
        across, down = places[self.places[:seat].count(tile)]
        (x, y), (width, height) = self._fit.centres[tile], self._fit.size
        if any(0 < other_x - x < width and 0 < y - other_y < height for other_x, other_y in self._fit.centres):
            # On this side it would stand before that neighbour's toll.
            across = -across
        return round(x + across * width), round(y + down * height)

    def _stack(self) -> None:
        for pawn in sorted(self.pawns, key=lambda pawn: pawn.spot[1]):
            pawn.move_to_front()
