"""Composes a round's beaker from designed pieces.

The floor is tiled first. Pieces are then hung from the bottom up, each spilling onto an earlier one where it can
without hiding it from the stream. Every piece goes in a bay whose palette can make it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from pour_decisions.content.chemistry import AIR, WALL, Chemistry
from pour_decisions.content.drawings import SCALE, Parts, enlarge, paint, widen
from pour_decisions.content.layouts import FLOOR_HEIGHT, HEADROOM, HEIGHT, WIDTH, Beaker, Layouts, Piece
from pour_decisions.core.randomness import RandomStream
from pour_decisions.lab.bays import Bay, deal_bays

Cells = NDArray[np.uint8]

# Clear cells around a hanging piece: enough for a stream to pass beside it, and for a splash to be seen above it.
SIDE_GAP = 4
TOP_GAP = 5
# A kept beaker is skimmed, this many rows at a time, until this many new pieces fit.
SKIM_ROWS = 14
FEWEST_NEW_PIECES = 4

# Cells that a piece keeps clear of its bay's edges, where it can, so that a spill stays in one bay.
_BAY_MARGIN = 3
_FAVOURED_WEIGHT = 4
_AUDITIONS = 3
_NO_ROOM = 1 << 30


def empty_beaker(layouts: Layouts, chemistry: Chemistry, beaker_id: str) -> Cells:
    """The beaker's walls alone."""
    beaker = layouts.beaker(beaker_id)
    recipe = beaker.recipes[0]
    walls = {symbol: "wall" for symbol, names in recipe.items() if set(names) == {"wall"}}
    cells = np.zeros((HEIGHT, WIDTH), np.uint8)
    cells[-len(beaker.rows) * SCALE :] = paint(enlarge(beaker.rows, recipe, chemistry), walls, chemistry)
    return cells


def furnish(
    layouts: Layouts,
    chemistry: Chemistry,
    beaker_id: str,
    ante: int,
    random: RandomStream,
    extra_pieces: int = 0,
    keep: Cells | None = None,
) -> Cells:
    """The cells that a round starts with.

    With `keep`, pieces are added in the room that those cells leave. A run pours more than a beaker holds, so when
    too few fit, the old contents are skimmed from the top until enough do.
    """
    beaker = layouts.beaker(beaker_id)
    stock = [piece for piece in layouts.pieces if piece.ante <= ante and piece.id not in beaker.excludes]
    count = max(1, beaker.pieces + extra_pieces)
    bays = deal_bays(layouts.bays, beaker, ante, random)
    if keep is None:
        room = _Room(np.zeros((HEIGHT, WIDTH), np.uint8), chemistry, beaker, stock, bays, random)
        room.build_beaker()
        room.tile_floor()
        room.hang_pieces(count, ante)
        return room.cells
    for skim_line in (*range(HEADROOM, HEIGHT, SKIM_ROWS), HEIGHT):
        room = _Room(_skimmed(keep, skim_line, chemistry), chemistry, beaker, stock, bays, random)
        room.tile_floor()
        if room.hang_pieces(count, ante) >= min(count, FEWEST_NEW_PIECES + extra_pieces):
            break
    return room.cells


def _skimmed(kept: Cells, line: int, chemistry: Chemistry) -> Cells:
    cells = kept.copy()
    removed = cells[:line] > WALL
    if removed.any():
        cells[:line][removed] = AIR
        # Whatever held a gas down may have gone.
        cells[np.array([material.phase == "gas" for material in chemistry.materials])[cells]] = AIR
    return cells


def _running_totals(mask: NDArray[np.bool_]) -> NDArray[np.int32]:
    totals = np.zeros((mask.shape[0] + 1, mask.shape[1] + 1), np.int32)
    totals[1:, 1:] = mask.cumsum(0, np.int32).cumsum(1, np.int32)
    return totals


def _runs(mask: NDArray[np.bool_]) -> Iterator[tuple[int, int]]:
    edges = np.flatnonzero(np.diff(mask, prepend=False, append=False)).tolist()
    return zip(edges[::2], edges[1::2], strict=True)


def _spread(mask: NDArray[np.bool_], down: int, across: int) -> NDArray[np.bool_]:
    spread = mask.copy()
    for _ in range(down):
        spread[1:] |= spread[:-1]
        spread[:-1] |= spread[1:]
    for _ in range(across):
        spread[:, 1:] |= spread[:, :-1]
        spread[:, :-1] |= spread[:, 1:]
    return spread


