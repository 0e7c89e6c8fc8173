"""Shows the tool over the beaker: a ring for a brush, and a vial with its arc for a pour."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes.Control import Control

from nodes.common.placement import CELL, centre_of
from nodes.sound.cues import play
from nodes.support import palette
from nodes.support.describe import family_glyph, material_face
from nodes.support.engine import colour, vec
from nodes.support.faces import Tip, VialFace
from pour_decisions.content.chemistry import AIR
from pour_decisions.content.layouts import WIDTH
from pour_decisions.content.text import name_of
from pour_decisions.sand.pour import Stream, trace_arc
from pour_decisions.sandbox.toolbox import AMOUNTS, Tool, Toolbox

if TYPE_CHECKING:
    from nodes.common.Stage import Stage
    from nodes.sandbox.pointer import Pointer
    from pour_decisions.sand.playback import ScenePour

_RING_GAP = 3
# Taking up the next vial clears the popups, so it waits this long, or until the player moves on.
_SECONDS_TO_NEXT_VIAL = 2.0


class Cursor:
    def __init__(self, stage: Stage, ring: Control, tools: Toolbox, pointer: Pointer) -> None:
        self._stage, self._ring, self._tools, self._pointer = stage, ring, tools, pointer
        self._chemistry = tools.bench.tables.chemistry
        self._shown: object = None
        self._aim: object = None
        self._tipped: ScenePour | None = None
        self._moves_at_rest, self._patience = -1, 0.0

    def tick(self, delta: float, under: int) -> None:
        """`under` is the material beneath the pointer."""
        tools, pointer, pour = self._tools, self._pointer, self._tools.bench.highlight
        self._patience -= delta
        if pour is not None and pour.scene.pours and not pour.done and tools.bench.is_playing(pour):
            self._show_pouring(pour)
        elif not (pointer.on_beaker and tools.tool is Tool.POUR and not tools.held):
            if self._aim is not None or self._tipped is not None:
                self._aim = self._tipped = None
                self._stage.put_down()
        elif pointer.moves != self._moves_at_rest or self._patience <= 0:
            self._show_aim()
        self._show_ring(pointer.on_beaker and self._aim is None, under)

    def _show_ring(self, visible: bool, under: int) -> None:
        tools, framing = self._tools, self._pointer.framing
        size = 1 if tools.tool in (Tool.FILL, Tool.POUR) and not tools.held else tools.brush
        state = (visible, tools.point, size, tools.held, tools.tool, under, framing)
        if state == self._shown:
            return
        self._shown = state
        column, row = framing.outward(*tools.point)
        named = visible and under != AIR and not tools.held
        self._stage.name_cell(name_of("material", self._chemistry.materials[under].id) if named else "", column, row)
        self._ring.set_visible(visible)
        side = size * framing.zoom * CELL + 2 * _RING_GAP
        # A brush or a cell of even width has its centre on the corner of a cell.
        shift = side / 2 + CELL / 2 * ((size % 2 == 0) * framing.zoom + (framing.zoom % 2 == 0))
        x, y = centre_of(column, row)
        self._ring.set_position(vec(x - shift, y - shift))
        self._ring.set_size(vec(side, side))
        self._ring.set_self_modulate(
            colour(palette.MULT if tools.erasing or tools.tool is Tool.ERASER else palette.TEXT)
        )

    def _show_aim(self) -> None:
        bench, stream, framing = self._tools.bench, self._tools.stream, self._pointer.framing
        if (aim := (stream, bench.revision, bench.at_rest)) == self._aim:
            return
        self._aim, self._tipped = aim, None
        arc = trace_arc(bench.cells, stream, self._chemistry)
        poured, hit = (
            self._chemistry.materials[index].id for index in (stream.material, arc.hit[2] if arc.hit else AIR)
        )
        family = next((r.family for r in self._chemistry.reactions if {r.a, r.b} == {poured, hit}), None)
        reaction = (family_glyph(self._chemistry, family), name_of("family", family)) if family else None
        column = self._hold(stream)
        self._stage.aim(column, stream.angle, [framing.arc(arc)], name_of("material", hit) if arc.hit else "", reaction)

    def _show_pouring(self, pour: ScenePour) -> None:
        stream = pour.scene.pours[0]
        column = self._pointer.framing.outward(stream.x, 0)[0]
        if pour is not self._tipped:
            self._aim, self._tipped = None, pour
            self._stage.point_vial(self._hold(stream), stream.angle)
            self._stage.tip_vial()
        self._moves_at_rest, self._patience = self._pointer.moves, _SECONDS_TO_NEXT_VIAL
        self._stage.drain_vial(pour.drained)
        if pour.flowing and self._tools.bench.running:
            play(f"pour.{self._chemistry.materials[stream.material].phase}", pan=column / WIDTH * 2 - 1)

    def _hold(self, stream: Stream) -> int:
        """Returns the column over which the vial is shown."""
        face = material_face(self._chemistry.materials[stream.material])
        fill = 0.1 + 0.85 * stream.amount / (stream.amount + AMOUNTS[3])
        vial = VialFace(face.name, face.colour, face.pattern, stream.amount, fill, (), None, Tip(face.name), face.id)
        column = self._pointer.framing.outward(stream.x, 0)[0]
        self._stage.hold(vial, column)
        return column
