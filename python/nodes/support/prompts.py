"""What to call the key or button of an action, for the device that the player last touched."""

from collections.abc import Callable
from typing import Literal

from nodes.support.settings import SETTINGS
from pour_decisions.content.text import phrase, text
from pour_decisions.storage.settings_controls import SHIFT, Device

InUse = Literal["mouse", "keys", "pad"]

_FIXED = {
    "ui_accept": ("enter", "a"),
    "ui_cancel": ("escape", "b"),
    **{f"ui_{side}": (side, side) for side in ("left", "right", "up", "down")},
}
_ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_KEY_CAPS = {
    **_ARROWS,
    **{"comma": ",", "period": ".", "slash": "/", "backslash": "\\", "semicolon": ";", "apostrophe": "'"},
    **{"quoteleft": "`", "bracketleft": "[", "bracketright": "]", "minus": "-", "equal": "="},
    **{"add": "+", "subtract": "-", "multiply": "*", "divide": "/"},
    **{"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn", "insert": "Ins", "delete": "Del"},
}
_BUTTON_CAPS = {**_ARROWS, "back": "Back", "start": "Start", **{f"rs_{n}": f"RS{a}" for n, a in _ARROWS.items()}}
_PLAYSTATION_CAPS = {
    **{"a": "×", "b": "○", "x": "□", "y": "△", "back": "Share", "start": "Options"},
    **{"lb": "L1", "rb": "R1", "lt": "L2", "rt": "R2"},
}
_KEYPAD = phrase("Num {key}")


class Prompts:
    def __init__(self) -> None:
        self.device: InUse = "mouse"
        self.playstation = False
        self.printed_on: Callable[[str], str | None] = lambda key: None
        """Keys are bound by their place. This gives the character there on the player's layout."""

    def label(self, action: str) -> str:
        """Empty if nothing is bound."""
        device = Device.PAD if self.device == "pad" else Device.KEYS
        if action == "show_menu" and device is Device.KEYS and not SETTINGS.now.keys[action]:
            action = "ui_cancel"
        held = (_FIXED[action][device is Device.PAD],) if action in _FIXED else SETTINGS.now.bindings(device)[action]
        return self.name_of(device, held[0]) if held else ""

    def name_of(self, device: Device, binding: str) -> str:
        if device is Device.PAD:
            caps = {**_BUTTON_CAPS, **_PLAYSTATION_CAPS} if self.playstation else _BUTTON_CAPS
            return caps.get(binding, binding.upper())
        if binding.startswith(SHIFT):
            return "Shift+" + self.name_of(device, binding.removeprefix(SHIFT))
        if binding.startswith("kp "):
            key = binding.removeprefix("kp ")
            return text(_KEYPAD, key=_KEY_CAPS.get(key, key.capitalize()))
        return self.printed_on(binding) or _KEY_CAPS.get(binding, binding.capitalize())


PROMPTS = Prompts()
