"""The beaker and all that is drawn over it: the vial, its arc, popups, causal lines and the chain counter."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.CPUParticles2D import CPUParticles2D
from py4godot.classes.InputEventMouse import InputEventMouse
from py4godot.classes.Label import Label

from nodes.common.annotations import Annotations
from nodes.common.discoveries import Discoveries
from nodes.common.placement import CELL, centre_of, pan_of
from nodes.support import palette
from nodes.support.describe import material_face
from nodes.support.engine import child, child_script, colour, vec, xy
from nodes.support.faces import Glyph, MaterialFace, VialFace
from nodes.support.inputs import position_in
from nodes.support.motion import OVERSHOOT, Glide, fade, punch
from nodes.support.settings import SETTINGS
from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.sand.pour import Arc

if TYPE_CHECKING:
    from nodes.common.BeakerView import BeakerView
    from nodes.common.Sight import Sight
    from nodes.common.Sparks import Sparks
    from nodes.common.Swatch import Swatch
    from nodes.common.Tube import Tube

# The tube turns about its mouth, which is this far from its top left corner.
MOUTH_X, MOUTH_Y = 17, 2
HOLDING_HEIGHT, POURING_HEIGHT = -40, -7
HOLDING_DEGREES, POURING_DEGREES = 68, 118
PROMPT_HEIGHT = -52
TREMOR_DECAY = 7
FOLLOW_RATE = 22


@gdclass
class Stage(Control):
    def _ready(self) -> None:
        self.beaker: BeakerView = child_script(self, "Beaker")
        self.annotations = Annotations(self)
        self._tube: Tube = child_script(self, "Tube")
        self._shaken = child(self, "Shaken", Control)
        self.discoveries = Discoveries(self)
        self.sparks: Sparks = child_script(self, "Sparks")
        self.sight: Sight = child_script(self, "Sight")
        self._cursor = child(self, "Cursor", Control)
        self._cell_swatch: Swatch = child_script(self, "CellSwatch")
        self._tremor = self._clock = 0.0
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

    @property
    def pan(self) -> float:
        """Where the vial is, for its sound."""
        return pan_of(self._stream[0])

    def reset(self) -> None:
        self.put_down()
        self.annotations.clear()
        self.discoveries.clear()
        self.sparks.stop()
        self.show_cursor(None)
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
        self.sight.put_away()
        self._goal = (self._goal[0], HOLDING_HEIGHT - 20, 0.0)
        self._tube_opacity.to(0.0, 0.5)

    def aim(
        self, column: int, degrees: int, arcs: Sequence[Arc], target: str, reaction: tuple[Glyph, str] | None
    ) -> None:
        """`target` names what the first arc hits, and `reaction` the family that the vial makes with it."""
        self.point_vial(column, degrees)
        hit = self._face_at(*arcs[0].hit[:2]) if target and arcs[0].hit is not None else None
        self.sight.aim(column, degrees, arcs, hit and replace(hit, name=target), reaction)

    def point_vial(self, column: int, degrees: int) -> None:
        self._stream = (column, degrees)
        self._pose_tube(HOLDING_HEIGHT, HOLDING_DEGREES)

    def tip_vial(self) -> None:
        self.sight.put_away()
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
            face = self._face_at(column, row)
            self._cell_swatch.set_visible(face is not None)
            if face is not None:
                self._cell_swatch.present(face)
            self._cell.reset_size()
            self._cell.set_position(vec(column * CELL + 18, min(row * CELL + 16, HEIGHT * CELL - 24)))

    def show_cursor(self, cell: tuple[int, int] | None) -> None:
        """What stands for the pointer when keys move it."""
        self._cursor.set_visible(cell is not None)
        if cell is not None:
            (x, y), half = centre_of(*cell), xy(self._cursor.get_size())[0] / 2
            self._cursor.set_position(vec(x - half, y - half))

    def prompt(self, words: str) -> None:
        self._prompt.set_visible(bool(words))
        if words:
            self._prompt_text.set_text(words)
            self._prompt.reset_size()
            self._prompt.set_position(vec(round((WIDTH * CELL - xy(self._prompt.get_size())[0]) / 2), PROMPT_HEIGHT))

    def nudge_prompt(self) -> None:
        punch(self._prompt, 1.2, 0.06)

    def shake(self, pixels: float) -> None:
        if not SETTINGS.now.reduced_motion:
            self._tremor = max(self._tremor, pixels)

    def announce(self, title: str, words: str, *, won: bool) -> None:
        self._banner_title.set_text(title)
        self._banner_title.set_self_modulate(colour(palette.MONEY if won else palette.MULT))
        self._banner_text.set_text(words)
        self._banner.set_visible(True)
        fade(self._banner, 0.0, 1.0, 0.15)
        punch(self._banner, 1.3, -0.08, 0.7)
        if won and not SETTINGS.now.reduced_motion:
            self._confetti.restart()

    def tick(self, seconds: float) -> None:
        self.discoveries.tick(seconds)
        if self._tremor:
            self._tremble(seconds)
        if self._pose == self._goal:
            return
        rest = math.exp(-FOLLOW_RATE * seconds)
        x, y, turn = (goal + (now - goal) * rest for now, goal in zip(self._pose, self._goal, strict=True))
        self._pose = self._goal if math.dist((x, y, turn), self._goal) < 0.01 else (x, y, turn)
        self._tube.set_position(vec(x - MOUTH_X, y - MOUTH_Y))
        self._tube.tilt_to(turn)

    def _tremble(self, seconds: float) -> None:
        self._clock += seconds
        reach = self._tremor if self._tremor > 0.5 else 0.0
        self._tremor = reach * math.exp(-TREMOR_DECAY * seconds)
        self._shaken.set_position(
            vec(round(reach * math.sin(61 * self._clock)), round(reach * math.sin(47 * self._clock) / 2))
        )

    def _face_at(self, column: int, row: int) -> MaterialFace | None:
        chemistry, cells = self.beaker.chemistry, self.beaker.cells
        if chemistry is None or cells is None:
            return None
        return material_face(chemistry.materials[cells[min(row, HEIGHT - 1), min(column, WIDTH - 1)]])

    def _pose_tube(self, height: float, degrees: float) -> None:
        column, throw = self._stream
        turn = math.radians(degrees - abs(throw) * 0.35)
        self._goal = (centre_of(column, 0)[0], height, turn if throw >= 0 else -turn)
