"""Which run this is, and how far it has come."""

from __future__ import annotations

from py4godot.classes import gdclass
from py4godot.classes.Label import Label
from py4godot.classes.VBoxContainer import VBoxContainer

from nodes.common.effects import Emblem
from nodes.lab.describe import ante_name, object_face, round_name
from nodes.run.wording import dollars, listed, stake_name
from nodes.support.engine import child
from pour_decisions.content.text import name_of, text
from pour_decisions.lab.game import LabGame


@gdclass
class RunSummary(VBoxContainer):
    def _ready(self) -> None:
        self._emblem = Emblem(self)
        self._labels = [child(self, name, Label) for name in ("Ante", "Round", "Setup", "Seed")]

    def present(self, game: LabGame) -> None:
        state = game.state
        deck = object_face(game.content, "deck", state.deck_id)
        self._emblem.present(deck.glyph)
        setup = (deck.name, name_of("beaker", state.beaker_id), stake_name(game.content, state.stake))
        place = text("Supply shop") if state.shop else round_name(game)
        lines = (ante_name(game), listed((place, dollars(state.money))), " / ".join(setup), state.seed)
        for label, words in zip(self._labels, lines, strict=True):
            label.set_text(words)
