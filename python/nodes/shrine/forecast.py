"""Tonight's attack, shown on the field while building: from where, what, how many, and by which way."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from nodes.shrine.notes import SPRITE, Note
from nodes.shrine.picture import MENACE, Picture
from nodes.shrine.stamps import Stamps, faded
from nodes.support import palette
from nodes.support.faces import Glyph
from pour_decisions.content.text import name_of, text

if TYPE_CHECKING:
    from nodes.shrine.FieldView import FieldView
    from nodes.shrine.land import Tile
    from nodes.shrine.outlook import Outlook

NEST_REACH = 2
_SPACING = 1.2
_TILES_PER_SECOND = 1.1
_LEAST_PIXELS = 10
_FEW_ROUTES = 3
_MOST_KINDS = 3
_ABOVE = 1.7


class Forecast:
    def __init__(self, view: FieldView, outlook: Outlook) -> None:
        self._view, self._outlook = view, outlook
        game, land = outlook.game, view.land
        self.notes = [
            Note(land.centre(attack.tile), self._glyphs(attack.enemies), f"{attack.total:,}", "#ff8fa8", above=_ABOVE)
            for attack in outlook.attacks
        ]
        asleep = (Glyph("shrine_ui/nest", palette.DIM),)
        self.notes += [
            Note(land.centre(nest.tile), asleep, text("Round {round}", round=nest.wakes), palette.DIM, False, _ABOVE)
            for nest in game.state.nests
            if nest.wakes > game.state.round and not nest.sealed
        ]
        self._lay_paths([route for route in outlook.routes if len(route) > 1])

    def picture(self, seconds: float) -> Picture:
        return Picture(signs=[self._chevrons(seconds)] if len(self._starts) else [])

    def nest_at(self, tile: Tile) -> int | None:
        for index, nest in enumerate(self._outlook.game.state.nests):
            if not nest.sealed and max(abs(nest.x - tile[0]), abs(nest.y - tile[1])) <= NEST_REACH:
                return index
        return None

    def describe(self, nest: int) -> str:
        attack = next((attack for attack in self._outlook.attacks if attack.nest == nest), None)
        if attack is None:
            return text("This nest wakes in round {round}", round=self._outlook.game.state.nests[nest].wakes)
        lines = (f"{name_of('enemy', enemy)} ×{count}" for enemy, count in attack.enemies.items())
        return "\n".join((text("Swarms tonight: {count}", count=len(attack.swarms)), *lines))

    def _glyphs(self, enemies: dict[str, int]) -> tuple[Glyph, ...]:
        """The most dangerous first."""
        kinds = self._outlook.game.content.battle.enemies
        ranked = sorted(enemies, key=lambda enemy: (not kinds[enemy].boss, -enemies[enemy] * kinds[enemy].experience))
        return tuple(Glyph(SPRITE + enemy, "#ffffff") for enemy in ranked[:_MOST_KINDS])

    def _lay_paths(self, routes: list[list[Tile]]) -> None:
        """End to end along one measure, so that a frame places every chevron at once."""
        points, along, starts, travelled = [np.zeros((0, 2))], [np.zeros(0)], [np.zeros(0)], 0.0
        for route in routes:
            edged = np.pad(np.column_stack(self._view.land.centres(route)), ((1, 1), (0, 0)), mode="edge")
            path = (edged[:-2] + edged[1:-1] + edged[2:]) / 3
            distances = travelled + np.concatenate(((0,), np.cumsum(np.hypot(*np.diff(path, axis=0).T))))
            points.append(path)
            along.append(distances)
            starts.append(np.arange(travelled, distances[-1] - _SPACING - 1, _SPACING))
            travelled = float(distances[-1]) + 1
        self._points, self._along, self._starts = np.concatenate(points), np.concatenate(along), np.concatenate(starts)

    def _chevrons(self, seconds: float) -> Stamps:
        at = self._starts + seconds * _TILES_PER_SECOND % _SPACING
        x, y, next_x, next_y = (
            np.interp(at + ahead, self._along, axis) for ahead in (0, 0.3) for axis in self._points.T
        )
        size = max(0.85 if len(self._outlook.routes) <= _FEW_ROUTES else 0.6, _LEAST_PIXELS / self._view.lens.zoom)
        tints = faded(MENACE, 0.8 + 0.2 * np.sin(at * 0.5 - seconds * 3))
        return self._view.sheet.stamp("chevron", x, y, size, tints, turn=np.arctan2(next_y - y, next_x - x))
