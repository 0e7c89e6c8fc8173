"""The troops at their posts before the fight, and the rings that show how far they reach."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from nodes.shrine.crowd import ON_THE_ROOF_SIZE, on_the_roof
from nodes.shrine.land import Land, Point, Tile
from nodes.shrine.picture import Picture
from nodes.shrine.stamps import VIVID, Numbers, Sheet, Stamps, rgba, through_walls
from pour_decisions.shrine.battle.kernel.units import SIZE, SQUAD_SIZE
from pour_decisions.shrine.content import SHRINE, TOWER

if TYPE_CHECKING:
    from nodes.shrine.outlook import Outlook
    from pour_decisions.shrine.game import ShrineGame
    from pour_decisions.shrine.state import Building

_PLACES = np.arange(SQUAD_SIZE)
_ANGLES = np.linspace(0, 2 * np.pi, 72, endpoint=False)


def tower_at(game: ShrineGame, tile: Tile) -> Building | None:
    size = game.content.buildings[TOWER].size
    towers = (building for building in game.state.buildings if building.kind == TOWER)
    return next((tower for tower in towers if 0 <= tile[0] - tower.x < size and 0 <= tile[1] - tower.y < size), None)


def post_of(game: ShrineGame, tile: Tile) -> Point:
    tower, half = tower_at(game, tile), game.content.buildings[TOWER].size / 2
    return (tile[0] + 0.5, tile[1] + 0.5) if tower is None else (tower.x + half, tower.y + half)


def at_their_posts(sheet: Sheet, land: Land, outlook: Outlook) -> Picture:
    game, picture = outlook.game, Picture()
    for squad in outlook.plan.squads:
        sprites = sheet.numbers([squad.troop] * SQUAD_SIZE, otherwise="spear")
        x, y = post_of(game, (squad.x, squad.y))
        if tower_at(game, (squad.x, squad.y)):
            across, down = on_the_roof(_PLACES, game.content.buildings[TOWER].size)
            seen, size, depth = land.seen(np.array([x]), np.array([y])) + down, ON_THE_ROOF_SIZE, y + 0.7 + down / 10
        else:
            across, depth = (_PLACES % 4 - 1.5) * 0.34 + _PLACES // 4 * 0.12, y + _PLACES // 4 * 0.4 - 0.1
            seen, size = land.seen(x + across, depth), 0.85
        picture.figures.append(sheet.stamp(sprites, x + across, seen, size, VIVID, depth=depth))
    # The maiden waits before the shrine, with her escorts in two files.
    places, (home_x, home_y) = np.arange(len(game.state.escorts) + 1), game.home
    side = np.where(places % 2, -1.0, 1.0) * (places > 0)
    xs = home_x + 0.5 + side * (0.8 + (places - 1) // 2 % 2 * 0.55)
    ys = home_y + game.content.buildings[SHRINE].size / 2 + 1.4 + np.maximum(places - 1, 0) // 4 * 0.6
    sprites, sizes = sheet.numbers(("maiden", *game.state.escorts), otherwise="spear"), np.where(places, 1.0, 1.25)
    picture.figures.append(sheet.stamp(sprites, xs, land.seen(xs, ys), sizes, VIVID, depth=ys))
    picture.figures += [through_walls(fighters) for fighters in picture.figures]
    return picture


def ring(sheet: Sheet, land: Land, centre: Point, radius: Numbers, code: str, alpha: float = 0.8) -> Stamps:
    """Dotted, and lying on the ground."""
    x, y = centre[0] + radius * np.cos(_ANGLES), centre[1] + radius * np.sin(_ANGLES)
    dots = sheet.stamp("dot", x, land.seen(x, y), 0.19, rgba(code, alpha))
    return dots[::2] if np.max(radius) < 4 else dots


def reach(sheet: Sheet, land: Land, game: ShrineGame, troop: str, tile: Tile) -> Stamps:
    """A shooter reaches further over ground that lies lower."""
    stats, rules, (x, y) = game.content.battle.troops[troop], game.content.battle.field, post_of(game, tile)
    height = int(land.heights[tile[1], tile[0]]) + rules.tower_height * bool(tower_at(game, tile))
    radius = np.full(len(_ANGLES), float(stats.range + stats.sally))
    for _ in range(2 * stats.shoots):
        columns, rows = (np.clip(at + radius * trig(_ANGLES), 0, SIZE - 1) for at, trig in ((x, np.cos), (y, np.sin)))
        drop = height - land.heights[rows.astype(np.intp), columns.astype(np.intp)].astype(np.intp)
        radius = stats.range + stats.sally + rules.range_per_height * np.maximum(drop, 0)
    return ring(sheet, land, (x, y), radius, stats.colour)
