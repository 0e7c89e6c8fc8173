"""Sends each button, key and click to the phase in play. While watching, only the camera and the clock are heard."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from py4godot.classes.Input import Input
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.InputEventMouse import InputEventMouse

from nodes.shrine.building import BuildPhase
from nodes.shrine.defending import SPEEDS, Defence
from nodes.shrine.faces import KEYED
from nodes.shrine.pointer import SIDES
from nodes.support.engine import on
from nodes.support.inputs import LEFT, RIGHT, pressed, released
from nodes.support.prompts import PROMPTS

if TYPE_CHECKING:
    from nodes.shrine.FieldScreen import FieldScreen

Deed = Callable[[], object]


class Switchboard:
    def __init__(self, screen: FieldScreen) -> None:
        self._screen, self._input = screen, Input.instance()
        hud = screen.hud
        self._field = hud["Field"]
        for name in ("Skills", "Troops", "Weakening", "Timeline"):
            on(hud.button(name).pressed, partial(self._open, f"shrine_{name.lower()}"))
        for name in ("Start", "Victory", "Undo", "Shape", "RepairAll", "Auto", "Halt", *(f"Speed{n}" for n in SPEEDS)):
            on(hud.button(name).pressed, partial(self._press, name))
        on(hud.button("Menu").pressed, screen.pause)
        on(hud.button("Dismiss").pressed, screen.dismiss_hint)
        on(hud.button("ZoomIn").pressed, lambda: screen.view.lens.zoom_by(1))
        on(hud.button("ZoomOut").pressed, lambda: screen.view.lens.zoom_by(-1))
        on(self._field.focus_entered, lambda: hud["FieldRing"].set_visible(True))
        on(self._field.focus_exited, lambda: hud["FieldRing"].set_visible(False))

    def tick(self) -> None:
        # A clicked button gives the focus back, or Space would press it again instead of throwing.
        if PROMPTS.device == "mouse" and not self._field.has_focus() and not self._input.is_mouse_button_pressed(LEFT):
            self._field.grab_focus()

    def pick_slot(self, index: int) -> None:
        self._screen.phase.pick_slot(index)
        self._field.grab_focus()

    def pick_squad(self, index: int) -> None:
        self._screen.phase.pick_squad(index)
        self._field.grab_focus()

    def mouse_button(self, button: int, down: bool) -> None:
        if not self._screen.shell.watching and button in (LEFT, RIGHT):
            phase = self._screen.phase
            (phase.use if button == LEFT else phase.other_button)(down)

    def handle(self, event: InputEvent) -> bool:
        screen = self._screen
        if isinstance(event, InputEventMouse):
            return False
        screen.pointer.note_device()
        if screen.pointer.zooms(event) or (pressed(event, "ui_cancel") and self._back()):
            return True
        if pressed(event, "show_menu"):
            screen.pause()
            return True
        if self._field.has_focus() and self._on_the_field(event):
            return True
        deed = next((deed for action, deed in self._shortcuts().items() if pressed(event, action)), None)
        if deed is not None:
            deed()
        return deed is not None

    def _back(self) -> bool:
        """Drops a drag or a squad. Otherwise B crosses between the field and the panels, and Esc is left to pause."""
        if self._screen.phase.cancel():
            return True
        if not self._field.has_focus():
            self._field.grab_focus()
        elif PROMPTS.device == "keys":
            return False
        else:
            self._leave_the_field()
        return True

    def _leave_the_field(self) -> None:
        slots = self._screen.hud.slots.shown
        (slots[self._screen.phase.slot] if slots else self._screen.hud["Menu"]).grab_focus()

    def _on_the_field(self, event: InputEvent) -> bool:
        phase, pointer = self._screen.phase, self._screen.pointer
        if event.is_action_pressed("ui_focus_next", False, True):
            self._leave_the_field()
        elif (step := pointer.step_of(event)) is not None:
            phase.step(step)
        elif pressed(event, "field_use") or released(event, "field_use"):
            if not self._screen.shell.watching and not (isinstance(phase, BuildPhase) and pointer.takes_up_keys()):
                phase.use(event.is_pressed())
        else:
            return any(pressed(event, f"ui_{side}", repeats=True) for side in SIDES)
        return True

    def _shortcuts(self) -> dict[str, Deed]:
        phase = self._screen.phase
        shortcuts: dict[str, Deed] = {
            "previous_tool": partial(phase.cycle_slot, -1),
            "next_tool": partial(phase.cycle_slot, 1),
            "next_squad": partial(self.pick_squad, 0 if phase.squad is None else phase.squad + 1),
            **{f"tool_{index + 1}": partial(self.pick_slot, index) for index in range(KEYED)},
        }
        if isinstance(phase, Defence):
            faster = next((speed for speed in SPEEDS if speed > phase.speed), SPEEDS[0])
            buttons = {"halt_defence": "Halt", "defence_speed": f"Speed{faster}"}
        else:
            buttons = {"undo_work": "Undo", "switch_shape": "Shape", "start_defence": "Start"}
            shortcuts["show_troops"] = partial(self._open, "shrine_troops")
        return shortcuts | {action: partial(self._press, name) for action, name in buttons.items()}

    def _open(self, overlay: str) -> None:
        self._screen.suspend()
        self._screen.shell.push(overlay)

    def _press(self, name: str) -> None:
        shell, phase = self._screen.shell, self._screen.phase
        deeds: dict[str, Deed] = {} if shell.watching else {"Auto": phase.toggle_auto}
        if isinstance(phase, Defence):
            deeds["Halt"] = partial(phase.halt, not phase.halted)
            # The second half of a double click on Defend lands on these.
            guarded = shell.busy and not shell.watching
            for speed in SPEEDS:
                deeds[f"Speed{speed}"] = partial(phase.choose_speed, int(phase.speed) if guarded else speed)
        elif isinstance(phase, BuildPhase) and not shell.watching:
            deeds |= {"Undo": phase.undo, "Shape": phase.toggle_shape, "RepairAll": phase.repair_all}
            deeds |= {"Start": phase.offer_defence, "Victory": phase.offer_victory}
        deeds.get(name, lambda: None)()
