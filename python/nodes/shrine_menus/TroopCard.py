"""One type of troop, to hire as a squad or as an escort."""

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.PanelContainer import PanelContainer
from py4godot.classes.TextureRect import TextureRect

from nodes.common.effects import set_opacity
from nodes.shrine_menus import faces
from nodes.shrine_menus.parts import paint
from nodes.support.cards import Explained
from nodes.support.engine import child
from pour_decisions.content.text import name_of, text
from pour_decisions.shrine.build_actions import HireEscort, HireSquad
from pour_decisions.shrine.game import ShrineGame


@gdclass
class TroopCard(PanelContainer):
    def _ready(self) -> None:
        self._icon = child(self, "Icon", TextureRect)
        self._name, self._effect, self._lock = (child(self, name, Label) for name in ("Name", "Effect", "Lock"))
        self._figures = [child(self, name, Label) for name in ("Health", "Damage", "Range")]
        self._hiring, self._locked = child(self, "Hiring", Control), child(self, "Locked", Control)
        self.squad, self.escort = child(self, "Squad", Button), child(self, "Escort", Button)
        self._about = Explained(child(self, "Figures", Control))

    def present(self, game: ShrineGame, troop: str) -> None:
        content, lock = game.content, game.lock("troop", troop)
        paint(self._icon, faces.troop_glyph(content, troop))
        set_opacity(self._icon, 0.4 if lock else 1.0)
        self._name.set_text(name_of("troop", troop))
        self._effect.set_text(text(f"troop.{troop}.effect"))
        for label, figure in zip(self._figures, faces.troop_figures(content, troop), strict=True):
            label.set_text(figure)
        self._about.tip = faces.troop_tip(content, troop)
        self._hiring.set_visible(lock is None)
        self._locked.set_visible(lock is not None)
        self._lock.set_text(lock or "")
        army = content.rules.army
        self.squad.set_text(text("Squad: {cost}", cost=army.squad_costs[troop]))
        self.squad.set_disabled(game.refusal(HireSquad(troop)) is not None)
        self.escort.set_text(text("Escort: {cost}", cost=army.escort_costs[troop]))
        self.escort.set_disabled(game.refusal(HireEscort(troop)) is not None)
