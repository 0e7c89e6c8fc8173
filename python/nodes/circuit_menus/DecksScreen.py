"""Every deck, ready or the player's own, and the files that would not open."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.enums.enums import Side

from nodes.circuit_menus.describe import card_face, deck_glyph, deck_name, in_order
from nodes.circuit_menus.draft import Draft
from nodes.circuit_menus.shelf import Shelf, ShelvedDeck
from nodes.circuit_menus.starting import content_of
from nodes.common.questions import Question
from nodes.support import palette
from nodes.support.cards import Pool
from nodes.support.engine import child, child_script, colour, on
from nodes.support.faces import Glyph
from pour_decisions.circuit.content.loading import CUSTOM
from pour_decisions.content.text import text
from pour_decisions.core.errors import InputError
from pour_decisions.storage.circuit_decks import OwnDeck, unused_name

if TYPE_CHECKING:
    from nodes.circuit_menus.DeckFigures import DeckFigures
    from nodes.circuit_menus.DeckLine import DeckLine
    from nodes.circuit_menus.ShelfRow import ShelfRow
    from nodes.main.Main import Main


@gdclass
class DecksScreen(Control):
    def _ready(self) -> None:
        self._chosen = 0
        self._edit, self._copy, self._delete = (child(self, name, Button) for name in ("Edit", "Copy", "Delete"))
        self._rows: Pool[ShelfRow] = Pool("circuit_menus/shelf_row", child(self, "Rows", Control), prepare=self._wire)
        self._lines: Pool[DeckLine] = Pool(
            "circuit_menus/deck_line", child(self, "Cards", Control), prepare=lambda index, line: line.make_read_only()
        )
        self._figures: DeckFigures = child_script(self, "Figures")
        self._of_a_deck = (self._figures, child(self, "Contents", Control), child(self, "Buttons", Control))
        self._trouble = child(self, "Trouble", Control)
        self._name, self._blurb, self._cause = (child(self, name, Label) for name in ("DeckName", "Blurb", "Cause"))
        on(self._edit.pressed, lambda: self._open_editor(self._deck.own))
        on(self._copy.pressed, lambda: self._open_editor(self._fresh(self._deck.name, self._deck.cards)))
        on(self._delete.pressed, self._ask_to_delete)
        on(child(self, "NewDeck", Button).pressed, lambda: self._open_editor(self._fresh(text("My deck"), {})))
        on(child(self, "Back", Button).pressed, lambda: self._shell.go("circuit"))

    def open(self, shell: Main, edited: Path | None = None) -> None:
        self._shell, self._content = shell, content_of(shell)
        self._shelf = shelf = Shelf(self._content, shell.player.folder)
        rows = self._rows.take(len(shelf.decks) + len(shelf.errors))
        for index, (row, deck) in enumerate(zip(rows, shelf.decks, strict=False)):
            row.present(deck_glyph(self._content, deck.cards), deck.name, self._state(deck), not deck.playable)
            if deck.own and deck.own.path == edited:
                self._chosen = index
        for row, error in zip(rows[len(shelf.decks) :], shelf.errors, strict=True):
            row.present(Glyph("ui/unknown", palette.MULT), _file_name(error), text("This file will not open"), True)
        self._choose(min(self._chosen, len(rows) - 1))

    def default_focus(self) -> Control:
        return self._rows.shown[self._chosen]

    @property
    def _deck(self) -> ShelvedDeck:
        return self._shelf.decks[self._chosen]

    def _state(self, deck: ShelvedDeck) -> str:
        if not deck.playable:
            return text("Not playable yet")
        return deck_name(CUSTOM) if deck.own else text("Ready deck")

    def _choose(self, index: int) -> None:
        self._chosen = index
        for place, row in enumerate(self._rows.shown):
            row.mark(place == index)
        broken = index >= len(self._shelf.decks)
        self._trouble.set_visible(broken)
        for part in self._of_a_deck:
            part.set_visible(not broken)
        if broken:
            error = self._shelf.errors[index - len(self._shelf.decks)]
            self._head(
                _file_name(error), text("The game leaves it as it is. Mend it, or remove it, and come back."), False
            )
            self._cause.set_text(_legible(str(error)))
        else:
            self._present(self._deck)

    def _head(self, name: str, blurb: str, sound: bool) -> None:
        self._name.set_text(name)
        self._blurb.set_text(blurb)
        self._blurb.add_theme_color_override("font_color", colour(palette.DIM if sound else palette.MULT))

    def _present(self, deck: ShelvedDeck) -> None:
        self._head(deck.name, deck.blurb, deck.playable)
        self._figures.present(self._content, deck.cards)
        for line, card in zip(self._lines.take(len(deck.cards)), in_order(self._content, deck.cards), strict=True):
            line.present(card_face(self._content, card), deck.cards[card])
        self._edit.set_visible(deck.own is not None)
        self._delete.set_visible(deck.own is not None)
        self._copy.set_theme_type_variation("" if deck.own else "PrimaryButton")
        self._rows.shown[self._chosen].set_focus_neighbor(Side.SIDE_RIGHT, self._first_button.get_path())
        self._copy.set_focus_neighbor(Side.SIDE_LEFT, self._edit.get_path())
        self._first_button.set_focus_neighbor(Side.SIDE_LEFT, self._rows.shown[self._chosen].get_path())

    @property
    def _first_button(self) -> Button:
        return self._edit if self._edit.is_visible() else self._copy

    def _fresh(self, name: str, cards: Mapping[str, int]) -> OwnDeck:
        return OwnDeck(unused_name(name, self._shelf.names()), dict(cards))

    def _open_editor(self, deck: OwnDeck | None) -> None:
        if deck is not None:
            self._shell.go("circuit_editor", Draft(self._shelf, deck))

    def _ask_to_delete(self) -> None:
        if (deck := self._deck.own) is not None:
            heading = text("Delete “{name}”?", name=deck.name)
            consequences = text("It cannot be brought back. Games that use it are not affected.")
            self._shell.push("confirm", Question(heading, consequences, text("Delete"), lambda: self._remove(deck)))

    def _remove(self, deck: OwnDeck) -> None:
        try:
            self._shelf.box.delete(deck)
        except InputError as error:
            self._shell.notify(str(error))
        self.open(self._shell)
        self.default_focus().grab_focus()

    def _wire(self, index: int, row: ShelfRow) -> None:
        row.set_name(f"Deck{index + 1}")
        on(row.focus_entered, lambda: self._choose(index))


def _file_name(error: InputError) -> str:
    return _legible(error.path.name if error.path else "")


def _legible(words: str) -> str:
    """A path may hold bytes that are no text, which the engine would refuse."""
    return words.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
