"""The defence in a player's hands: walking, throwing, ordering squads, and keeping the record in step."""

from __future__ import annotations

import math

import numpy as np

from nodes.shrine import garrison, strip
from nodes.shrine.defending import Defence
from nodes.shrine.land import Point, Tile, on_field
from nodes.shrine.live import Played
from nodes.shrine.phase import Desk, Frame
from nodes.shrine.picture import Picture
from nodes.sound.cues import play
from nodes.support import palette
from nodes.support.inputs import RIGHT
from pour_decisions.content.text import name_of
from pour_decisions.shrine.battle.kernel.units import SIZE, TILE
from pour_decisions.shrine.battle.orders import GoTo, MoveSquad, Order, SetAuto, Steer, Throw
from pour_decisions.shrine.game import ShrineGame

# The last moment of a defence stays on screen this long.
FAREWELL_SECONDS = 2.0
# A stick is rounded to this many directions, so that a replay is not all steering.
_HEADINGS = 16
_FIRST_AIM_TILES = 8
_AIM_TILES_PER_SECOND = 11
_STILL = Steer(0, 0)


def steering(across: float, down: float) -> Steer:
    if math.hypot(across, down) < 0.2:
        return _STILL
    angle = round(math.atan2(down, across) / math.tau * _HEADINGS) * math.tau / _HEADINGS
    return Steer(round(100 * math.cos(angle)), round(100 * math.sin(angle)))


