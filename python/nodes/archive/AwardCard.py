"""One achievement in the list."""

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.ProgressBar import ProgressBar

from nodes.common.effects import Emblem
from nodes.support import palette
from nodes.support.cards import Lift
from nodes.support.engine import child, colour
from nodes.support.faces import Glyph
from pour_decisions.career.achievements import Achievement
from pour_decisions.career.record import Career
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.text import name_of


@gdclass
class AwardCard(Button):
    def _ready(self) -> None:
        self._emblem = Emblem(self)
        self._name, self._effect, self._count = (child(self, name, Label) for name in ("Name", "Effect", "Count"))
        self._edge, self._progress, self._earned, self._new = (
            child(self, name, Control) for name in ("Edge", "Progress", "Earned", "New")
        )
        self._share = child(self, "Share", ProgressBar)
        self._lift = Lift(self, 2)

    def present(self, achievement: Achievement, content: LabContent, career: Career) -> None:
        earned = career.has("achievement", achievement.id)
        self._emblem.present(Glyph(f"achievement/{achievement.id}", palette.MONEY if earned else palette.UNLIT))
        self._edge.set_self_modulate(colour(palette.MONEY, 0.7 if earned else 0.0))
        self._name.set_text(name_of("achievement", achievement.id))
        self._name.set_self_modulate(colour(palette.TEXT if earned else palette.DIM))
        self._effect.set_text(achievement.description)
        self._earned.set_visible(earned)
        self._new.set_visible(career.is_unread("achievement", achievement.id))
        so_far = None if earned or career.everything_unlocked else achievement.progress(content, career)
        self._progress.set_visible(so_far is not None and achievement.need > 1)
        if so_far is not None:
            self._share.set_value(so_far / achievement.need)
            self._count.set_text(f"{so_far} / {achievement.need}")
