"""An action's name, with a button for each of its keys and one for its gamepad button."""

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.HBoxContainer import HBoxContainer
from py4godot.classes.Label import Label

from nodes.support.engine import child
from nodes.support.prompts import PROMPTS
from nodes.support.settings import SETTINGS
from pour_decisions.storage.settings_controls import Device, action_name


@gdclass
class BindingRow(HBoxContainer):
    def _ready(self) -> None:
        self._name = child(self, "Name", Label)
        places = {"Key1": (Device.KEYS, 0), "Key2": (Device.KEYS, 1), "Pad": (Device.PAD, 0)}
        self.slots = {place: child(self, name, Button) for name, place in places.items()}

    def present(self, action: str) -> None:
        self._name.set_text(action_name(action))
        for (device, index), button in self.slots.items():
            held = SETTINGS.now.bindings(device)[action]
            button.set_text(PROMPTS.name_of(device, held[index]) if index < len(held) else "—")
