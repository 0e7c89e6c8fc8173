"""What flies over the table: magic from whoever pays to whoever is paid, and the numbers that go with it."""

from __future__ import annotations

from itertools import cycle

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.CPUParticles2D import CPUParticles2D
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect
from py4godot.classes.Tween import EaseType

from nodes.circuit.geometry import Point
from nodes.circuit.painting import show_glyph
from nodes.support.engine import child, children, colour, vec, xy
from nodes.support.faces import Glyph
from nodes.support.motion import Glide, punch, tween
from nodes.support.settings import SETTINGS

FLIGHT_SECONDS, SECONDS_APART = 0.45, 0.04
TOKEN = 22


@gdclass
class Flights(Control):
    def _ready(self) -> None:
        self._tokens = cycle(children(child(self, "Tokens", Control), TextureRect))
        floaters = children(child(self, "Floaters", Control), Label)
        self._floaters = cycle([(label, Glide(label, "position"), Glide(label, "modulate:a")) for label in floaters])
        self._bursts = cycle(children(child(self, "Bursts", Control), CPUParticles2D))
        self._banner = child(self, "Banner", Label)
        self._banner_opacity = Glide(self._banner, "modulate:a")

    def announce(self, words: str, tint: str, seconds: float) -> None:
        self._banner.set_text(words)
        self._banner.set_self_modulate(colour(tint))
        self._banner.set_modulate(colour("#ffffff"))
        self._banner_opacity.to(0.0, 0.25, after=seconds)
        punch(self._banner, 1.3, -0.05)

    def send(self, glyph: Glyph, count: int, start: Control, end: Control, speed: float) -> None:
        if SETTINGS.now.reduced_motion:
            return
        (x, y), (to_x, to_y) = self._centre(start), self._centre(end)
        for index in range(count):
            token, wait, seconds = next(self._tokens), index * SECONDS_APART / speed, FLIGHT_SECONDS / speed
            show_glyph(token, glyph)
            token.set_position(vec(x - TOKEN / 2 + index * 13 % 29 - 14, y - TOKEN / 2 + index * 7 % 23 - 11))
            flight = tween(token)
            # The two axes ease differently, which bends the path.
            steps = (
                ("position:x", to_x - TOKEN / 2, EaseType.EASE_IN_OUT),
                ("position:y", to_y - TOKEN / 2, EaseType.EASE_IN),
            )
            for name, value, ease in steps:
                if (step := flight.tween_property(token, name, value, seconds)) is not None:
                    step.set_ease(ease)
                    step.set_delay(wait)
            if (landing := flight.tween_property(token, "visible", False, 0.0)) is not None:
                landing.set_delay(wait + seconds)

    def say(self, words: str, tint: str, at: Control, across: float = 0.0) -> None:
        label, position, opacity = next(self._floaters)
        label.set_text(words)
        label.reset_size()
        (width, height), (x, y) = xy(label.get_size()), self._centre(at)
        left = min(max(x + across - width / 2, 4), xy(self.get_size())[0] - width - 4)
        top = max(y - height / 2, 24)
        label.set_self_modulate(colour(tint))
        label.set_modulate(colour("#ffffff"))
        label.set_position(vec(left, top))
        position.to(vec(left, top - 22), 0.9)
        opacity.to(0.0, 0.3, after=0.9)
        punch(label, 1.4)

    def burst(self, tint: str, at: Control) -> None:
        if not SETTINGS.now.reduced_motion:
            sparks = next(self._bursts)
            sparks.set_color(colour(tint))
            sparks.set_position(vec(*self._centre(at)))
            sparks.restart()

    def _centre(self, control: Control) -> Point:
        (x, y), (left, top) = xy(control.get_global_rect().get_center()), xy(self.get_global_position())
        return x - left, y - top
