"""The Shrine's rules on one page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.shrine_menus import faces
from nodes.shrine_menus.faces import Fact
from nodes.shrine_menus.parts import Lines
from nodes.shrine_menus.starting import shrine_keeper
from nodes.support import palette
from nodes.support.engine import child, on
from nodes.support.faces import Glyph
from pour_decisions.content.text import text

if TYPE_CHECKING:
    from nodes.main.Main import Main


@gdclass
class GuideScreen(Control):
    def _ready(self) -> None:
        self._topics = Lines(self, "Topics")
        self._close = child(self, "Close", Button)
        on(self._close.pressed, lambda: self._shell.pop())

    def open(self, shell: Main) -> None:
        self._shell = shell
        rules = shrine_keeper(shell).content.rules
        goal = text(
            "Keep the shrine standing for {rounds} rounds. In each you build at leisure, and then defend in real time. "
            "Any enemies left at dawn fade away.",
            rounds=rules.victory_rounds,
        )
        child(self, "Goal", Label).set_text(goal)
        self._topics.present(_topics(rules.levels.schools))
        for line in self._topics.shown:
            line.enlarge()

    def default_focus(self) -> Control:
        return self._close


def _topics(schools: int) -> list[Fact]:
    return [
        Fact(
            faces.LABOUR,
            text("Build with labour"),
            text(
                "Drag out walls, towers and moats. Slopes slow the enemy, and height adds range. "
                "Labour refills every round, so spend it all."
            ),
        ),
        Fact(
            faces.SPIRIT,
            text("Hire with spirit"),
            text(
                "Post squads in towers or behind walls. "
                "Escorts follow the maiden. Dismissing either returns its spirit."
            ),
        ),
        Fact(
            faces.MAIDEN,
            text("Lead the maiden"),
            text(
                "She fights whatever is near, and returns if she falls. "
                "Each level offers a skill, from {count} schools at most.",
                count=schools,
            ),
        ),
        Fact(
            Glyph("shrine_ui/vial", palette.CHIPS),
            text("Make the ground fight"),
            text(
                "Throw vials. Water fills a moat, sand turns it to mud, oil burns along a ditch and gunpowder blasts."
            ),
        ),
        Fact(
            faces.NEST,
            text("Watch the nests"),
            text(
                "More wake as the rounds pass, and you see what each will send. "
                "A seal closes one, and a town grows there."
            ),
        ),
        Fact(
            faces.POINTS,
            text("Win or lose, grow stronger"),
            text("Kills earn points for permanent upgrades. If a side is too hard, weaken it: that costs only points."),
        ),
    ]
