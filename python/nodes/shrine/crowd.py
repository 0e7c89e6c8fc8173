"""Draws a defence's fighters and flying vials, part of the way from their last tick to this one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from nodes.shrine.architecture import tower_scale
from nodes.shrine.land import Land, Point
from nodes.shrine.picture import LAMPLIGHT, MENACE, SPIRIT, Picture
from nodes.shrine.stamps import VIVID, Sheet, Stamps, rgba, through_walls
from nodes.support import palette
from pour_decisions.shrine.battle.kernel.units import SQUAD_SIZE, TICKS_PER_SECOND, TILE, Role, Status

if TYPE_CHECKING:
    from pour_decisions.shrine.battle.battle import Battle
    from pour_decisions.shrine.battle.content import BattleContent

_ROLE_SIZES = np.array((1.25, 1.0, 0.85))
_FLINCH_TICKS = 3
_LUNGE_TICKS = 5
# Any more would cost a software renderer more than they add.
_MOST_LAMPS = 60


def _status_tints() -> NDArray[np.float32]:
    tints = np.ones((256, 4), np.float32)
    for bit, tint in (
        (Status.SLOWED, (0.75, 0.9, 1.1, 1)),
        (Status.CURSED, (1.1, 0.7, 1.25, 1)),
        (Status.STUNNED, (0.8, 1.15, 1.3, 1)),
        (Status.ENRAGED, (1.3, 0.8, 0.8, 1)),
        (Status.BURNING, (1.45, 1.1, 0.6, 1)),
    ):
        tints[np.arange(256) & bit > 0] = tint
    tints[:, 3] = VIVID[3]
    return tints


_TINTS = _status_tints()


def between(units: NDArray[Any], blend: float) -> tuple[NDArray[Any], NDArray[Any]]:
    x, y = ((units[f"was_{axis}"] * (1 - blend) + units[axis] * blend) / TILE for axis in "xy")
    return x, y


def maiden_point(battle: Battle, land: Land, blend: float = 1.0) -> Point:
    x, y = between(battle.friends[:1], blend)
    return float(x[0]), float(land.seen(x, y)[0])


class Crowd:
    def __init__(self, sheet: Sheet, content: BattleContent) -> None:
        self._sheet = sheet
        enemies = content.enemies.values()
        self.enemy_sprites = sheet.numbers(content.enemies, otherwise="imp")
        # The maiden's troop is -1.
        self.friend_sprites = sheet.numbers((*content.troops, "maiden"), otherwise="spear")
        self._notable = np.array([enemy.heavy or enemy.boss for enemy in enemies])
        self._bosses = np.array([enemy.boss for enemy in enemies])
        self._shining = np.array([bool(enemy.bursts) for enemy in enemies])
        self._materials = np.array([rgba(material.colour) for material in content.chemistry.materials])

    def picture(self, battle: Battle, land: Land, blend: float, *, lively: bool, flashing: bool) -> Picture:
        picture, now = Picture(), battle.tick - 1 + blend
        self._look = lively, flashing
        if len(battle.enemies):
            self._enemies(picture, battle.enemies, land, blend, now)
        self._friends(picture, battle, land, blend, now)
        if len(flames := battle.foxfires / TILE):
            x, seen = flames[:, 0], land.seen(*flames.T) - 0.4
            picture.glows += [self._sheet.stamp("glow", x, seen, size, rgba(SPIRIT)) for size in (1.4, 0.5)]
        if len(battle.flights):
            self._flights(picture, battle.flights, land, now)
        return picture

    def _enemies(self, picture: Picture, enemies: NDArray[Any], land: Land, blend: float, now: float) -> None:
        sheet, kinds, (x, y) = self._sheet, enemies["kind"], between(enemies, blend)
        seen, sprites = land.seen(x, y), self.enemy_sprites.take(kinds)
        picture.figures.append(self._bodies(enemies, sprites, (x, seen), y, 0.95, enemies["id"], now))
        barred = np.flatnonzero(self._notable.take(kinds) & (enemies["health"] < enemies["max_health"]))
        shares, tops = enemies["health"][barred] / enemies["max_health"][barred], sheet.tops(sprites[barred])
        picture.signs.append(sheet.bars(x[barred], seen[barred] + tops, tops * -0.6, shares, palette.MULT))
        alight = np.flatnonzero((enemies["status"] & int(Status.BURNING) > 0) | self._shining.take(kinds))[:_MOST_LAMPS]
        picture.lamps.append(sheet.stamp("glow", x[alight], seen[alight], 3.0, rgba(LAMPLIGHT, 0.25)))
        bosses = np.flatnonzero(self._bosses.take(kinds))
        picture.lamps.append(sheet.stamp("glow", x[bosses], seen[bosses] - 1, 11.0, rgba(MENACE, 0.5)))

    def _friends(self, picture: Picture, battle: Battle, land: Land, blend: float, now: float) -> None:
        sheet, numbers = self._sheet, np.flatnonzero(battle.friends["health"] > 0)
        friends = battle.friends[numbers]
        if not len(friends):
            return
        (x, y), sizes = between(friends, blend), _ROLE_SIZES.take(friends["role"])
        seen = land.seen(x, y)
        manning = np.flatnonzero(friends["status"] & int(Status.SHELTERED))
        if len(manning):
            towers = battle.buildings[battle.squads["building"][friends["squad"][manning]]]
            middle_x, middle_y = towers["x"] + towers["size"] / 2, towers["y"] + towers["size"] / 2
            across, down = on_the_roof(numbers[manning] % SQUAD_SIZE, towers["size"])
            x[manning], seen[manning] = middle_x + across, land.seen(middle_x, middle_y) + down
            y[manning], sizes[manning] = middle_y + 0.6 + down / 10, ON_THE_ROOF_SIZE
        sprites = self.friend_sprites[friends["troop"]]
        picture.figures.append(self._bodies(friends, sprites, (x, seen), y, sizes, numbers, now))
        picture.figures.append(through_walls(picture.figures[-1]))
        hurt = np.flatnonzero(friends["health"] < friends["max_health"])
        shares = friends["health"][hurt] / friends["max_health"][hurt]
        picture.signs.append(sheet.bars(x[hurt], seen[hurt] - 1.3 * sizes[hurt], 0.55, shares, palette.GOOD))
        picture.lamps.append(sheet.stamp("glow", x[::4], seen[::4], 4.0, rgba(SPIRIT, 0.13)))
        if friends["role"][0] == Role.MAIDEN:
            picture.marks.append(sheet.stamp("ring", x[0], seen[0], 0.75, rgba(palette.MONEY), wide=1.3))
            picture.lamps.append(sheet.stamp("glow", x[0], seen[0], 10.0, rgba("#ffd9a8", 0.36)))

    def _bodies(
        self,
        units: NDArray[Any],
        sprites: NDArray[Any],
        at: tuple[NDArray[Any], NDArray[Any]],
        depth: NDArray[Any],
        size: NDArray[Any] | float,
        numbers: NDArray[Any],
        now: float,
    ) -> Stamps:
        (x, seen), status, (lively, flashing) = at, units["status"], self._look
        facing = np.where(units["face_x"] < 0, -1.0, 1.0)
        tints = _TINTS.take(status & 255, axis=0)
        if flashing:
            tints[(now - units["hurt_at"] < _FLINCH_TICKS) & (units["hurt_at"] > 0), :3] = 1.6
        tall = np.where(status & int(Status.WADING), 0.72, 1.0) * size
        if not lively:
            return self._sheet.stamp(sprites, x, seen, tall, tints, wide=facing * size, depth=depth)
        phase = (numbers * 2.4 + now * (11 / TICKS_PER_SECOND)).astype(np.float32)
        stride = np.sin(phase) * (status & int(Status.MOVING))
        lunge = np.minimum(np.maximum(1 - (now - units["struck_at"]) / _LUNGE_TICKS, 0), 1) * (units["struck_at"] > 0)
        x, seen = x + lunge * units["face_x"] * (0.2 / TILE), seen + lunge * units["face_y"] * (0.2 / TILE)
        turn = (0.09 * stride + 0.3 * lunge * facing).astype(np.float32)
        return self._sheet.stamp(
            sprites, x, seen - 0.06 * np.abs(stride), tall, tints, wide=facing * size, turn=turn, depth=depth
        )

    def _flights(self, picture: Picture, flights: NDArray[Any], land: Land, now: float) -> None:
        part = np.clip((now - flights["thrown_at"]) / np.maximum(flights["lands_at"] - flights["thrown_at"], 1), 0, 1)
        x, y = ((flights[f"from_{axis}"] * (1 - part) + flights[axis] * part) / TILE for axis in "xy")
        seen, tints = land.seen(x, y) - 0.6 * (1 - part) - 9 * part * (1 - part), self._materials[flights["material"]]
        picture.signs.append(self._sheet.stamp("flask", x, seen, 0.9, tints, turn=part * 8))
        picture.glows.append(self._sheet.stamp("glow", x, seen, 1.6, tints))


ON_THE_ROOF_SIZE = 0.62


def on_the_roof(places: NDArray[Any], size: Any) -> tuple[NDArray[Any], NDArray[Any]]:
    """Where each of a squad stands on a tower, from its middle."""
    scale = tower_scale(size)
    return (places / (SQUAD_SIZE - 1) - 0.5) * 1.55 * scale, (places % 2 * 0.16 - 0.78) * scale