class _Room:
    """A beaker while it is being furnished."""

    def __init__(
        self,
        cells: Cells,
        chemistry: Chemistry,
        beaker: Beaker,
        stock: Sequence[Piece],
        bays: Sequence[Bay],
        random: RandomStream,
    ) -> None:
        self.cells = cells
        self._chemistry = chemistry
        self._beaker = beaker
        self._stock = stock
        self._bays = bays
        self._homes = {piece.id: [bay for bay in bays if bay.recipes(piece)] for piece in stock}
        self._random = random
        self._reacting = {pair for r in chemistry.reactions for pair in ((r.a, r.b), (r.b, r.a))}
        self._pieces_used: Counter[str] = Counter()
        self._materials_used: Counter[str] = Counter()
        # For each column: the materials of its highest piece, and how many pieces hang in it.
        self._uppermost: list[tuple[str, ...]] = [()] * WIDTH
        self._cover = np.zeros(WIDTH, np.int32)
        self._taken = np.zeros((HEIGHT, WIDTH), np.bool_)

    def build_beaker(self) -> None:
        recipe, materials = self._choose_materials(self._beaker.recipes, ())
        drawn = paint(enlarge(self._beaker.rows, recipe, self._chemistry), materials, self._chemistry)
        self.cells[-len(drawn) :] = drawn
        self._materials_used.update(materials.values())

    def tile_floor(self) -> None:
        floor = self.cells[-FLOOR_HEIGHT - 1 :]
        blocked = (floor == WALL) | _spread(floor > WALL, 0, 1)
        for left, right in _runs(~blocked.any(axis=0)):
            for bay in self._bays:
                start = max(left, bay.left)
                span = min(right, bay.right) - start
                if fitting := [p for p in self._stock if p.mount == "floor" and p.width <= span and bay.recipes(p)]:
                    piece = self._draw(fitting)
                    self._pieces_used[piece.id] += 1
                    extra = min(piece.stretch, span - piece.width)
                    self._place(piece, HEIGHT - piece.height, start, extra, self._random.chance(50))

    def hang_pieces(self, count: int, ante: int) -> int:
        """Hangs up to `count` pieces and says how many found room."""
        self._taken = _spread(self.cells > WALL, TOP_GAP, SIDE_GAP) | (self.cells == WALL)
        self._taken[:HEADROOM] = True
        hanging = [piece for piece in self._stock if piece.mount != "floor"]
        lowest, highest = HEIGHT - FLOOR_HEIGHT + TOP_GAP, HEADROOM + 14
        debut_turn = self._random.below(max(1, count // 2))
        for turn in range(count):
            base_row = lowest - (lowest - highest) * (2 * turn + 1) // (2 * count)
            totals = _running_totals(self._taken)
            while hanging:
                debuts = [piece for piece in hanging if piece.ante == ante > 1 and turn >= debut_turn]
                staples = [piece for piece in hanging if piece.staple and turn >= count - 2]
                at_home = [piece for piece in hanging if self._homes[piece.id]]
                choices = self._still_owed(debuts) or self._still_owed(staples) or at_home or hanging
                piece = self._draw(choices, "low" if 2 * turn < count else "high")
                if self._hang(piece, base_row, totals):
                    break
                # Room only shrinks, so it needs no other try.
                hanging.remove(piece)
            else:
                return turn
        return count

    def _still_owed(self, pieces: list[Piece]) -> list[Piece]:
        return [] if any(self._pieces_used[piece.id] for piece in pieces) else pieces

    def _draw(self, pieces: Sequence[Piece], level: str = "any") -> Piece:
        weights = []
        for piece in pieces:
            weight = piece.weight * 16 * (_FAVOURED_WEIGHT if piece.id in self._beaker.favours else 1)
            # Each repeat, and being out of its level, makes a piece a rare choice.
            drawbacks = self._pieces_used[piece.id] + (piece.level not in ("any", level))
            weights.append(1 + (weight >> 4 * drawbacks))
        return self._random.weighted(pieces, weights)

    def _hang(self, piece: Piece, base_row: int, totals: NDArray[np.int32]) -> bool:
        mirrored = self._random.chance(50)
        for extra in dict.fromkeys((self._random.between(0, piece.stretch), 0)):
            height, width = piece.height, piece.width + extra
            strips = totals[height:] - totals[:-height]
            free = strips[:, width:] == strips[:, :-width]
            free &= self._within_home(piece, width)
            for flipped in (mirrored, not mirrored) if piece.mount == "side" else (mirrored,):
                spots = free & self._against_wall(height, width, flipped) if piece.mount == "side" else free
                if spots.any():
                    top, left = self._best_spot(spots, base_row - height, width, _outlet(piece, extra, flipped))
                    self._place(piece, top, left, extra, flipped)
                    self._cover[left : left + width] += 1
                    self._pieces_used[piece.id] += 1
                    rows = slice(max(0, top - TOP_GAP), top + height + TOP_GAP)
                    self._taken[rows, max(0, left - SIDE_GAP) : left + width + SIDE_GAP] = True
                    return True
        return False

    def _within_home(self, piece: Piece, width: int) -> NDArray[np.bool_]:
        """The left edges that put a piece in a bay that can make it. A staple, or a piece with none, goes in any."""
        lefts = np.zeros(WIDTH - width + 1, np.bool_)
        for bay in self._bays if piece.staple else self._homes[piece.id] or self._bays:
            first = bay.left + _BAY_MARGIN if bay.left else 0
            last = (bay.right - _BAY_MARGIN if bay.right < WIDTH else WIDTH) - width
            lefts[max(0, min(first, last)) : max(first, last) + 1] = True
        return lefts

    def _against_wall(self, height: int, width: int, on_the_right: bool) -> NDArray[np.bool_]:
        walls = np.ones((HEIGHT, WIDTH + 2), np.bool_)
        walls[:, 1:-1] = self.cells == WALL
        beside = walls[:, width + 1 :] if on_the_right else walls[:, : WIDTH - width + 1]
        return beside[: HEIGHT - height + 1] & beside[height - 1 :]

    def _best_spot(self, spots: NDArray[np.bool_], top_row: int, width: int, outlet: int) -> tuple[int, int]:
        """The free corner with the lowest cost, in rows of distance from `top_row`."""
        rows, columns = spots.shape
        lefts = np.arange(columns)
        covered = np.concatenate(([0], self._cover.cumsum()))
        hides = (covered[width:] - covered[:-width]) * 24 // width
        feeds = (self._cover[outlet : outlet + columns] > 0) * 20
        strays = abs(lefts - self._random.below(columns)) // 4
        cost = abs(np.arange(rows) - top_row - self._random.between(-4, 4))[:, None] + (hides - feeds + strays)
        top, left = divmod(int(np.where(spots, cost, _NO_ROOM).argmin()), columns)
        return top, left

    def _place(self, piece: Piece, top: int, left: int, extra: int, mirrored: bool) -> None:
        bay = next(bay for bay in self._bays if left + (piece.width + extra) // 2 < bay.right)
        below = self._uppermost[left + _outlet(piece, extra, mirrored)]
        recipe, materials = self._choose_materials(bay.recipes(piece) or piece.recipes, below)
        drawn = paint(widen(enlarge(piece.rows, recipe, self._chemistry), extra), materials, self._chemistry)
        height, width = drawn.shape
        self.cells[top : top + height, left : left + width] = drawn[:, ::-1] if mirrored else drawn
        self._uppermost[left : left + width] = [tuple(materials.values())] * width
        self._materials_used.update(materials.values())

    def _choose_materials(self, recipes: Sequence[Parts], below: Sequence[str]) -> tuple[Parts, dict[str, str]]:
        """The best of a few random choices: it reacts with what lies below, and is not in the beaker yet."""
        auditions = []
        for _ in range(_AUDITIONS):
            recipe = self._random.choice(recipes)
            auditions.append((recipe, {symbol: self._random.choice(names) for symbol, names in recipe.items()}))
        return max(auditions, key=lambda audition: self._appeal(set(audition[1].values()), below))

    def _appeal(self, names: set[str], below: Sequence[str]) -> int:
        loose = [name for name in names if self._chemistry.material(name).phase != "solid"]
        links = sum(any((spill, name) in self._reacting for spill in loose) for name in below)
        stocked = len(names.intersection(self._beaker.stocks))
        return 2 * min(links, 1) + 3 * stocked - sum(self._materials_used[name] for name in loose)


def _outlet(piece: Piece, extra: int, mirrored: bool) -> int:
    width = piece.width + extra
    if piece.outlet is None:
        return width // 2
    column = piece.outlet * SCALE
    column += extra if column > piece.width // 2 else 0
    return width - 1 - column if mirrored else column
