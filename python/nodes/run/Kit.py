"""A captioned row of tokens: the upgrades and beaker fittings that a run holds, or its catalysts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.VBoxContainer import VBoxContainer

from nodes.lab.describe import object_face
from nodes.support.cards import Pool
from nodes.support.engine import child
from pour_decisions.content.text import text
from pour_decisions.lab.game import LabGame

if TYPE_CHECKING:
    from nodes.run.Token import Token

USUAL_TOKENS = 8


@gdclass
class Kit(VBoxContainer):
    def _ready(self) -> None:
        self._held: list[tuple[str, str]] = []
        self._caption = child(self, "Caption", Label)
        self._empty = child(self, "Empty", Label)
        self._tokens: Pool[Token] = Pool("run/token", child(self, "Tokens", Control), USUAL_TOKENS)

    def present_equipment(self, game: LabGame) -> None:
        state = game.state
        caption = text("Beaker fittings ({held}/{room}) and upgrades", held=len(state.mods), room=game.stats.mod_slots)
        self._present(
            game,
            caption,
            [*(("mod", mod) for mod in state.mods), *(("upgrade", upgrade) for upgrade in state.upgrades)],
        )

    def present_catalysts(self, game: LabGame) -> None:
        caption = text("Catalysts {held}/{room}", held=len(game.state.catalysts), room=game.stats.slots)
        self._present(game, caption, [("catalyst", catalyst.id) for catalyst in game.state.catalysts])

    def _present(self, game: LabGame, caption: str, held: list[tuple[str, str]]) -> None:
        self._caption.set_text(caption)
        self._empty.set_visible(not held)
        if held != self._held:
            self._held = held
            for token, (kind, object_id) in zip(self._tokens.take(len(held)), held, strict=True):
                token.present(object_face(game.content, kind, object_id))
