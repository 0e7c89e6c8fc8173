"""An achievement, in the corner of the window for a moment."""

from py4godot.classes import gdclass
from py4godot.classes.Label import Label
from py4godot.classes.PanelContainer import PanelContainer

from nodes.common.effects import Emblem
from nodes.sound.cues import play
from nodes.support import palette
from nodes.support.engine import child
from nodes.support.faces import Glyph
from nodes.support.motion import fade, punch
from nodes.support.timeline import Script
from pour_decisions.career.achievements import Achievement
from pour_decisions.content.text import name_of, text

SECONDS_SHOWN = 3.0


@gdclass
class AwardToast(PanelContainer):
    def _ready(self) -> None:
        self._emblem = Emblem(self)
        self._caption, self._name, self._effect = (child(self, name, Label) for name in ("Caption", "Name", "Effect"))

    def announce(self, achievement: Achievement) -> Script:
        self._emblem.present(Glyph(f"achievement/{achievement.id}", palette.MONEY))
        self._caption.set_text(text("Achievement earned"))
        self._name.set_text(name_of("achievement", achievement.id))
        self._effect.set_text(achievement.description)
        self.set_visible(True)
        fade(self, 0.0, 1.0)
        punch(self._emblem.picture, 1.7, 0.3, 0.9)
        play("achievement")
        yield SECONDS_SHOWN
        fade(self, 1.0, 0.0, 0.3)
        yield 0.35
        self.set_visible(False)
