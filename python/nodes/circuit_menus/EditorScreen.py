"""Builds a deck: pressing a card adds a copy, and pressing its line in the deck takes one out."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.InputEventKey import InputEventKey
from py4godot.classes.Label import Label
from py4godot.classes.LineEdit import LineEdit

from nodes.circuit_menus.describe import card_face, in_order
from nodes.circuit_menus.draft import Draft
from nodes.circuit_menus.rescue import DraftRescue
from nodes.circuit_menus.shelf import Shelf
from nodes.circuit_menus.starting import content_of
from nodes.common.questions import Question
from nodes.sound.cues import play
from nodes.support import palette
from nodes.support.cards import Pool, tooltip_of
from nodes.support.engine import child, child_script, colour, on
from nodes.support.inputs import RIGHT, is_click, pressed, tab_step
from nodes.support.prompts import PROMPTS
from pour_decisions.circuit.content.elements import ELEMENTS, NEUTRAL
from pour_decisions.content.text import text
from pour_decisions.core.errors import InputError
from pour_decisions.storage.circuit_decks import OwnDeck

if TYPE_CHECKING:
    from nodes.circuit_menus.Card import Card
    from nodes.circuit_menus.DeckFigures import DeckFigures
    from nodes.circuit_menus.DeckLine import DeckLine
    from nodes.main.Main import Main

CARDS_A_PAGE = 18
FILTERS = ("all", *ELEMENTS, NEUTRAL, "item", "spell")


@gdclass
class EditorScreen(Control):
    def _ready(self) -> None:
        self._page = 0
        self._library: list[str] = []
        self._listed: list[str] = []
        self._cards: Pool[Card] = Pool("circuit_menus/card", child(self, "Cards", Control), prepare=self._wire_card)
        self._lines: Pool[DeckLine] = Pool(
            "circuit_menus/deck_line", child(self, "Lines", Control), prepare=self._wire_line
        )
        self._figures: DeckFigures = child_script(self, "Figures")
        self._filters = {name: child(self, f"Show{name.title()}", Button) for name in FILTERS}
        self._name, self._save = child(self, "Name", LineEdit), child(self, "Save", Button)
        self._verdict, self._page_label = child(self, "Verdict", Label), child(self, "Page", Label)
        self._turners = child(self, "Previous", Button), child(self, "Next", Button)
        for name, button in self._filters.items():
            on(button.pressed, partial(self._filter, name))
        for button, step in zip(self._turners, (-1, 1), strict=True):
            on(button.pressed, partial(self._turn, step))
        on(self._name.text_changed, self._rename)
        on(self._name.text_submitted, lambda typed: self._save.grab_focus())
        on(self._save.pressed, self._save_and_leave)
        on(child(self, "Back", Button).pressed, self._ask_to_leave)

    def open(self, shell: Main, draft: Draft | None = None) -> None:
        self._shell, self._content = shell, content_of(shell)
        self._draft = draft or Draft(Shelf(self._content, shell.player.folder), OwnDeck(text("My deck"), {}))
        self._faces = {card: card_face(self._content, card) for card in in_order(self._content, self._content.cards)}
        shell.observer(DraftRescue).keep = self._draft.keep_changes
        self._name.set_text(self._draft.name)
        self._filter("all")
        self._present_deck()
        self.prompts_changed()

    def default_focus(self) -> Control:
        return next(iter(self._cards.shown), self._filters["all"])

    def prompts_changed(self) -> None:
        for name in ("Click", "Mouse"):
            child(self, name, Control).set_visible(PROMPTS.device == "mouse")

    def handle(self, event: InputEvent) -> bool:
        if self._name.is_editing() and isinstance(event, InputEventKey):
            return False
        if pressed(event, "ui_cancel"):
            self._ask_to_leave()
        elif step := tab_step(event):
            self._turn(step)
        elif pressed(event, "remove_card"):
            shown = (
                *zip(self._cards.shown, self._on_page, strict=True),
                *zip(self._lines.shown, self._listed, strict=True),
            )
            for card in [card for view, card in shown if view.has_focus()]:
                self._remove(card)
        else:
            return False
        return True

    @property
    def _pages(self) -> int:
        return max(-(-len(self._library) // CARDS_A_PAGE), 1)

    @property
    def _on_page(self) -> list[str]:
        return self._library[self._page * CARDS_A_PAGE :][:CARDS_A_PAGE]

    def _filter(self, chosen: str) -> None:
        for name, button in self._filters.items():
            button.set_pressed_no_signal(name == chosen)
        self._library = [card for card in self._faces if chosen in ("all", self._group_of(card))]
        self._page = 0
        self._turn(0)

    def _group_of(self, card: str) -> str:
        creature = self._content.creatures.get(card)
        return creature.element if creature else self._content.cards[card].kind

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages
        self._page_label.set_text(f"{self._page + 1} / {self._pages}")
        tooltip_of(self).dismiss()
        for button in self._turners:
            button.set_disabled(self._pages == 1)
        for view, card in zip(self._cards.take(len(self._on_page)), self._on_page, strict=True):
            view.present(self._faces[card])
        self._show_copies()

    def _show_copies(self) -> None:
        for view, card in zip(self._cards.shown, self._on_page, strict=True):
            view.show_badge(f"×{copies}" if (copies := self._draft.cards[card]) else "")

    def _present_deck(self) -> None:
        cards = self._draft.cards
        self._listed = in_order(self._content, cards)
        for line, card in zip(self._lines.take(len(cards)), self._listed, strict=True):
            line.present(self._faces[card], cards[card])
        self._figures.present(self._content, cards)
        playable, verdict = self._draft.verdict()
        self._verdict.set_text(verdict)
        self._verdict.set_self_modulate(colour(palette.GOOD if playable else palette.MULT))
        self._show_copies()

    def _add(self, index: int) -> None:
        if refusal := self._draft.add(self._on_page[index]):
            play("refusal")
            self._shell.notify(refusal)
        else:
            play("circuit.card")
            self._cards.shown[index].jump()
            self._present_deck()

    def _remove(self, card: str) -> None:
        in_list = any(line.has_focus() for line in self._lines.shown)
        if self._draft.remove(card):
            play("circuit.discard")
            tooltip_of(self).dismiss()
            self._present_deck()
        if in_list and self._lines.shown and not any(line.has_focus() for line in self._lines.shown):
            self._lines.shown[-1].grab_focus()

    def _rename(self, typed: str) -> None:
        self._draft.name = typed

    def _save_and_leave(self) -> None:
        if self._shell.busy:
            return
        try:
            self._draft.save()
        except InputError as error:
            self._shell.notify(text("The deck was not saved: {cause}", cause=error))
        else:
            play("saved")
            self._leave()

    def _ask_to_leave(self) -> None:
        if self._draft.changed:
            heading, consequences = text("Leave without saving?"), text("Your changes to this deck will be lost.")
            self._shell.push("confirm", Question(heading, consequences, text("Discard changes"), self._leave))
        else:
            self._leave()

    def _leave(self) -> None:
        self._shell.observer(DraftRescue).keep = None
        self._shell.go("circuit_decks", self._draft.kept.path)

    def _wire_card(self, index: int, card: Card) -> None:
        card.set_name(f"Card{index + 1}")
        on(card.pressed, lambda: self._add(index))
        on(card.gui_input, lambda event: self._remove(self._on_page[index]) if is_click(event, RIGHT) else None)

    def _wire_line(self, index: int, line: DeckLine) -> None:
        line.set_name(f"Line{index + 1}")
        on(line.pressed, lambda: self._remove(self._listed[index]))
