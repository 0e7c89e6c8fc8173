"""Writes the settings' bindings into the engine's input map, and names the binding that an event would be."""

from functools import cache

from py4godot.classes.DisplayServer import DisplayServer
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.InputEventJoypadButton import InputEventJoypadButton
from py4godot.classes.InputEventKey import InputEventKey
from py4godot.classes.InputMap import InputMap
from py4godot.classes.OS import OS

from nodes.support.engine import counted
from nodes.support.gamepad import BUTTON_NAME, button_event
from pour_decisions.storage.settings import Settings
from pour_decisions.storage.settings_controls import ACTIONS, SHIFT, Device

_ANY_DEVICE = -1
_FIRST_SPECIAL_KEY = 1 << 22


def install_menu_buttons() -> None:
    """The engine's own map has no A or B, and hears only the first pad."""
    input_map = InputMap.instance()
    for name, button in {"accept": "a", "cancel": "b", **{d: d for d in ("left", "right", "up", "down")}}.items():
        input_map.action_add_event(f"ui_{name}", button_event(button, False, _ANY_DEVICE))


def install_bindings(settings: Settings) -> None:
    input_map = InputMap.instance()
    for action in ACTIONS:
        if not input_map.has_action(action):
            input_map.add_action(action)
        input_map.action_erase_events(action)
        for key in settings.keys[action]:
            input_map.action_add_event(action, _key_event(key))
        for button in settings.buttons[action]:
            input_map.action_add_event(action, button_event(button, False, _ANY_DEVICE))
    input_map.action_add_event("show_menu", _key_event("escape"))


def binding_of(event: InputEvent) -> tuple[Device, str] | None:
    if isinstance(event, InputEventKey):
        key = OS.instance().get_keycode_string(event.get_physical_keycode()).lower()
        return Device.KEYS, SHIFT * (event.is_shift_pressed() and key != "shift") + key
    if isinstance(event, InputEventJoypadButton):
        return Device.PAD, BUTTON_NAME.get(event.get_button_index(), "")
    return None


@cache
def printed_on(key: str) -> str | None:
    """The letter at that place on the player's keyboard, where the place is a letter's on a US one."""
    display = DisplayServer.instance()
    if len(key) > 1 or not key.isalpha() or display.get_name() == "headless":
        return None
    code = display.keyboard_get_keycode_from_physical(OS.instance().find_keycode_from_string(key))
    return chr(code).upper() if 0 < code < _FIRST_SPECIAL_KEY else None


def _key_event(binding: str) -> InputEventKey:
    event = counted(InputEventKey)
    event.set_device(_ANY_DEVICE)
    event.set_physical_keycode(OS.instance().find_keycode_from_string(binding.removeprefix(SHIFT)))
    event.set_shift_pressed(binding.startswith(SHIFT))
    return event
