"""Every setting but the bindings. A control is named after its setting."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from py4godot.classes.CheckButton import CheckButton
from py4godot.classes.Control import Control
from py4godot.classes.HSlider import HSlider
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.Label import Label

from nodes.support.cues import cue
from nodes.support.engine import child, child_script, on
from nodes.support.inputs import pressed
from nodes.support.settings import SETTINGS
from pour_decisions.content.text import closest_language, languages, phrase, text, text_in
from pour_decisions.storage.settings import SPEEDS, SYSTEM_LANGUAGE, UI_SCALES, Settings

if TYPE_CHECKING:
    from nodes.settings.Stepper import Stepper

HELP = {
    "language": phrase("Languages other than English are machine-translated."),
    "speed": phrase("How fast pours and tallies play."),
    "master_volume": phrase("All sound."),
    "music_volume": phrase("The music alone."),
    "effects_volume": phrase("Pours, reactions and buttons."),
    "fullscreen": phrase("F11 switches this anywhere."),
    "ui_scale": phrase("Below 100%, everything shrinks. Above it, tooltips, messages and dialogs grow."),
    "reduced_motion": phrase("No shaking, bouncing or sliding."),
    "reduced_flashing": phrase("No flashes or flicker, and a softer glow."),
    "colour_patterns": phrase("Gives each material a bold pattern, so that colour is not needed."),
}
_VOLUMES = ("master_volume", "music_volume", "effects_volume")
_SWITCHES = ("fullscreen", "reduced_motion", "reduced_flashing", "colour_patterns")
_STEPPERS = ("language", "speed", "ui_scale")


def _node_name(setting: str) -> str:
    return setting.title().replace("_", "")


def _steer(slider: HSlider, event: InputEvent) -> None:
    """The engine's own handling of a pad would repeat on top of the shell's."""
    for action, step in (("ui_left", -1), ("ui_right", 1)):
        if pressed(event, action, repeats=True):
            slider.accept_event()
            slider.set_value(slider.get_value() + step * slider.get_step())


class GeneralPage:
    def __init__(self, screen: Control, choose: Callable[[str, object], None], explain: Callable[[str], None]) -> None:
        self._choose = choose
        self._steppers: dict[str, Stepper] = {name: child_script(screen, _node_name(name)) for name in _STEPPERS}
        self._switches = {name: child(screen, _node_name(name), CheckButton) for name in _SWITCHES}
        self._sliders = {name: child(screen, _node_name(name), HSlider) for name in _VOLUMES}
        self._levels = {name: child(screen, f"{_node_name(name)}Value", Label) for name in _VOLUMES}
        self.first: Control = self._steppers["language"]
        for name, stepper in self._steppers.items():
            stepper.on_choose = partial(choose, name)
        for name, switch in self._switches.items():
            on(switch.toggled, partial(choose, name))
        for name, slider in self._sliders.items():
            ring = child(screen, f"{_node_name(name)}Ring", Control)
            on(slider.value_changed, partial(self._slide, name))
            on(slider.gui_input, partial(_steer, slider))
            on(slider.focus_entered, partial(ring.set_visible, True))
            on(slider.focus_exited, partial(ring.set_visible, False))
        for name, key in HELP.items():
            control, row = (child(screen, _node_name(name) + suffix, Control) for suffix in ("", "Row"))
            for signal in (control.focus_entered, control.mouse_entered, row.mouse_entered):
                on(signal, partial(explain, key))

    def present(self) -> None:
        now = SETTINGS.now
        tongues: dict[object, str] = {SYSTEM_LANGUAGE: text("Same as the system")}
        tongues |= {code: text_in(code, "language.name") for code in languages()}
        self._steppers["language"].present(
            tongues, now.language if now.language in tongues else closest_language(now.language)
        )
        self._steppers["speed"].present({speed: f"×{speed}" for speed in SPEEDS}, now.speed)
        self._steppers["ui_scale"].present(
            {size: f"{size}%" for size in sorted({*UI_SCALES, now.ui_scale})}, now.ui_scale
        )
        for name, switch in self._switches.items():
            switch.set_pressed_no_signal(getattr(now, name))
            switch.set_text(text("On") if getattr(now, name) else text("Off"))
        for name, slider in self._sliders.items():
            slider.set_value_no_signal(getattr(now, name))
            self._levels[name].set_text(f"{getattr(now, name)}%")

    def reset(self) -> None:
        """The language stays, because the player must be able to read on."""
        usual = Settings.model_construct()
        SETTINGS.change(**{name: getattr(usual, name) for name in HELP if name != "language"})

    def _slide(self, name: str, value: float) -> None:
        self._choose(name, round(value))
        cue("slider")
