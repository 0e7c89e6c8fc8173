"""Small animations and chores that every mode's screens share."""

from collections.abc import Callable

from py4godot.classes.Control import Control
from py4godot.classes.CPUParticles2D import CPUParticles2D
from py4godot.classes.TextureRect import TextureRect

from nodes.sound.cues import play
from nodes.support.engine import child, colour, icon, vec
from nodes.support.faces import Glyph
from nodes.support.motion import OVERSHOOT, tween
from nodes.support.settings import SETTINGS
from nodes.support.timeline import Script

COUNT_STEPS = 16


class Emblem:
    """A scene's `%Icon`, and the `%Halo` behind it."""

    def __init__(self, owner: Control) -> None:
        self.picture = child(owner, "Icon", TextureRect)
        self._halo = child(owner, "Halo", Control)

    def present(self, glyph: Glyph) -> None:
        self.picture.set_texture(icon(glyph.icon))
        for part in (self.picture, self._halo):
            part.set_self_modulate(colour(glyph.colour))


def count_up(show: Callable[[float], object], seconds: float, audible: bool = False) -> Script:
    """Calls `show` with a fraction that slows as it nears 1, and ends on exactly 1."""
    for left in reversed(range(COUNT_STEPS)):
        yield seconds / COUNT_STEPS
        show(1 - (left / COUNT_STEPS) ** 2)
        if audible:
            play("count", step=10 - 10 * left // COUNT_STEPS)


def set_opacity(control: Control, opacity: float) -> None:
    control.set_modulate(colour("#ffffff", opacity))


def deal(control: Control, opacity: float = 1.0) -> None:
    """Pops into view."""
    set_opacity(control, opacity)
    if not SETTINGS.now.reduced_motion:
        control.set_pivot_offset_ratio(vec(0.5, 0.5))
        control.set_scale(vec(0.8, 0.8))
        tween(control, OVERSHOOT).tween_property(control, "scale", vec(1, 1), 0.25)


def burst(particles: CPUParticles2D) -> None:
    if not SETTINGS.now.reduced_motion:
        particles.restart()
