"""One of the schools that a run can hold, with its skills."""

from py4godot.classes import gdclass
from py4godot.classes.Label import Label
from py4godot.classes.PanelContainer import PanelContainer
from py4godot.classes.TextureRect import TextureRect

from nodes.shrine_menus import faces
from nodes.shrine_menus.faces import Fact
from nodes.shrine_menus.parts import Chips, Lines, paint
from nodes.support import palette
from nodes.support.engine import child, colour
from nodes.support.faces import Glyph
from pour_decisions.content.text import name_of, text
from pour_decisions.shrine.game import ShrineGame


@gdclass
class School(PanelContainer):
    def _ready(self) -> None:
        self._icon = child(self, "Icon", TextureRect)
        self._name, self._hint = child(self, "Name", Label), child(self, "Hint", Label)
        self._chips, self._skills = Chips(self, "Chips", 28), Lines(self, "Skills")

    def present(self, game: ShrineGame, school: str | None, in_full: bool) -> None:
        content = game.content
        skills = [skill for skill in game.state.skills if content.battle.skills[skill].school == school]
        glyph = faces.school_glyph(school) if school else Glyph("ui/unknown", palette.DIM)
        paint(self._icon, glyph)
        self._name.set_text(name_of("school", school) if school else text("Room for a school"))
        self._name.set_self_modulate(colour(glyph.colour))
        self._hint.set_text(text("The first skill that you take from a school fills this place."))
        self._hint.set_visible(school is None)
        tokens = faces.skill_tokens(content, skills)
        self._chips.present([] if in_full else tokens)
        self._skills.present([Fact(token.glyph, token.tip.title, token.tip.body) for token in tokens if in_full])
