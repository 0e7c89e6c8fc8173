"""One skill on offer."""

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.shrine_menus import faces
from nodes.shrine_menus.parts import paint
from nodes.support import palette
from nodes.support.cards import Lift
from nodes.support.engine import child, colour, on
from pour_decisions.content.text import name_of, text
from pour_decisions.shrine.game import ShrineGame


@gdclass
class SkillCard(Button):
    def _ready(self) -> None:
        self._icon, self._school_icon = child(self, "Icon", TextureRect), child(self, "SchoolIcon", TextureRect)
        self._name, self._school, self._effect, self._standing = (
            child(self, name, Label) for name in ("Name", "SchoolName", "Effect", "Standing")
        )
        self._tinted = [child(self, "Halo", Control), child(self, "Edge", Control), self._school]
        self._lift = Lift(self, 8)
        on(self.focus_entered, lambda: self._lift.rest_at(6))
        on(self.focus_exited, lambda: self._lift.rest_at(0))

    def present(self, game: ShrineGame, skill: str) -> None:
        content = game.content
        school, glyph = content.battle.skills[skill].school, faces.skill_glyph(content, skill)
        paint(self._icon, glyph)
        paint(self._school_icon, faces.school_glyph(school))
        for part in self._tinted:
            part.set_self_modulate(colour(glyph.colour))
        self._name.set_text(name_of("skill", skill))
        self._school.set_text(name_of("school", school))
        self._effect.set_text(content.battle.skill_effect(skill))
        standing, tint = _standing(game, school)
        self._standing.set_text(standing)
        self._standing.set_self_modulate(colour(tint))


def _standing(game: ShrineGame, school: str) -> tuple[str, str]:
    count, most = len(game.schools) + 1, game.content.rules.levels.schools
    if school in game.schools:
        return text("A school that you hold"), palette.GOOD
    if count < most:
        return text("New school: {count} of {most}", count=count, most=most), palette.TEXT
    return text("Your last school: the rest will close"), palette.MONEY
