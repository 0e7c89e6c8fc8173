"""One side of a battle: its player, its creature and item, its strike and its HP."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control, FocusMode
from py4godot.classes.Label import Label
from py4godot.classes.ProgressBar import ProgressBar
from py4godot.classes.TextureRect import TextureRect

from nodes.circuit.describe import seat_name
from nodes.circuit.pacing import Counter
from nodes.circuit.painting import show_glyph
from nodes.circuit_menus import looks
from nodes.circuit_menus.describe import card_face
from nodes.circuit_menus.faces import HAND
from nodes.support.engine import child, child_script, colour
from nodes.support.motion import Glide, punch
from pour_decisions.circuit.combat import Fighter
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.content.text import text

if TYPE_CHECKING:
    from nodes.circuit_menus.Card import Card

CREATURE = (180, 276)


@gdclass
class FighterPanel(Control):
    def _ready(self) -> None:
        self.seat = 0
        self.creature: Card = child_script(self, "Creature")
        self.item: Card = child_script(self, "Item")
        self.creature.fit(CREATURE)
        self.item.fit(HAND)
        self.magic, self.strike, self.health = (Counter(child(self, n, Label)) for n in ("Magic", "Strike", "Health"))
        self._bar, self._no_item = child(self, "Bar", ProgressBar), child(self, "NoItem", Control)
        self._name, self._role, self._notes = (child(self, name, Label) for name in ("Name", "Role", "Notes"))
        self._emblem, self._edge = child(self, "Emblem", TextureRect), child(self, "Edge", Control)
        self._shading = Glide(self.creature, "modulate")

    def present(self, game: CircuitGame, fighter: Fighter, role: str, first: bool, at_once: bool) -> None:
        self.seat, emblem = fighter.seat, looks.seat_glyph(fighter.seat)
        show_glyph(self._emblem, emblem)
        self._name.set_text(seat_name(game, fighter.seat))
        self._role.set_text(role)
        for part in (self._name, self._edge):
            part.set_self_modulate(colour(emblem.colour))
        self.creature.present(card_face(game.content, fighter.creature))
        self._shading.to(colour("#ffffff"), 0.0)
        self._bar.set_max(float(fighter.hp))
        self._bar.set_value(float(fighter.hp))
        magic = game.state.players[fighter.seat].magic
        for counter, value in ((self.magic, magic), (self.strike, fighter.strike), (self.health, fighter.hp)):
            if at_once:
                counter.set(value)
            elif value != counter.value:
                counter.value = value
                punch(counter.label, 1.4)
        notes = [text("Strikes first")] if first else []
        notes += [text("+{amount} HP from the land", amount=fighter.land_hp)] if fighter.land_hp else []
        self._notes.set_text(" / ".join(notes))

    def show_item(self, game: CircuitGame, item: str | None, secret: bool, disarmed: bool = False) -> None:
        """A secret is face down whether or not there is an item."""
        self.item.set_visible(secret or item is not None)
        self._no_item.set_visible(not secret and item is None)
        self.item.set_disabled(secret)
        self.item.set_focus_mode(FocusMode.FOCUS_NONE if secret else FocusMode.FOCUS_ALL)
        if secret:
            self.item.face_down()
        elif item is not None:
            self.item.present(card_face(game.content, item), text("Disarmed") if disarmed else "")

    def wound(self, health: int) -> None:
        self.health.value = health
        punch(self.health.label, 1.5)
        punch(self.creature, 0.9, 0.08)
        if not health:
            self._shading.to(colour("#555c70"), 0.4)

    def tick(self, seconds: float) -> None:
        self.magic.tick(seconds)
        self.strike.tick(seconds)
        if self.health.tick(seconds):
            self._bar.set_value(float(self.health.shown))
