"""The last boss is beaten: go on in Endless, or finish."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.CPUParticles2D import CPUParticles2D
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.Label import Label

from nodes.common.effects import count_up
from nodes.run.rewatch import Rewatch
from nodes.run.wording import dollars, stake_line
from nodes.support import palette
from nodes.support.engine import child, child_script, on
from nodes.support.faces import Glyph
from nodes.support.motion import punch
from nodes.support.settings import SETTINGS
from nodes.support.timeline import Script
from pour_decisions.content.text import text
from pour_decisions.lab.actions import Action, GoEndless, Retire

if TYPE_CHECKING:
    from nodes.common.GlyphRow import GlyphRow
    from nodes.main.Main import Main
    from nodes.run.Kit import Kit
    from nodes.run.PlayAgain import PlayAgain
    from nodes.run.ResearchBar import ResearchBar
    from nodes.run.RunSummary import RunSummary


@gdclass
class VictoryScreen(Control):
    def _ready(self) -> None:
        self._summary: RunSummary = child_script(self, "Summary")
        self._kit: Kit = child_script(self, "Kit")
        self._equipment: Kit = child_script(self, "Equipment")
        self._stake: GlyphRow = child_script(self, "Stake")
        self._again: PlayAgain = child_script(self, "Again")
        self._research: ResearchBar = child_script(self, "Research")
        self._confetti = child(self, "Confetti", CPUParticles2D)
        self._rewatch = Rewatch(self)
        self._trophy, self._opened, self._choice = (child(self, name, Control) for name in ("Icon", "Opened", "Choice"))
        self._feat, self._best, self._deepest, self._wealth = (
            child(self, name, Label) for name in ("Feat", "BestPour", "Deepest", "Wealth")
        )
        self._endless, self._finish = child(self, "Endless", Button), child(self, "Finish", Button)
        on(self._endless.pressed, lambda: self._shell.act(GoEndless()))
        on(self._finish.pressed, lambda: self._shell.act(Retire()))

    def open(self, shell: Main) -> None:
        self._shell = shell
        game = shell.game
        self._again.open(shell)
        self._rewatch.open(shell)
        self._research.await_ceremony(shell)
        self._confetti.set_visible(not SETTINGS.now.reduced_motion)
        self._summary.present(game)

    def prepare(self) -> Script:
        shell, game = self._shell, self._shell.game
        self._kit.present_catalysts(game)
        yield None
        self._equipment.present_equipment(game)
        yield None
        self._feat.set_text(text("All {count} trials are passed, and the run is won.", count=game.rounds))
        self._opened.set_visible(not shell.watching)
        if game.state.stake < len(game.content.stakes):
            glyph, rule = stake_line(game.content, game.state.stake + 1)
            self._stake.present(glyph, text("The next stake is open. {rule}", rule=rule))
        else:
            self._stake.present(Glyph("ui/star", palette.MONEY), text("That was the highest stake."))
        self._show_stats(0.0)
        self.refresh()

    def entrance(self) -> Script:
        punch(self._trophy, 1.6, 0.3, 1.2)
        yield from count_up(self._show_stats, 1.0, audible=True)
        punch(self._opened, 1.04)
        yield from self._research.celebrate()

    def handle(self, event: InputEvent) -> bool:
        return self._rewatch.handle(event)

    def refresh(self) -> None:
        self._choice.set_visible(not self._shell.game.over)
        self._again.set_visible(self._shell.game.over)

    def default_focus(self) -> Control:
        return self._again.first if self._again.is_visible() else self._endless

    def rehearse(self, action: Action) -> Script:
        (self._finish if isinstance(action, Retire) else self._endless).grab_focus()
        yield 1.5

    def _show_stats(self, done: float) -> None:
        state = self._shell.game.state
        self._best.set_text(str((state.best_pour * done).rounded()))
        self._deepest.set_text(str(round(state.best_depth * done)))
        self._wealth.set_text(dollars(round(state.money * done)))
