"""One player: their magic, their way to the goal, their lands and their stones."""

from collections.abc import Sequence

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.ProgressBar import ProgressBar
from py4godot.classes.TextureRect import TextureRect

from nodes.circuit.faces import SeatFace
from nodes.circuit.pacing import Counter
from nodes.circuit.painting import show_glyph
from nodes.support import palette
from nodes.support.cards import Explained, Lift
from nodes.support.engine import child, children, colour
from nodes.support.faces import Glyph
from nodes.support.motion import punch


@gdclass
class SeatPanel(Button):
    def _ready(self) -> None:
        self._face: SeatFace | None = None
        self._explained = Explained(self)
        self._lift = Lift(self, 2)
        self.magic = Counter(child(self, "Magic", Label))
        self._total = Counter(child(self, "Total", Label))
        self.cards = child(self, "Cards", Label)
        self._bar = child(self, "Bar", ProgressBar)
        self._edge, self._turn = child(self, "Edge", Control), child(self, "Turn", Control)
        self._offered = child(self, "Offered", Control)
        self._crown = child(self, "Crown", Control)
        self._lands, self._stones = (self._counts_in(name) for name in ("Lands", "Stones"))

    def begin(self, face: SeatFace) -> None:
        child(self, "Name", Label).set_text(face.name)
        child(self, "Name", Label).set_self_modulate(colour(face.emblem.colour))
        child(self, "Goal", Label).set_text(f"/ {face.goal:,}")
        child(self, "Bot", Control).set_visible(face.bot)
        show_glyph(child(self, "Emblem", TextureRect), face.emblem)
        self._edge.set_self_modulate(colour(face.emblem.colour))
        self._turn.set_self_modulate(colour(face.emblem.colour))
        self._bar.set_max(float(face.goal))
        self._bar.set_value(float(face.total))
        self._bar.set_self_modulate(colour(face.emblem.colour))
        self.magic.set(face.magic)
        self._total.set(face.total)
        self._face = None
        self.present(face)

    def present(self, face: SeatFace) -> None:
        if face.magic != self.magic.value:
            punch(self.magic.label, 1.2)
        self.magic.value, self._total.value = face.magic, face.total
        self.cards.set_text(str(face.cards))
        if face == self._face:
            return
        self._face, self._explained.tip = face, face.tip
        self._crown.set_visible(face.leading)
        self._total.label.set_self_modulate(colour(palette.GOOD if face.total >= face.goal else palette.TEXT))
        self._show_counts(self._lands, face.lands)
        self._show_counts(self._stones, face.stones)

    def show_turn(self, its_turn: bool) -> None:
        self._edge.set_visible(its_turn)
        self._turn.set_visible(its_turn)

    def offer(self, offered: bool) -> None:
        self._offered.set_visible(offered)

    def tick(self, seconds: float) -> None:
        self.magic.tick(seconds)
        if self._total.tick(seconds):
            self._bar.set_value(float(self._total.shown))

    def _counts_in(self, name: str) -> list[tuple[Control, TextureRect, Label]]:
        counts = children(child(self, name, Control), Control)
        return [(count, children(count, TextureRect)[0], children(count, Label)[0]) for count in counts]

    def _show_counts(
        self, row: Sequence[tuple[Control, TextureRect, Label]], counts: Sequence[tuple[Glyph, int]]
    ) -> None:
        for (box, picture, label), (glyph, count) in zip(row, counts, strict=True):
            show_glyph(picture, glyph)
            label.set_text(str(count))
            box.set_modulate(colour("#ffffff", 1.0 if count else 0.3))
