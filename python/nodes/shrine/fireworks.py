"""Turns a defence's events into shots, sparks and sounds. Each kind is handled for all its events at once."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nodes.shrine.picture import LAMPLIGHT, MENACE, SPIRIT
from nodes.shrine.stamps import Rgba, rgba
from nodes.sound.cues import play
from nodes.support import palette
from nodes.support.settings import SETTINGS
from pour_decisions.shrine.battle.kernel.units import TILE, EventKind

if TYPE_CHECKING:
    from nodes.shrine.crowd import Crowd
    from nodes.shrine.FieldView import FieldView
    from pour_decisions.shrine.battle.content import BattleContent

# Of one kind in one frame. More would not be told apart.
MOST_SHOWN = 48
DUST = "#b9a98f"
_CHEST = 0.45
# A blast no wider than this many tiles neither smokes nor shakes the field, since a skill makes them by the dozen.
_SMALL_BLAST = 2.5


class Group(NamedTuple):
    """Events of one kind, with where they are seen."""

    rows: NDArray[Any]
    x: NDArray[Any]
    y: NDArray[Any]

    @property
    def at(self) -> tuple[NDArray[Any], NDArray[Any]]:
        return self.x, self.y

    @property
    def chest(self) -> tuple[NDArray[Any], NDArray[Any]]:
        return self.x, self.y - _CHEST

    @property
    def width(self) -> NDArray[Any]:
        return np.asarray(self.rows["amount"] * (2 / TILE))

    def where(self, chosen: NDArray[Any]) -> Group:
        return Group(self.rows[chosen], self.x[chosen], self.y[chosen])


class Fireworks:
    def __init__(self, view: FieldView, content: BattleContent, crowd: Crowd) -> None:
        self._view, self._crowd, chemistry = view, crowd, content.chemistry
        self._glows, self._bits, self._flashes = view.sparks, view.debris, view.flashes
        self._enemies = np.array([rgba(enemy.colour) for enemy in content.enemies.values()])
        self._materials = np.array([rgba(material.colour) for material in chemistry.materials])
        self._reactions = np.array([rgba(chemistry.family(each.family).colour) for each in chemistry.reactions])
        by_troop = [self._bullet if t.ignores_armour else self._arrow for t in content.troops.values()]
        shoots = [troop.shoots for troop in content.troops.values()]
        self._attacks = [shot if far else self._thrust for shot, far in zip(by_troop, shoots, strict=True)]
        # A sentry's troop is -2, and the maiden's -1.
        self._attacks += [self._arrow, self._charm]
        self._handlers: dict[int, Callable[[Group], None]] = {
            EventKind.SHOT: self._shots,
            EventKind.SLASH: self._slash,
            EventKind.ENEMY_SHOT: lambda group: self._missile(group, "streak", 0.6, rgba(MENACE), 0.3, 0.7),
            EventKind.HIT: lambda group: self._sound("hit", group) if (group.rows["what"] == 0).any() else None,
            EventKind.DEATH: self._death,
            EventKind.FRIEND_FELL: self._friend_fell,
            EventKind.FRIEND_RETURNED: lambda group: self._ring(group, 3.0, SPIRIT),
            EventKind.BLAST: self._blast,
            EventKind.REACTION: self._reaction,
            EventKind.BUILDING_HIT: self._building_hit,
            EventKind.BUILDING_FELL: self._building_fell,
            EventKind.SWARM: self._swarm,
            EventKind.SPLASH: self._splash,
            EventKind.FELL_BACK: lambda group: self._ring(group, 3.0, palette.CHIPS, "order"),
            EventKind.RING: lambda group: self._ring(group, group.width, "#fff3c9", "skill"),
            EventKind.LIGHTNING: lambda group: self._beam(group, rgba("#c9b0ff"), 0.09, 0.22),
            EventKind.STOMP: self._stomp,
            EventKind.FOXFIRE: lambda group: self._glows.burst("star", group.chest, 2, 0.6, 0.4, rgba(SPIRIT)),
            EventKind.LEVEL_UP: self._level_up,
        }

    def show(self, events: NDArray[Any]) -> None:
        if not len(events):
            return
        x, kinds = events["x"] / TILE, events["kind"]
        everything = Group(events, x, self._view.land.seen(x, events["y"] / TILE))
        for kind in set(kinds.tolist()) & self._handlers.keys():
            self._handlers[kind](everything.where(np.flatnonzero(kinds == kind)[-MOST_SHOWN:]))

    def _sound(self, name: str, group: Group, step: int = 0) -> None:
        play(f"shrine.{name}", step, pan=self._view.pan_of(float(group.x[0])))

    def _way(self, group: Group) -> tuple[NDArray[Any], NDArray[Any]]:
        to_x = group.rows["to_x"] / TILE
        return to_x - group.x, self._view.land.seen(to_x, group.rows["to_y"] / TILE) - group.y

    def _missile(self, group: Group, sprite: str, size: float, tint: Rgba, life: float, arc: float) -> None:
        way = self._way(group)
        turn = np.arctan2(way[1], way[0])
        self._glows.emit(sprite, group.chest, life, size, tint, move=way, arc=arc, turn=turn, fades=False)

    def _beam(self, group: Group, tint: Rgba, thickness: float, life: float) -> None:
        across, down = self._way(group)
        middle = group.x + across / 2, group.y + down / 2 - _CHEST
        length = np.hypot(across, down) / thickness
        self._glows.emit("block", middle, life, thickness, tint, wide=length, turn=np.arctan2(down, across))

    def _flash(self, group: Group, width: Any, tint: Rgba | NDArray[Any], life: float) -> None:
        if not SETTINGS.now.reduced_flashing:
            self._flashes.emit("glow", (group.x[:12], group.y[:12]), life, width, tint)

    def _ring(self, group: Group, width: Any, code: str, sound: str = "") -> None:
        self._glows.emit("ring", group.at, 0.5, width / 4, rgba(code), grow=4.0)
        if sound:
            self._sound(sound, group)

    def _shots(self, group: Group) -> None:
        for troop in set(group.rows["what"].tolist()):
            self._attacks[troop](group.where(group.rows["what"] == troop))

    def _arrow(self, group: Group) -> None:
        self._missile(group, "streak", 0.75, rgba("#ffe9b8"), 0.2, 0.5)
        self._sound("arrow", group)

    def _bullet(self, group: Group) -> None:
        self._beam(group, rgba("#ffd27a", 0.8), 0.05, 0.16)
        self._bits.emit("glow", group.chest, 1.0, 0.5, rgba("#c3d3e6", 0.6), move=(0.3, -0.7), grow=2.6)
        self._flash(group, 4.0, rgba(LAMPLIGHT, 0.3), 0.15)
        self._sound("matchlock", group)

    def _thrust(self, group: Group) -> None:
        across, down = self._way(group)
        at, turn = (group.x + across * 0.6, group.y + down * 0.6 - _CHEST), np.arctan2(down, across)
        self._glows.emit("slash", at, 0.2, 0.7, rgba("#bfe6ff", 0.8), move=(across * 0.3, down * 0.3), turn=turn)
        self._sound("spear", group)

    def _charm(self, group: Group) -> None:
        self._missile(group, "streak", 1.1, rgba("#ffffff"), 0.18, 0.0)
        self._missile(group, "glow", 1.1, rgba("#ff8fb0"), 0.18, 0.0)
        self._sound("arrow", group)

    def _slash(self, group: Group) -> None:
        size = np.maximum(group.width, 2.0)
        self._glows.emit("slash", group.chest, 0.28, size, rgba("#fff3c9"), turn=group.rows["tick"], spin=5.0)
        self._sound("spear", group)

    def _death(self, group: Group) -> None:
        kinds = group.rows["what"]
        self._bits.emit(self._crowd.enemy_sprites[kinds], group.at, 0.35, 0.95, rgba("#70507a"), grow=0.4, spin=1.2)
        self._glows.burst("dot", group.chest, 3, 0.9, 0.16, self._enemies[kinds], 0.45)
        self._glows.emit("glow", group.chest, 1.1, 0.6, rgba(SPIRIT, 0.5), move=(0.0, -1.5), grow=0.4)
        self._sound("kill", group, min(len(kinds) - 1, 4))

    def _friend_fell(self, group: Group) -> None:
        self._bits.burst("block", group.chest, 6, 1.0, 0.18, rgba("#dcb98a"))
        self._sound("fallen" if (group.rows["what"] == 0).any() else "troop_lost", group)

    def _blast(self, group: Group) -> None:
        self._ring(group, group.width * 1.2, "#ffe14d", "blast")
        self._glows.emit("glow", group.at, 0.4, group.width, rgba("#ff9440", 0.7), grow=1.6)
        self._glows.burst("streak", group.at, 5, 2.6, 0.5, rgba("#ffd27a"), 0.45)
        self._flash(group, 9.0, rgba(LAMPLIGHT, 0.3), 0.35)
        if len((large := group.where(group.width > _SMALL_BLAST)).x):
            self._bits.emit("glow", large.at, 1.4, 1.4, rgba("#1a1826", 0.45), move=(0.3, -1.4), grow=2.0)
            self._view.shake(5.0)

    def _reaction(self, group: Group) -> None:
        tints = self._reactions[group.rows["what"]]
        self._glows.emit("glow", group.at, 0.5, 1.4, tints * np.array((1, 1, 1, 0.5)))
        self._glows.burst("star", group.at, 2, 0.9, 0.4, tints, 0.7)

    def _building_hit(self, group: Group) -> None:
        self._bits.burst("block", group.chest, 1, 0.9, 0.16, rgba(DUST), 0.4)
        self._sound("wall_hit", group)

    def _building_fell(self, group: Group) -> None:
        self._bits.burst("block", group.chest, 10, 1.6, 0.26, rgba("#8f929c"), 0.8)
        self._bits.burst("glow", group.at, 5, 1.2, 2.2, rgba(DUST, 0.6), 1.3)
        self._sound("wall_fall", group)
        self._view.shake(4.0)

    def _swarm(self, group: Group) -> None:
        self._ring(group, 9.0, MENACE, "horn")
        self._flash(group, 14.0, rgba(MENACE, 0.2), 1.0)

    def _splash(self, group: Group) -> None:
        tints = self._materials[group.rows["what"]]
        self._glows.emit("ring", group.at, 0.45, group.width / 3, tints, grow=3.0)
        self._bits.burst("dot", group.at, 16, 2.2, 0.24, tints)
        play("land.liquid", pan=self._view.pan_of(float(group.x[0])))

    def _stomp(self, group: Group) -> None:
        self._ring(group, group.width, MENACE, "wall_fall")
        self._bits.burst("glow", group.at, 12, 3.0, 2.0, rgba(DUST, 0.5), 1.0)
        self._view.shake(9.0)

    def _level_up(self, group: Group) -> None:
        self._ring(group, 6.0, palette.MONEY, "upgrade")
        self._glows.burst("star", group.chest, 16, 2.5, 0.6, rgba(palette.MONEY), 1.0)
