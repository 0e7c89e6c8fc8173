"""A run is won or lost: what happened, what it earned, and the ways on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.common.effects import count_up
from nodes.shrine_menus import faces
from nodes.shrine_menus.findings import defeat_findings, victory_findings
from nodes.shrine_menus.parts import Chips, Lines
from nodes.shrine_menus.starting import shrine_keeper
from nodes.shrine_menus.verdict import verdict
from nodes.support import palette
from nodes.support.engine import child, child_script, colour, on
from nodes.support.motion import punch
from nodes.support.timeline import Script
from pour_decisions.content.text import text
from pour_decisions.core.seeds import fresh_seed
from pour_decisions.shrine.game import ShrineGame

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from nodes.shrine_menus.Landscape import Landscape
    from nodes.shrine_menus.Stat import Stat
    from nodes.shrine_menus.Tally import Tally


@gdclass
class EndingScreen(Control):
    def _ready(self) -> None:
        self._landscape: Landscape = child_script(self, "Landscape")
        self._tally: Tally = child_script(self, "Tally")
        self._earned: Stat = child_script(self, "Earned")
        self._purse: Stat = child_script(self, "Purse")
        self._findings, self._skills = Lines(self, "Findings"), Chips(self, "Skills", 24)
        self._heading = child(self, "Heading", Label)
        self._again, self._upgrades, self._same_seed, self._to_menu = (
            child(self, name, Button) for name in ("Again", "Upgrades", "SameSeed", "ToMenu")
        )
        on(self._again.pressed, lambda: self._play(fresh_seed()))
        on(self._same_seed.pressed, lambda: self._play(self._shell.current.recording.seed))
        on(self._upgrades.pressed, lambda: self._leave("shrine_upgrades"))
        on(self._to_menu.pressed, lambda: self._leave("shrine"))

    def open(self, shell: Main) -> None:
        self._shell = shell
        game = shell.game_as(ShrineGame)
        self._present_story(game)
        self._say("Seed", game.state.seed)
        self._say("Maiden", text("The maiden, level {level}", level=game.level))
        self._present_points(game)

    def prepare(self) -> Script:
        game = self._shell.game_as(ShrineGame)
        self._findings.present(list(victory_findings(game) if game.won else defeat_findings(game)))
        yield None
        self._tally.present(game.content, game.state.totals)
        yield None
        self._skills.present(faces.skill_tokens(game.content, game.state.skills))

    def entrance(self) -> Script:
        punch(self._heading, 1.25, 0.0, 1.0)
        yield from count_up(self._count, 1.0, audible=self._points > 0)
        punch(self._earned, 1.08)

    def default_focus(self) -> Control:
        return self._first

    def _present_story(self, game: ShrineGame) -> None:
        child(self, "Lead", Control).set_visible(not game.won)
        self._heading.set_self_modulate(colour(palette.MONEY if game.won else palette.MULT))
        if game.won:
            self._landscape.dawn()
            self._say("Heading", text("Dawn breaks"))
            self._say("Feat", text("The shrine held for {count} rounds, and the run is won.", count=game.rounds))
            self._say("Caption", text("How it was held"))
            return
        found = verdict(game)
        self._landscape.ruin()
        self._say("Heading", text("The shrine is abandoned") if game.gave_up else text("The shrine has fallen"))
        self._say("Feat", text("The run ended in round {round}.", round=game.state.round))
        self._say("Caption", text("Why you lost"))
        self._say("Cause", found.cause)
        self._say("Advice", found.advice)

    def _present_points(self, game: ShrineGame) -> None:
        shell, keeper = self._shell, shrine_keeper(self._shell)
        career = shell.player.career(shell.mode)
        self._points, self._to_spend = game.points, keeper.points(career)
        self._earned.present(faces.POINTS, text("Points earned"), "")
        self._purse.present(faces.POINTS, text("Points to spend"), "")
        self._count(0.0)
        for part in (self._purse, self._again, self._same_seed, self._upgrades):
            part.set_visible(not shell.watching)
        affordable = any(not keeper.refusal(career, upgrade) for upgrade in keeper.content.upgrades)
        self._first = self._to_menu if shell.watching else self._upgrades if affordable else self._again
        for button in (self._again, self._upgrades):
            button.set_theme_type_variation("PrimaryButton" if button is self._first else "")

    def _count(self, done: float) -> None:
        counted = round(self._points * done)
        self._earned.count(f"+{counted:,}")
        self._purse.count(f"{max(self._to_spend - self._points + counted, 0):,}")

    def _say(self, label: str, words: str) -> None:
        child(self, label, Label).set_text(words)

    def _play(self, seed: str) -> None:
        if self._may_leave():
            self._shell.begin_run(seed)

    def _leave(self, menu: str) -> None:
        if self._shell.watching or self._may_leave():
            self._shell.go(menu)

    def _may_leave(self) -> bool:
        """A click during the count hurries it, so that one meant for the battle does not skip this screen."""
        if self._shell.director.animating:
            self._shell.director.skip()
        return not self._shell.busy