class Commanding(Defence):
    live: Played

    def __init__(self, desk: Desk, *, resumed: bool) -> None:
        self._speed = 1
        super().__init__(desk, Played(desk.landscape.outlook.game.battle, desk.shell.send))
        self._steer: Steer | None = _STILL
        self._goal: Tile | None = None
        self._aim: Point | None = None
        self._farewell = FAREWELL_SECONDS
        self._level = self.battle.level
        self.waiting = False
        """For the record to catch up, or to take in what an overlay has done."""
        Defence.halt(self, resumed)

    @property
    def speed(self) -> float:
        return self._speed

    def choose_speed(self, speed: int) -> None:
        self._speed = speed
        self.halt(False)

    def halt(self, halted: bool) -> None:
        if halted and not self.halted:
            self.desk.done.add("halt")
            self._save()
        super().halt(halted)

    def suspend(self) -> None:
        """Before an overlay, or leaving."""
        if not self.waiting:
            self._save()
        self.waiting = True

    def tick(self, delta: float) -> Frame:
        # An overlay that opened earlier in this frame has yet to do its work.
        if self.waiting and not self.shell.director.sending and not self.shell.screens.covered:
            self._resume()
        if self.waiting or self.live.over:
            self._farewell -= delta * self.live.over
            if self._farewell <= 0:
                self.live.report()
            self.hud.quote("")
            frame = self.run(delta, 0.0)
            frame.passed = delta * self.live.over
            return frame
        self._walk()
        self._move_aim(delta)
        frame = self.run(delta, 0.0 if self.halted else delta * self.speed)
        frame.pictures += self._sights()
        self.hud.strip.show(strip.FIGHTING if self.squad is None else strip.ORDERING)
        if self.battle.level > self._level and not self.live.over:
            self._level = self.battle.level
            self.suspend()
        return frame

    def use(self, down: bool) -> None:
        if not down or (tile := self._target()) is None:
            return
        if self.squad is not None:
            if self._order(MoveSquad(self.squad, *tile)):
                play("shrine.order")
                self.cancel()
        elif self.slots and self._order(Throw(self.slots[self.slot].id, *tile)):
            self.desk.done.add(self.slots[self.slot].id)
            play("pour.liquid", strength=0.4)

    def other_button(self, down: bool) -> None:
        self._goal = None
        if down and self.cancel():
            self.pointer.held.discard(RIGHT)
        elif down:
            self._follow_mouse()

    def cancel(self) -> bool:
        if self.squad is not None:
            self._aim, self.following = None, True
        return super().cancel()

    def toggle_auto(self) -> None:
        if self.squad is not None:
            squad = self.battle.squads[self.squad]
            self._order(SetAuto(self.squad, not squad["auto"], int(squad["fall_back_percent"])))

    @property
    def _place(self) -> Point:
        maiden = self.battle.friends[0]
        return int(maiden["x"]) / TILE, int(maiden["y"]) / TILE

    def _order(self, order: Order, *, quietly: bool = False) -> bool:
        if self.waiting:
            return False
        if (refusal := self.live.order(order)) and not quietly:
            self.refuse(refusal)
        if not quietly:
            self.show_gauges()
        return refusal is None

    def _save(self) -> None:
        """She stops first, so that a loaded game does not walk off by itself."""
        if self._steer not in (None, _STILL) and self._order(_STILL, quietly=True):
            self._steer = _STILL
        self.live.save()

    def _resume(self) -> None:
        recorded = self.shell.game_as(ShrineGame).state.battle
        if recorded is not None:
            self.live, self.waiting = Played(recorded, self.shell.send), False

    def _walk(self) -> None:
        steer = (
            _STILL if self.halted or not self.hud["Field"].has_focus() else steering(*self.pointer.direction("field"))
        )
        # `_steer` is None while she is finding her own way, which letting go of the keys must not stop.
        if steer != (self._steer or _STILL) and self._order(steer, quietly=True):
            self._steer, self.following = steer, True
            self.desk.done.add("walk")
        if RIGHT in self.pointer.held:
            self._follow_mouse()

    def _follow_mouse(self) -> None:
        tile = self.pointer.tile
        if tile is not None and tile != self._goal and self._order(GoTo(*tile), quietly=True):
            if self._goal is None:
                self.view.sparks.emit("ring", self.view.land.centre(tile), 0.4, 1.4, (1, 0.85, 0.5, 1), grow=0.2)
            self._goal, self._steer, self.following = tile, None, True
            self.desk.done.add("walk")

    def _move_aim(self, delta: float) -> None:
        across, down = self.pointer.direction("look")
        if self.halted and not (across or down) and self.hud["Field"].has_focus():
            across, down = self.pointer.direction("field")
        if not (across or down):
            return
        (x, y), (home_x, home_y), far = self._offset(), self._place, delta * _AIM_TILES_PER_SECOND
        x, y = min(max(x + across * far, -home_x), SIZE - home_x), min(max(y + down * far, -home_y), SIZE - home_y)
        beyond = max(math.hypot(x, y) / self.battle.content.maiden.throw_range, 1) if self.squad is None else 1
        self._aim = x / beyond, y / beyond
        self.pointer.use_keys()
        self.following = self.squad is None and not self.halted
        self.view.lens.keep_in_view((home_x + self._aim[0], home_y + self._aim[1]), 0.7)

    def _offset(self) -> Point:
        """Until the player aims, she throws at the nearest enemy, or towards the nearest nest that will send any."""
        if self._aim is not None:
            return self._aim
        battle, (x, y) = self.battle, self._place
        places = np.column_stack((battle.enemies["x"], battle.enemies["y"])) / TILE
        ways = (places if len(places) else np.array([(spawn.x, spawn.y) for spawn in battle.plan.spawns])) - (x, y)
        across, down = ways[np.hypot(*ways.T).argmin()].tolist()
        beyond = max(math.hypot(across, down) / _FIRST_AIM_TILES, 1)
        return across / beyond, down / beyond

    def _target(self) -> Tile | None:
        if self.pointer.by_mouse:
            return self.pointer.tile
        (x, y), (across, down) = self._place, self._offset()
        return on_field(x + across, y + down)

    def _sights(self) -> list[Picture]:
        battle, sheet, land, tile = self.battle, self.view.sheet, self.view.land, self._target()
        self.hud.quote("")
        if tile is None:
            return []
        if self.squad is not None:
            squad = battle.squads[self.squad]
            refusal, troop = battle.refusal(MoveSquad(self.squad, *tile)), list(battle.content.troops)[squad["troop"]]
            if refusal:
                self.say_beside(tile, refusal, palette.MULT)
            reach = Picture(signs=[garrison.reach(sheet, land, self.game, troop, tile)])
            post = self.cursor((int(squad["x"]), int(squad["y"])), palette.MONEY)
            return [reach, post, self.cursor(tile, palette.MULT if refusal else palette.TEXT)]
        if self.halted and (lying := int(battle.materials[tile[1], tile[0]])):
            self.say_beside(tile, name_of("material", battle.content.chemistry.materials[lying].id), palette.TEXT)
        if not self.slots or not self.slots[self.slot].usable:
            return [self.cursor(tile, palette.UNLIT)]
        # A vial aimed beyond her range falls short, and the ring says where.
        vial, (x, y) = battle.content.vials[self.slots[self.slot].id], battle.landing(*tile)
        code = battle.content.chemistry.material(vial.material).colour
        ring = garrison.ring(sheet, land, (x + 0.5, y + 0.5), battle.vial_radius(vial.id) / TILE, code)
        return [Picture(signs=[ring]), self.cursor((x, y), palette.TEXT)]
