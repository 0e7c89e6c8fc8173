"""The list of bindings, and waiting for a new one."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.InputEvent import InputEvent

from nodes.main.input_map import binding_of
from nodes.support.cues import cue
from nodes.support.engine import child, on, script_of, spawn
from nodes.support.inputs import LEFT, RIGHT, is_click
from nodes.support.prompts import PROMPTS
from nodes.support.settings import SETTINGS
from pour_decisions.content.text import text
from pour_decisions.storage.settings_controls import (
    ACTIONS,
    Device,
    Where,
    action_name,
    default_bindings,
    may_bind,
    rebind,
    rivals,
)

if TYPE_CHECKING:
    from nodes.settings.BindingRow import BindingRow

# Somebody with only a mouse or a pad must be able to get out of waiting for a key.
SECONDS_TO_PRESS = 6.0
_GROUPS = {
    **dict.fromkeys((Where.ROUND, Where.POURING), "RoundBindings"),
    Where.SANDBOX: "SandboxBindings",
    Where.CIRCUIT: "CircuitBindings",
    **dict.fromkeys((Where.SHRINE, Where.BUILDING, Where.DEFENCE), "ShrineBindings"),
}
_LEADING_GROUPS = {"circuit": "CircuitBindings", "shrine": "ShrineBindings"}
_CANCELS = ((Device.KEYS, "escape"), (Device.PAD, "b"))
_CLEARS = ((Device.KEYS, "delete"), (Device.KEYS, "backspace"), (Device.PAD, "x"))


@dataclass(frozen=True)
class Slot:
    action: str
    device: Device
    index: int
    button: Button


class ControlsPage:
    def __init__(self, screen: Control, say: Callable[[str], None]) -> None:
        self._say = say
        self._rows: dict[str, BindingRow] = {}
        self._waiting: Slot | None = None
        self._seconds_left = 0.0
        for name, action in ACTIONS.items():
            group = child(screen, _GROUPS.get(action.where, "RunBindings"), Control)
            row = self._rows[name] = spawn("settings/binding_row", group)
            row.set_name(name)
            for (device, index), button in row.slots.items():
                slot = Slot(name, device, index, button)
                on(button.pressed, partial(self._wait_for, slot))
                on(button.gui_input, partial(self._clear_on, slot))
                on(button.focus_entered, partial(self._focused, row))
        self._screen, self._scroll = screen, child(screen, "Scroll", Control)
        self._leading = self._rows["pour"]

    @property
    def first(self) -> Control:
        return self._leading.slots[Device.KEYS, 0]

    def lead_with(self, mode: str) -> None:
        """The list is long, so the bindings of the mode in play go to its top."""
        name = _LEADING_GROUPS.get(mode, "RoundBindings")
        group = child(self._screen, name, Control)
        column = group.get_parent()
        assert column is not None
        heading = column.get_child(group.get_index() - 1)
        assert heading is not None
        column.move_child(heading, 0)
        column.move_child(group, 1)
        self._leading = script_of(group.get_child(0))

    def present(self) -> None:
        for name, row in self._rows.items():
            row.present(name)

    def explain(self) -> None:
        clear = {"mouse": text("right-click"), "keys": PROMPTS.name_of(Device.KEYS, "delete")}
        how = clear.get(PROMPTS.device, PROMPTS.name_of(Device.PAD, "x"))
        self._say(text("Choose a binding to change it. To remove one: {button}.", button=how))

    def reset(self) -> None:
        SETTINGS.change(**{device.value: default_bindings(device) for device in Device})

    def tick(self, delta: float) -> None:
        if self._waiting is not None:
            self._seconds_left -= delta
            self._waiting.button.set_text(f"… {math.ceil(self._seconds_left)}")
            if self._seconds_left <= 0:
                self.stop_waiting()

    def handle(self, event: InputEvent) -> bool:
        """While a binding is awaited, every input is taken."""
        slot = self._waiting
        if slot is None:
            return False
        found = binding_of(event) if event.is_pressed() and not event.is_echo() else None
        if found in _CANCELS or is_click(event, LEFT) or is_click(event, RIGHT):
            self.stop_waiting()
        elif found is not None and found[0] is slot.device and found[1] != "shift":
            if may_bind(slot.device, slot.action, found[1]):
                self._bind(slot, found[1])
            else:
                cue("refusal")
                self._say(text("That one cannot be used here. Try another."))
        return True

    def stop_waiting(self) -> None:
        if self._waiting is not None:
            self._waiting = None
            self.present()
            self.explain()

    def _focused(self, row: BindingRow) -> None:
        self.explain()
        # Following the focus alone would leave the first heading out of sight.
        if row is self._leading:
            self._scroll.call_deferred("set_v_scroll", 0)

    def _wait_for(self, slot: Slot) -> None:
        self._waiting, self._seconds_left = slot, SECONDS_TO_PRESS
        action = action_name(slot.action)
        if slot.device is Device.KEYS:
            self._say(text("Press a key for “{action}”.", action=action))
        else:
            self._say(text("Press a gamepad button for “{action}”.", action=action))

    def _clear_on(self, slot: Slot, event: InputEvent) -> None:
        if is_click(event, RIGHT) or (event.is_pressed() and not event.is_echo() and binding_of(event) in _CLEARS):
            self._bind(slot, None)

    def _bind(self, slot: Slot, binding: str | None) -> None:
        before = SETTINGS.now.bindings(slot.device)
        after = rebind(before, slot.device, slot.action, slot.index, binding)
        SETTINGS.change(**{slot.device.value: after})
        self.stop_waiting()
        for loser in rivals(before, slot.action, binding) if binding else ():
            if after[loser]:
                now = " / ".join(PROMPTS.name_of(slot.device, held) for held in after[loser])
                self._say(
                    text("“{action}” had that one, and now has {binding}.", action=action_name(loser), binding=now)
                )
            else:
                self._say(text("“{action}” had that one, and now has none.", action=action_name(loser)))
