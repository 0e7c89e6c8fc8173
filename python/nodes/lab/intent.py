"""From the player's input to a pour or a swap: picking, marking, aiming and inspecting, and showing each."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes.Button import Button
from py4godot.classes.Control import Control, FocusMode
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.InputEventMouse import InputEventMouse

from nodes.lab.aiming import Aiming
from nodes.sound.cues import play
from nodes.support.engine import child, on
from nodes.support.inputs import pressed
from nodes.support.timeline import Script
from pour_decisions.content.text import text
from pour_decisions.lab.actions import Action, Pour, Swap

if TYPE_CHECKING:
    from nodes.lab.RoundScreen import RoundScreen

SECONDS_A_BOT_AIMS = 0.45


class Intent:
    def __init__(self, screen: RoundScreen) -> None:
        self._screen, self._hand, self._stage, self._coach = screen, screen.hand, screen.stage, screen.coach
        self._inspector, self._foresight = screen.inspector, screen.foresight
        self._aim_area = child(screen, "AimArea", Control)
        self.aiming = Aiming(self._pour)
        self.last_slot = 0
        self._shown_pour: Pour | None = None
        self._hand.on_pick = self.pick
        self._hand.on_mark = self._mark
        self._hand.on_point = self._point_at_vial
        on(self._aim_area.gui_input, self._use_mouse)
        on(self._aim_area.mouse_exited, self._forget_pointer)
        on(child(screen, "Swap", Button).pressed, self._swap)

    def tick(self) -> None:
        if (pour := self.aiming.pour) != self._shown_pour:
            self._shown_pour = pour
            self._foresight.show_aim(pour)
            self.show_coaching()

    def rehearse(self, action: Action) -> Script:
        aiming = self.aiming
        if isinstance(action, Pour):
            aiming.slot = action.slot
            self.show()
            start, seconds = aiming.column, 0.0
            while seconds < SECONDS_A_BOT_AIMS:
                yield None
                seconds += self._screen.shell.step
                done = min(seconds / SECONDS_A_BOT_AIMS, 1)
                aiming.point(start + (action.x - start) * done, action.angle * done)
            yield None
            yield from self._screen.shell.camera.shoot("aim")
            yield 0.3
        elif isinstance(action, Swap):
            for slot in action.slots:
                aiming.marked.add(slot)
                self.show()
                yield 0.15

    def handle(self, event: InputEvent) -> bool:
        aiming, inspector = self.aiming, self._inspector
        if inspector.cursor is not None and (pressed(event, "inspect") or pressed(event, "ui_cancel")):
            inspector.stop()
        elif pressed(event, "inspect"):
            inspector.start()
        elif inspector.handle(event) or (self._aim_area.has_focus() and aiming.handle_key(event)):
            pass
        elif (slot := self._slot_asked_for(event)) is not None:
            inspector.stop()
            self.pick(slot)
        elif pressed(event, "swap_vials"):
            self._swap()
        elif pressed(event, "mark_vial"):
            self._mark(self._hand.focused() if aiming.slot is None else aiming.slot)
        elif pressed(event, "ui_cancel") and (aiming.marking or aiming.slot is not None):
            self._screen.refresh()
        else:
            return False
        return True

    def show(self) -> None:
        aiming = self.aiming
        self._hand.show_choice(aiming.slot, aiming.marked)
        self._screen.controls.show_swap(len(aiming.marked), aiming.marking)
        if aiming.slot is not None:
            self._stage.hold(self._screen.faces[aiming.slot], aiming.column)
            self._stage.prompt("")
            self._aim_area.set_focus_mode(FocusMode.FOCUS_ALL)
            self._aim_area.grab_focus()
        else:
            self._stage.put_down()
            words = text("Mark vials, then Swap") if aiming.marking else text("Pick a vial")
            self._stage.prompt(words if self._coach.plan is None else "")
            self._aim_area.set_focus_mode(FocusMode.FOCUS_NONE)
        self.show_coaching()
        self._shown_pour = None
        if aiming.slot is None:
            self._foresight.show_aim(None)

    def show_coaching(self) -> None:
        if self._coach.plan is not None and self.aiming.slot is None:
            self._coach.ask_to_pick(self._screen.faces[0], self._hand.cards[0])
        else:
            self._coach.follow_aim(self.aiming.column)

    def pick(self, slot: int) -> None:
        if self.aiming.marking:
            self._mark(slot)
        elif self._screen.listening:
            self.aiming.slot = self.last_slot = slot
            play("select")
            self._hand.cards[slot].jump()
            self.show()

    def _slot_asked_for(self, event: InputEvent) -> int | None:
        count, held = len(self._screen.faces), self.aiming.slot
        # A newcomer who tries to aim at once means the one vial, not the buttons beside it.
        sideways = pressed(event, "ui_left") or pressed(event, "ui_right")
        if sideways and self._coach.plan is not None and self._hand.focused() is not None:
            return 0
        for action, step in (("previous_vial", -1), ("next_vial", 1)):
            if pressed(event, action) and not self.aiming.marking:
                return min(self.last_slot, count - 1) if held is None else (held + step) % count
        return next((slot for slot in range(count) if pressed(event, f"vial_{slot + 1}")), None)

    def _point_at_vial(self, slot: int | None) -> None:
        if self._screen.up_to_date:
            self._foresight.show_partners(self.aiming.slot if slot is None else slot)

    def _mark(self, slot: int | None) -> None:
        if slot is not None and self._screen.listening and self._may_swap():
            aiming = self.aiming
            aiming.marked ^= {slot}
            aiming.slot, aiming.marking, self.last_slot = None, bool(aiming.marked), slot
            play("mark")
            self._hand.cards[slot].jump()
            self.show()

    def _swap(self) -> None:
        aiming = self.aiming
        if aiming.marked:
            self._screen.act(Swap(tuple(aiming.marked)))
        elif self._screen.listening and self._may_swap():
            aiming.slot, aiming.marking = None, not aiming.marking
            self.show()
            self._hand.cards[0].grab_focus()

    def _may_swap(self) -> bool:
        if refusal := self._screen.shell.game.refusal(Swap((0,))):
            self._screen.shell.notify(refusal)
        return refusal is None

    def _pour(self) -> None:
        if (pour := self.aiming.pour) is None:
            self._stage.nudge_prompt()
            play("refusal")
        elif self._screen.act(pour):
            self._stage.point_vial(pour.x, pour.angle)
            self._stage.tip_vial()

    def _use_mouse(self, event: InputEvent) -> None:
        if not isinstance(event, InputEventMouse):
            return
        column, row = self._stage.cell_under(event)
        if self._screen.listening:
            slot = self.aiming.slot
            self.aiming.handle_mouse(event, column)
            if self.aiming.slot != slot:
                self.show()
        if self._inspector.cursor is not None:
            self._inspector.stop()
        self._inspector.point_at(column, row)

    def _forget_pointer(self) -> None:
        if self._inspector.cursor is None:
            self._inspector.stop()
