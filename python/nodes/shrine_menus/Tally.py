"""The kills and reactions of a defence, or of a whole run."""

from py4godot.classes import gdclass
from py4godot.classes.Label import Label
from py4godot.classes.VBoxContainer import VBoxContainer

from nodes.shrine_menus import faces
from nodes.shrine_menus.parts import Chips
from nodes.support.engine import child
from pour_decisions.content.text import text
from pour_decisions.shrine.content import ShrineContent
from pour_decisions.shrine.state import Report


@gdclass
class Tally(VBoxContainer):
    def _ready(self) -> None:
        self._kills, self._reactions = Chips(self, "Kills", 26), Chips(self, "Reactions", 18)
        self._kills_caption, self._reactions_caption, self._no_reactions = (
            child(self, name, Label) for name in ("KillsCaption", "ReactionsCaption", "NoReactions")
        )

    def present(self, content: ShrineContent, report: Report) -> None:
        self._kills_caption.set_text(text("Enemies defeated: {count}", count=f"{sum(report.kills.values()):,}"))
        self._kills.present(faces.enemy_tokens(content, report.kills))
        self._reactions_caption.set_text(text("Reactions: {count}", count=f"{sum(report.reactions.values()):,}"))
        self._reactions.present(faces.reaction_tokens(content, report.reactions))
        self._no_reactions.set_visible(not report.reactions)
