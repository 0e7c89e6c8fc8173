"""Aiming an invasion's pour: by hand, or steered for a bot and for the auto-aim."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.InputEventMouse import InputEventMouse

from nodes.circuit.pacing import over
from nodes.common.aiming import Aim
from nodes.support.describe import family_glyph, material_face
from nodes.support.engine import on
from nodes.support.faces import Tip, VialFace
from nodes.support.timeline import Script
from pour_decisions.circuit.actions import Pour
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.content.affinities import partners
from pour_decisions.content.chemistry import AIR, WALL
from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.content.text import name_of

if TYPE_CHECKING:
    from nodes.circuit.PlayScreen import PlayScreen

STEER_SECONDS = 0.5
VIAL_FILL = 0.6


class Pourer:
    def __init__(self, screen: PlayScreen) -> None:
        self._screen, self._arena = screen, screen.view.arena
        self._stage = self._arena.stage
        self._aim = Aim(lambda: screen.answer(Pour(self._aim.column, self._aim.angle)))
        self._game: CircuitGame | None = None
        self._shown: Pour | None = None
        on(self._arena.aim_area.gui_input, self._use_mouse)
        on(self._arena.aim_area.mouse_exited, lambda: self._stage.name_cell("", 0, 0))

    def take_up(self, game: CircuitGame) -> None:
        self._game, self._shown = game, None
        self._aim.column = game.invasion.mouths[1]
        self._aim.restart(game.columns, game.angles)
        material = material_face(game.content.chemistry.material(game.invasion.material))
        amount, tip = game.content.rules.pour.amount, Tip(material.name)
        vial = VialFace(material.name, material.colour, material.pattern, amount, VIAL_FILL, (), None, tip, material.id)
        self._stage.hold(vial, self._aim.column)

    def let_go(self) -> None:
        self._game = None
        self._stage.name_cell("", 0, 0)

    def steer(self, pour: Pour) -> Script:
        column, angle = self._aim.column, self._aim.angle

        def swing(done: float) -> None:
            self._aim.point(column + (pour.x - column) * done, angle + (pour.angle - angle) * done)

        yield from over(self._screen.shell, STEER_SECONDS, swing)
        self.tick()
        yield 0.4

    def handle(self, event: InputEvent) -> bool:
        return self._by_hand and self._arena.aim_area.has_focus() and self._aim.handle_key(event)

    def tick(self) -> None:
        game, pour = self._game, Pour(self._aim.column, self._aim.angle)
        if game is None or pour == self._shown:
            return
        self._shown, arc, chemistry = pour, game.arc(pour), game.content.chemistry
        target, reaction = "", None
        if arc.hit is not None and arc.hit[2] != WALL:
            hit = chemistry.materials[arc.hit[2]].id
            target = name_of("material", hit)
            if family := partners(chemistry, game.invasion.material).get(hit):
                reaction = family_glyph(chemistry, family), name_of("family", family)
        self._stage.aim(pour.x, pour.angle, [arc], target, reaction)

    @property
    def _by_hand(self) -> bool:
        question = self._screen.asker.question
        return question is not None and question.topic == "pour"

    def _use_mouse(self, event: InputEvent) -> None:
        if not isinstance(event, InputEventMouse) or self._game is None or not self._by_hand:
            return
        column, row = self._stage.cell_under(event)
        cells = self._stage.beaker.cells
        material = cells[row, column] if cells is not None and 0 <= column < WIDTH and 0 <= row < HEIGHT else AIR
        named = material not in (AIR, WALL)
        name = name_of("material", self._game.content.chemistry.materials[material].id) if named else ""
        self._stage.name_cell(name, column, row)
        self._aim.handle_mouse(event, column)
