"""Asks which vial an action is for. Choosing and confirming are separate, so a stray click costs nothing."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.common.effects import Emblem
from nodes.support.engine import child, child_script, on
from nodes.support.faces import CatalystFace
from nodes.support.motion import fade
from nodes.support.timeline import Script
from pour_decisions.content.text import name_of, text
from pour_decisions.lab.actions import Action, Buy

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from nodes.run.VialGrid import VialGrid


@gdclass
class VialPicker(Control):
    def _ready(self) -> None:
        self.on_cancel: Callable[[], None] = lambda: None
        self._action: Action | None = None
        self._emblem = Emblem(self)
        self._grid: VialGrid = child_script(self, "Grid")
        self._heading, self._effect, self._hint = (child(self, name, Label) for name in ("Heading", "Effect", "Hint"))
        self._confirm, self._cancel = child(self, "Confirm", Button), child(self, "Cancel", Button)
        self._grid.on_press = self._press
        on(self._cancel.pressed, lambda: self.on_cancel())
        on(self._confirm.pressed, lambda: self._shell.act(self._action))

    def ask(self, shell: Main, subject: CatalystFace, verb: str, action_for: Callable[[int], Action]) -> Script:
        self._shell, self._action_for = shell, action_for
        self._emblem.present(subject.glyph)
        self._heading.set_text(subject.name)
        self._effect.set_text(subject.effect)
        self._confirm.set_text(verb)
        self._offer(None, text("Choose a vial"))
        self._grid.empty()
        self.set_visible(True)
        fade(self, 0.0, 1.0)
        yield from self._grid.fill(shell.game, lambda place: shell.game.refusal(action_for(place)) is None)

    def default_focus(self) -> Control | None:
        return self._grid.first_card()

    def choose(self, place: int) -> None:
        game, action = self._shell.game, self._action_for(place)
        vial = game.state.deck[place]
        self._grid.mark(place)
        if refusal := game.refusal(action):
            self._offer(None, refusal)
            return
        hint = name_of("material", vial.material)
        if vial.modifier and isinstance(action, Buy):
            hint = text("{vial}: this replaces {modifier}", vial=hint, modifier=name_of("modifier", vial.modifier))
        self._offer(action, hint)
        self._confirm.grab_focus()

    def _press(self, place: int) -> None:
        # The second half of the double click that opened this would choose whatever is under the pointer.
        if not self._shell.busy:
            self.choose(place)

    def _offer(self, action: Action | None, hint: str) -> None:
        self._action = action
        self._hint.set_text(hint)
        self._confirm.set_disabled(action is None)
