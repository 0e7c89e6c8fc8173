"""Where the run stands: the ante, the round, the money and the boss."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.PanelContainer import PanelContainer

from nodes.lab.describe import ante_name, boss_face, round_name
from nodes.support import palette
from nodes.support.cards import Explained, Pool
from nodes.support.engine import child, children, colour
from nodes.support.faces import Tip
from nodes.support.motion import punch
from pour_decisions.content.text import name_of, text
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.progress import breakthrough_depth

if TYPE_CHECKING:
    from nodes.lab.BossRule import BossRule


@gdclass
class RoundPanel(PanelContainer):
    def _ready(self) -> None:
        self._ante = child(self, "Ante", Label)
        self._name = child(self, "Name", Label)
        self._money = child(self, "Money", Label)
        self._steps = child(self, "Steps", Control)
        self._pills = [(pill, children(pill, Label)[0]) for pill in children(self._steps, Control)]
        self._coming_boss = Explained(self._pills[-1][0])
        self._rule_list = child(self, "Rules", Control)
        self._rules: Pool[BossRule] = Pool("lab/boss_rule", self._rule_list, 2)
        self._prize = child(self, "Prize", Label)
        self._bosses: tuple[str, ...] = ()

    def present(self, game: LabGame) -> None:
        outlook = game.outlook()
        self._ante.set_text(ante_name(game))
        self._name.set_text(round_name(game))
        self._bosses = outlook.bosses
        self._rule_list.set_visible(bool(outlook.bosses))
        for rule, boss in zip(self._rules.take(len(outlook.bosses)), outlook.bosses, strict=True):
            rule.present(boss_face(game.content, boss))
        depth = breakthrough_depth(game.content, game.state) if outlook.bosses else None
        self._prize.set_visible(depth is not None)
        self._prize.set_text(text("Win with a chain of {depth} for a legendary", depth=depth))
        self._steps.set_visible(not outlook.bosses)
        place = game.content.rules.rounds.index(outlook.kind)
        for index, (pill, label) in enumerate(self._pills):
            is_boss = index == len(self._pills) - 1
            tint = colour(palette.MULT if is_boss else palette.MONEY if index == place else palette.UNLIT)
            pill.set_self_modulate(tint)
            label.set_self_modulate(tint if is_boss or index == place else colour(palette.DIM))
        coming = [boss_face(game.content, boss) for boss in game.state.bosses]
        self._pills[-1][1].set_text(name_of("boss", game.state.bosses[0]) if len(coming) == 1 else text("Bosses"))
        rows = tuple((face.glyph, text("{name}: {effect}", name=face.name, effect=face.effect)) for face in coming)
        self._coming_boss.tip = Tip(text("Coming up"), palette.MULT, rows=rows)

    def show_money(self, money: int, *, jump: bool = False) -> None:
        self._money.set_text(f"${money:,}")
        if jump:
            punch(self._money, 1.4, 0.1)

    def jump_boss(self, boss: str) -> Control | None:
        if boss not in self._bosses:
            return None
        rule = self._rules.shown[self._bosses.index(boss)]
        rule.jump()
        return rule
