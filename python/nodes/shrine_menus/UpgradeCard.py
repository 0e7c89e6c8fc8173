"""One permanent upgrade: its level, and the buttons that change it."""

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.PanelContainer import PanelContainer
from py4godot.classes.TextureRect import TextureRect

from nodes.shrine_menus import faces
from nodes.shrine_menus.parts import paint
from nodes.support.cards import Explained
from nodes.support.engine import child, colour
from nodes.support.faces import Tip
from pour_decisions.career.record import Career
from pour_decisions.career.shrine_keeper import ShrineKeeper
from pour_decisions.content.text import name_of, text


@gdclass
class UpgradeCard(PanelContainer):
    def _ready(self) -> None:
        self.picture, self._halo = child(self, "Icon", TextureRect), child(self, "Halo", Control)
        self._name, self._effect, self._total, self._pips = (
            child(self, name, Label) for name in ("Name", "Effect", "Total", "Pips")
        )
        self.buy, self.refund = child(self, "Buy", Button), child(self, "Refund", Button)
        Explained(self.refund).tip = Tip(text("Refund one level"))

    def present(self, keeper: ShrineKeeper, career: Career, upgrade: str) -> None:
        content, level, cost = keeper.content, keeper.level(career, upgrade), keeper.cost(career, upgrade)
        glyph = faces.upgrade_glyph(content, upgrade)
        paint(self.picture, glyph)
        self._halo.set_self_modulate(colour(glyph.colour, 1.0 if level else 0.0))
        self._name.set_text(name_of("blessing", upgrade))
        self._effect.set_text(content.upgrade_effect(upgrade))
        self._total.set_text(text("In all: {effect}", effect=content.upgrade_effect(upgrade, level)))
        self._total.set_visible(level > 1)
        self._pips.set_text(" ".join("●" * level + "○" * (len(content.upgrades[upgrade].costs) - level)))
        self.buy.set_text(text("Complete") if cost is None else text("Buy for {points}", points=cost))
        self.buy.set_disabled(keeper.refusal(career, upgrade) is not None)
        self.refund.set_visible(level > 0)
