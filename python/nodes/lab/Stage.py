"""The beaker and all that is drawn over it: the vial, its arc, popups, causal lines and the chain counter."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.CPUParticles2D import CPUParticles2D
from py4godot.classes.InputEventMouse import InputEventMouse
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.lab.annotations import Annotations
from nodes.lab.placement import CELL, centre_of
from nodes.support import palette
from nodes.support.engine import ByteTexture, child, child_script, children, colour, icon, vec, xy
from nodes.support.faces import Glyph, VialFace
from nodes.support.inputs import position_in
from nodes.support.motion import OVERSHOOT, SPRING, Glide, fade, punch
from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.sand.pour import Arc

if TYPE_CHECKING:
    from nodes.common.BeakerView import BeakerView
    from nodes.common.Tube import Tube

# The tube turns about its mouth, which is this far from its top left corner.
MOUTH_X, MOUTH_Y = 17, 2
HOLDING_HEIGHT, POURING_HEIGHT = -40, -7
HOLDING_DEGREES, POURING_DEGREES = 68, 118
PROMPT_HEIGHT = -52
FORECAST_RISE = 33
FOLLOW_RATE = 22


@gdclass
class Stage(Control):
    def _ready(self) -> None:
        self.beaker: BeakerView = child_script(self, "Beaker")
        self.annotations = Annotations(self)
        self._tube: Tube = child_script(self, "Tube")
        self._shaken = child(self, "Shaken", Control)
        self._settle = Glide(self._shaken, "position", SPRING)
        self._aim = child(self, "Aim", Control)
        self._arc = child(self, "Arc", TextureRect)
        self._path = ByteTexture(WIDTH, HEIGHT)
        self._arc.set_texture(self._path.texture)
        self._reticle = child(self, "Reticle", Control)
        self._angle = child(self, "Angle", Label)
        self._hit = child(self, "Hit", Control)
        self._hit_name = child(self, "HitName", Label)
        self._hit_icon = child(self, "HitIcon", TextureRect)
        self._hit_family = child(self, "HitFamily", Label)
        self._forecast = child(self, "Forecast", Control)
        self._forecast_icons = children(child(self, "ForecastIcons", Control), TextureRect)
        self._cell = child(self, "Cell", Control)
        self._cell_name = child(self, "CellName", Label)
        self._prompt = child(self, "Prompt", Control)
        self._prompt_text = child(self, "PromptText", Label)
        self._banner = child(self, "Banner", Control)
        self._banner_title = child(self, "BannerTitle", Label)
        self._banner_text = child(self, "BannerText", Label)
        self._confetti = child(self, "Confetti", CPUParticles2D)
        self._tube_opacity = Glide(self._tube, "modulate:a", OVERSHOOT)
        self._held: VialFace | None = None
        self._stream = (WIDTH // 2, 0)
        # The tube's x, y and rotation: where it is, and where it is heading.
        self._pose = self._goal = (0.0, 0.0, 0.0)

    def reset(self) -> None:
        self.put_down()
        self.annotations.clear()
        self.name_cell("", 0, 0)
        for part in (self._tube, self._banner):
            part.set_visible(False)

    def cell_under(self, event: InputEventMouse) -> tuple[int, int]:
        """It may lie outside the grid."""
        x, y = position_in(self, event)
        return int(x // CELL), int(y // CELL)

    def hold(self, face: VialFace, column: int) -> None:
        if self._held is None:
            self._pose = (centre_of(column, 0)[0], HOLDING_HEIGHT - 20, 0.0)
        self._held = face
        self._tube.present(face)
        self._tube.set_visible(True)
        self._tube_opacity.to(1.0, 0.1)
        self.annotations.fade_out()

    def put_down(self) -> None:
        self._held = None
        self._aim.set_visible(False)
        self._forecast.set_visible(False)
        self._goal = (self._goal[0], HOLDING_HEIGHT - 20, 0.0)
        self._tube_opacity.to(0.0, 0.5)

    def aim(
        self, column: int, degrees: int, arcs: Sequence[Arc], target: str, reaction: tuple[Glyph, str] | None
    ) -> None:
        """`target` names what the first arc hits, and `reaction` the family that the vial makes with it."""
        self.point_vial(column, degrees)
        places = np.zeros((HEIGHT, WIDTH), np.uint8)
        for arc in arcs:
            if arc.points:
                columns, rows = zip(*arc.points, strict=True)
                places[rows, columns] = np.arange(len(rows)) % 252 + 1
        self._path.upload(places.tobytes())
        glyph, family = reaction or (Glyph("ui/close", palette.DIM), "")
        tint = colour(glyph.colour)
        self._arc.set_self_modulate(colour(glyph.colour if reaction else palette.TEXT))
        self._angle.set_text(f"{abs(degrees)}°" if degrees else "")
        self._angle.set_position(vec(self._goal[0] - 24 + math.copysign(40, self._goal[2]), -40))

        x, y = centre_of(*(arcs[0].points or [(column, 0)])[-1])
        self._reticle.set_position(vec(x - 10, y - 8))
        self._hit_name.set_text(target)
        self._hit_family.set_text(family)
        self._hit_icon.set_texture(icon(glyph.icon))
        for part in (self._reticle, self._hit, self._hit_icon, self._hit_family):
            part.set_self_modulate(tint)
        for part in (self._hit_icon, self._hit_family):
            part.set_visible(reaction is not None)
        self._hit.set_visible(bool(target))
        self._aim.set_visible(True)
        self._hit.reset_size()
        width, height = xy(self._hit.get_size())
        # On the side that the stream is heading for, where there is room, so that it does not hide the arc.
        on_right = x + width < WIDTH * CELL + 70 if degrees >= 0 else x - width < -70
        self._hit.set_position(vec(x + 16 if on_right else x - 16 - width, max(y - height - 12, 0)))

    def forecast(self, families: Sequence[Glyph]) -> None:
        """The first reactions that the aim would start, above the name of what it hits."""
        self._forecast.set_visible(bool(families))
        for index, slot in enumerate(self._forecast_icons):
            slot.set_visible(index < len(families))
        for slot, glyph in zip(self._forecast_icons, families, strict=False):
            slot.set_texture(icon(glyph.icon))
            slot.set_self_modulate(colour(glyph.colour))
        self._forecast.reset_size()
        left, top = xy(self._hit.get_position())
        self._forecast.set_position(vec(left, top - FORECAST_RISE))

    def point_vial(self, column: int, degrees: int) -> None:
        self._stream = (column, degrees)
        self._pose_tube(HOLDING_HEIGHT, HOLDING_DEGREES)

    def tip_vial(self) -> None:
        self._aim.set_visible(False)
        self._pose_tube(POURING_HEIGHT, POURING_DEGREES)

    def drain_vial(self, drained: float) -> None:
        if self._held is not None:
            self._tube.fill_to(self._held.fill * (1 - drained))
            self._pose_tube(POURING_HEIGHT, POURING_DEGREES + 14 * drained)
            if drained >= 1:
                self.put_down()

    def name_cell(self, name: str, column: int, row: int) -> None:
        self._cell.set_visible(bool(name))
        if name:
            self._cell_name.set_text(name)
            self._cell.reset_size()
            self._cell.set_position(vec(column * CELL + 18, row * CELL + 16))

    def prompt(self, words: str) -> None:
        self._prompt.set_visible(bool(words))
        if words:
            self._prompt_text.set_text(words)
            self._prompt.reset_size()
            self._prompt.set_position(vec(round((WIDTH * CELL - xy(self._prompt.get_size())[0]) / 2), PROMPT_HEIGHT))

    def nudge_prompt(self) -> None:
        punch(self._prompt, 1.2, 0.06)

    def shake(self, pixels: float) -> None:
        self._shaken.set_position(vec(pixels, -pixels / 2))
        self._settle.to(vec(0, 0), 0.7)

    def announce(self, title: str, words: str, *, won: bool) -> None:
        self._banner_title.set_text(title)
        self._banner_title.set_self_modulate(colour(palette.MONEY if won else palette.MULT))
        self._banner_text.set_text(words)
        self._banner.set_visible(True)
        fade(self._banner, 0.0, 1.0, 0.15)
        punch(self._banner, 1.3, -0.08, 0.7)
        if won:
            self._confetti.restart()

    def tick(self, seconds: float) -> None:
        if self._pose == self._goal:
            return
        rest = math.exp(-FOLLOW_RATE * seconds)
        x, y, turn = (goal + (now - goal) * rest for now, goal in zip(self._pose, self._goal, strict=True))
        self._pose = self._goal if math.dist((x, y, turn), self._goal) < 0.01 else (x, y, turn)
        self._tube.set_position(vec(x - MOUTH_X, y - MOUTH_Y))
        self._tube.tilt_to(turn)

    def _pose_tube(self, height: float, degrees: float) -> None:
        column, throw = self._stream
        turn = math.radians(degrees - abs(throw) * 0.35)
        self._goal = (centre_of(column, 0)[0], height, turn if throw >= 0 else -turn)
