"""One round of an ante: its target, its reward and its bosses."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.common.effects import Emblem
from nodes.lab.describe import boss_face
from nodes.run.wording import dollars
from nodes.support import palette
from nodes.support.cards import Pool
from nodes.support.engine import child, colour
from nodes.support.faces import Glyph
from pour_decisions.content.text import name_of, text
from pour_decisions.lab.game import LabGame, RoundOutlook

if TYPE_CHECKING:
    from nodes.lab.BossRule import BossRule

_GLYPHS = {"small": Glyph("ui/pour", palette.CHIPS), "big": Glyph("ui/flask", palette.MONEY)}


@gdclass
class TrialCard(Control):
    def _ready(self) -> None:
        self.start = child(self, "Start", Button)
        self._emblem = Emblem(self)
        self._edge = child(self, "Edge", Control)
        self._name, self._target, self._reward, self._status = (
            child(self, name, Label) for name in ("Name", "Target", "Reward", "Status")
        )
        self._bosses: Pool[BossRule] = Pool("lab/boss_rule", child(self, "Bosses", Control), 2)

    def present(self, game: LabGame, outlook: RoundOutlook) -> None:
        ahead = outlook.index - game.state.round_index
        bosses = [boss_face(game.content, boss) for boss in outlook.bosses]
        glyph = bosses[0].glyph if bosses else _GLYPHS.get(outlook.kind.id, _GLYPHS["big"])
        self._emblem.present(Glyph("ui/check", palette.GOOD) if ahead < 0 else glyph)
        self._edge.set_self_modulate(colour(glyph.colour, 0.0 if ahead else 1.0))
        self._name.set_text(name_of("round", outlook.kind.id))
        self._target.set_text(str(outlook.target))
        self._reward.set_text(dollars(outlook.reward))
        self.start.set_visible(ahead == 0)
        self._status.set_visible(ahead != 0)
        self._status.set_text(text("Passed") if ahead < 0 else text("To come"))
        self.set_modulate(colour("#8f99b0" if ahead < 0 else "#d0d6e4" if ahead else "#ffffff"))
        for rule, face in zip(self._bosses.take(len(bosses)), bosses, strict=True):
            rule.present(face)
