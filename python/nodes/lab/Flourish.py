"""Shows where a number came from: it pops out beside its source, and a comet carries it to its box."""

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.CPUParticles2D import CPUParticles2D
from py4godot.classes.Label import Label

from nodes.support.engine import child, colour, vec, xy
from nodes.support.motion import OVERSHOOT, Glide, punch, tween
from nodes.support.settings import SETTINGS

COMET_SECONDS = 0.3


@gdclass
class Flourish(Control):
    def _ready(self) -> None:
        self._floater = child(self, "Floater", Label)
        self._position = Glide(self._floater, "position", OVERSHOOT)
        self._opacity = Glide(self._floater, "modulate:a")
        self._comets = [child(self, f"Comet{number}", CPUParticles2D) for number in (1, 2, 3)]

    def float_beside(self, card: Control, words: str, tint: str) -> None:
        self._floater.set_text(words)
        self._floater.reset_size()
        (width, height), (x, y) = xy(self._floater.get_size()), self._centre(card)
        left, top = x - xy(card.get_size())[0] / 2 - width - 18, y - height / 2
        self._floater.set_self_modulate(colour(tint))
        self._floater.set_modulate(colour("#ffffff", 1))
        self._floater.set_position(vec(left + 30, top))
        self._position.to(vec(left, top), 0.25)
        self._opacity.to(0.0, 0.3, after=0.6)
        punch(self._floater, 1.4, 0.12)

    def send_comet(self, source: Control, box: Control, tint: str) -> None:
        if SETTINGS.now.reduced_motion:
            return
        comet = self._comets.pop(0)
        self._comets.append(comet)
        comet.set_color(colour(tint))
        comet.set_position(vec(*self._centre(source)))
        comet.restart()
        tween(comet).tween_property(comet, "position", vec(*self._centre(box)), COMET_SECONDS)

    def _centre(self, control: Control) -> tuple[float, float]:
        (x, y), (left, top) = xy(control.get_global_rect().get_center()), xy(self.get_global_position())
        return x - left, y - top
