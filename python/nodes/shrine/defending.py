"""The defence as it is seen, whoever gives the orders: the crowd, the effects, the gauges and the camera."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nodes.shrine import hints, strip
from nodes.shrine.crowd import Crowd, maiden_point
from nodes.shrine.faces import squad_face, vial_faces
from nodes.shrine.fireworks import Fireworks
from nodes.shrine.land import Point
from nodes.shrine.live import Played, Watched
from nodes.shrine.notes import SPRITE, Note
from nodes.shrine.phase import Desk, Frame, Phase
from nodes.shrine.pointer import MIDDLE
from nodes.sound.cues import play
from nodes.support import palette
from nodes.support.faces import Glyph
from nodes.support.prompts import PROMPTS
from nodes.support.settings import SETTINGS
from pour_decisions.content.text import name_of, text
from pour_decisions.shrine.battle.battle import Battle
from pour_decisions.shrine.battle.kernel.units import TICKS_PER_SECOND, TILE, BuildingKind, EventKind, Outcome

SPEEDS = (1, 2, 4)
# The maiden is kept within this share of the window.
_LEASH = 0.22
_GAUGE_SECONDS = 0.1
_ALARM_SECONDS = 2.0
_WARNING_TICKS = 2 * TICKS_PER_SECOND
# Enemies are gathered into this many sectors round the shrine, for the markers at the edge.
_SECTORS = 6


def _seconds(ticks: int) -> int:
    return max(-(-ticks // TICKS_PER_SECOND), 0)


def _clock(ticks: int) -> str:
    return "{}:{:02}".format(*divmod(_seconds(ticks), 60))


class Defence(Phase):
    live: Played | Watched

    def __init__(self, desk: Desk, live: Played | Watched) -> None:
        super().__init__(desk)
        self.live, content = live, live.battle.content
        self.halted, self.following = False, True
        self._crowd = Crowd(self.view.sheet, content)
        self._fireworks = Fireworks(self.view, content, self._crowd)
        self._shrine = int(np.flatnonzero(live.battle.buildings["kind"] == BuildingKind.SHRINE)[0])
        self._shrine_health = int(live.battle.buildings["health"][self._shrine])
        self._swarm_ticks = sorted({spawn.tick for spawn in live.battle.plan.spawns})
        self._total = max(sum(spawn.count for spawn in live.battle.plan.spawns), 1)
        self._gauges_in = self._quiet_for = 0.0
        self._roster: object = None
        self._warnings: list[Note] = []
        self._ended = False
        self.pointer.panning_buttons = (MIDDLE,)
        self.view.terrain.show_grid((-99, -99), 0.0)
        self.hud.arrange(defending=True)
        self.hud.quote("")
        self.show_gauges()

    @property
    def battle(self) -> Battle:
        return self.live.battle

    @property
    def speed(self) -> float:
        return self.shell.speed

    @property
    def maiden(self) -> Point:
        return maiden_point(self.battle, self.view.land, self.live.blend)

    def choose_speed(self, speed: int) -> None:
        self.shell.speed = speed
        self.halt(False)

    def halt(self, halted: bool) -> None:
        self.halted = halted
        self.hud["Halted"].set_visible(halted)
        self.hud.button("Halt").set_pressed_no_signal(halted)
        for speed in SPEEDS:
            self.hud.button(f"Speed{speed}").set_pressed_no_signal(speed == self.speed)

    def hints(self) -> Iterator[hints.Hint]:
        return hints.while_defending(self.game, self.battle.tick, self.desk.done, by_mouse=PROMPTS.device == "mouse")

    def toggle_auto(self) -> None:
        """A watcher gives no orders."""

    def tick(self, delta: float) -> Frame:
        self.hud.strip.show(strip.WATCHING)
        self.following = self.following and self.pointer.direction("look") == (0, 0)
        self.pointer.look_around(delta)
        return self.run(delta, 0.0 if self.halted else delta * self.speed)

    def run(self, delta: float, passed: float) -> Frame:
        events, settings = self.live.advance(passed), SETTINGS.now
        if len(events):
            self._fireworks.show(events)
            self.desk.reactions.hear(events)
            self._announce(events)
        self.desk.landscape.follow(self.battle)
        self.following = self.following and not (self.pointer.dragged and MIDDLE in self.pointer.held)
        if self.following:
            self.view.lens.keep_in_view(self.maiden, _LEASH)
        self._quiet_for -= delta
        self._gauges_in -= delta
        if self._gauges_in <= 0:
            self.show_gauges()
        lively, flashing = not settings.reduced_motion, not settings.reduced_flashing
        picture = self._crowd.picture(self.battle, self.view.land, self.live.blend, lively=lively, flashing=flashing)
        return Frame([picture], [*self.desk.reactions.notes(delta * bool(passed)), *self._warnings], passed)

    def show_gauges(self) -> None:
        battle, hud, self._gauges_in = self.battle, self.hud, _GAUGE_SECONDS
        shrine = battle.buildings[self._shrine]
        health = max(int(shrine["health"]), 0)
        hud.shrine.show(f"{health:,}", health / int(shrine["max_health"]))
        if health < self._shrine_health and self._quiet_for <= 0:
            self._quiet_for = _ALARM_SECONDS
            hud.sound_alarm()
        self._shrine_health = health
        come = sum(tick <= battle.tick for tick in self._swarm_ticks)
        swarm = text("Swarm {number} of {count}", number=come, count=len(self._swarm_ticks))
        if come < len(self._swarm_ticks) and not len(battle.enemies):
            swarm = text("Next swarm in {seconds}", seconds=_clock(self._swarm_ticks[come] - battle.tick))
        elif come == len(self._swarm_ticks) and len(battle.enemies):
            swarm = text("Dawn in {seconds}", seconds=_clock(battle.dawn - battle.tick))
        hud.swarm.show(f"{battle.enemies_left:,}", battle.enemies_left / self._total, swarm)
        self._show_maiden()
        self._show_boss()
        self._show_roster()
        self.desk.reactions.tally(battle.reactions)
        self._warnings = list(self._find_warnings())
        if self.live.over and not self._ended:
            self._ended, held = True, battle.outcome == Outcome.HELD
            words = text("The shrine stands") if held else text("The shrine has fallen")
            hud.announce(words, palette.MONEY if held else palette.MULT)
            play("shrine.cleared" if held else "shrine.wall_fall")

    def _show_maiden(self) -> None:
        battle, maiden = self.battle, self.battle.friends[0]
        health, wait = max(int(maiden["health"]), 0), _seconds(int(maiden["returns_at"]) - battle.tick)
        words = str(health) if health else text("Back in {seconds}", seconds=wait)
        self.hud.maiden.show(words, health / int(maiden["max_health"]), text("Level {level}", level=battle.level))
        earned = battle.plan.maiden.experience + battle.experience
        floor, *ceiling = (0, *battle.content.maiden.levels)[battle.level - 1 : battle.level + 1]
        self.hud["ExperienceBar"].set("value", (earned - floor) / (ceiling[0] - floor) if ceiling else 1.0)

    def _show_boss(self) -> None:
        enemies, kinds = self.battle.enemies, list(self.battle.content.enemies.values())
        bosses = enemies[np.array([kind.boss for kind in kinds]).take(enemies["kind"])]
        self.hud["Boss"].set_visible(len(bosses) > 0)
        if len(bosses):
            self.hud.write("BossName", name_of("enemy", kinds[bosses["kind"][0]].id))
            self.hud["BossBar"].set("value", float(bosses["health"].sum() / bosses["max_health"].sum()))

    def _show_roster(self) -> None:
        battle, troops = self.battle, list(self.battle.content.troops)
        squads = [
            [int(squad[name]) for name in ("troop", "alive", "auto", "fall_back_percent")] for squad in battle.squads
        ]
        if (roster := (squads, dict(battle.vials))) != self._roster:
            self._roster, self.slots = roster, vial_faces(battle)
            self.squads = [
                squad_face(self.game, troops[troop], alive, auto=bool(auto), percent=percent)
                for troop, alive, auto, percent in squads
            ]
            self.show_choice()

    def _announce(self, events: NDArray[Any]) -> None:
        kinds = list(self.battle.content.enemies.values())
        for kind in set(events["what"][events["kind"] == EventKind.SWARM].tolist()):
            if kinds[kind].boss:
                self.hud.announce(name_of("enemy", kinds[kind].id), kinds[kind].colour)
                play("boss")
        if (events["kind"] == EventKind.DAWN).any():
            self.hud.announce(text("Dawn: the swarm fades"), palette.MONEY)

    def _find_warnings(self) -> Iterator[Note]:
        """Of what is out of the window."""
        battle, lens, land = self.battle, self.view.lens, self.view.land
        (left, top), (right, bottom), home = lens.to_field((0, 0)), lens.to_field(lens.window), self.game.home
        hurt_at = int(battle.buildings["hurt_at"][self._shrine])
        if hurt_at > 0 and battle.tick - hurt_at < _WARNING_TICKS:
            glyphs = (Glyph("shrine_ui/shrine", palette.MULT),)
            yield Note(land.centre(home), glyphs, text("Under attack"), palette.MULT, above=3.3)
        x, y = battle.enemies["x"] / TILE, battle.enemies["y"] / TILE
        unseen = (x < left) | (x > right) | (y < top) | (y > bottom + 1)
        kinds = list(battle.content.enemies.values())
        for boss in np.flatnonzero(unseen & np.array([kind.boss for kind in kinds]).take(battle.enemies["kind"])):
            kind = kinds[battle.enemies["kind"][boss]]
            yield Note(
                (x[boss], y[boss]), (Glyph(SPRITE + kind.id, "#ffffff"),), name_of("enemy", kind.id), kind.colour
            )
        x, y = x[unseen], y[unseen]
        sectors = ((np.arctan2(y - home[1], x - home[0]) / (2 * np.pi) + 0.5) * _SECTORS).astype(np.intp)
        counts, sums_x, sums_y = (np.bincount(sectors, weights) for weights in (None, x, y))
        for sector in np.flatnonzero(counts):
            count, glyphs = int(counts[sector]), (Glyph("shrine_ui/kills", "#ff8fa8"),)
            yield Note((sums_x[sector] / count, sums_y[sector] / count), glyphs, str(count), "#ff8fa8", above=0)
