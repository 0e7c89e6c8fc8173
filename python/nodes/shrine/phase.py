"""What the screen asks of the phase in play, and the choice of a slot or a squad, which both phases have."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from nodes.shrine.picture import Picture
from nodes.shrine.stamps import rgba
from nodes.sound.cues import play
from nodes.support.cues import cue

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from nodes.shrine.faces import SlotFace, SquadFace
    from nodes.shrine.FieldView import FieldView
    from nodes.shrine.hints import Hint
    from nodes.shrine.hud import Hud
    from nodes.shrine.land import Tile
    from nodes.shrine.landscape import Landscape
    from nodes.shrine.notes import Note
    from nodes.shrine.pointer import Pointer
    from nodes.shrine.reactions import Reactions
    from pour_decisions.shrine.game import ShrineGame


@dataclass
class Desk:
    """The parts of the screen that outlast a phase."""

    shell: Main
    view: FieldView
    hud: Hud
    pointer: Pointer
    landscape: Landscape
    reactions: Reactions
    done: set[str] = field(default_factory=set)
    """What the player has tried, for the hints."""


@dataclass
class Frame:
    pictures: list[Picture]
    notes: list[Note]
    passed: float
    """Seconds of the field's own time."""


class Phase:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.shell, self.view, self.hud, self.pointer = desk.shell, desk.view, desk.hud, desk.pointer
        self.slots: list[SlotFace] = []
        self.squads: list[SquadFace] = []
        self.slot = 0
        self.squad: int | None = None

    @property
    def game(self) -> ShrineGame:
        """As it is drawn, which may be a moment behind the record."""
        return self.desk.landscape.outlook.game

    def tick(self, delta: float) -> Frame:
        raise NotImplementedError

    def use(self, down: bool) -> None:
        """The main button, on the field."""

    def other_button(self, down: bool) -> None:
        """The right mouse button."""

    def step(self, step: Tile) -> None:
        """A direction was pressed, or repeats."""

    def toggle_auto(self) -> None:
        raise NotImplementedError

    def hints(self) -> Iterator[Hint]:
        raise NotImplementedError

    def cancel(self) -> bool:
        """Whether there was anything to cancel."""
        chosen, self.squad = self.squad, None
        self.show_choice()
        return chosen is not None

    def pick_slot(self, index: int) -> None:
        if index < len(self.slots):
            self.cancel()
            self.slot = index
            self.show_choice()
            play("select")

    def cycle_slot(self, way: int) -> None:
        order = ((self.slot + way * count) % len(self.slots) for count in range(1, len(self.slots) + 1))
        self.pick_slot(next((index for index in order if self.slots[index].usable), self.slot))

    def pick_squad(self, index: int) -> None:
        """Choosing the chosen one, or one past the last, chooses none."""
        again = index == self.squad
        self.cancel()
        self.squad = None if again or index >= len(self.squads) else index
        self.show_choice()
        play("select")

    def show_choice(self) -> None:
        self.hud.show_slots(self.slots, self.slot if self.squad is None else None)
        self.hud.show_squads(self.squads, self.squad)

    def refuse(self, words: str) -> None:
        cue("refusal")
        self.shell.notify(words)

    def cursor(self, tile: Tile, code: str) -> Picture:
        return Picture(signs=[self.view.sheet.stamp("corners", *self.view.land.centre(tile), 1.05, rgba(code))])

    def say_beside(self, tile: Tile, words: str, code: str, picture: str = "") -> None:
        x, y = self.view.land.centre(tile)
        left, top = self.view.lens.to_window((x + 0.5, y + 0.5))
        self.hud.quote(words, (left + 14, top + 10), code, picture)
