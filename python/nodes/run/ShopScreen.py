"""The shop: objects on the shelf, packs and the upgrade on the counter, and the round to prepare for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.Label import Label

from nodes.common.effects import Emblem, deal, set_opacity
from nodes.lab.describe import boss_face
from nodes.run.wording import OfferFace, dollars, named, refusal_of_all, ware_face, ware_kind
from nodes.sound.cues import play
from nodes.support import palette
from nodes.support.cards import Pool
from nodes.support.engine import child, child_script, on
from nodes.support.faces import CatalystFace, Glyph
from nodes.support.inputs import pressed
from nodes.support.timeline import Script
from pour_decisions.content.text import name_of, phrase, text
from pour_decisions.lab import shopping
from pour_decisions.lab.actions import Action, Buy, LeaveShop, RemoveVial, Reroll
from pour_decisions.lab.events import Event
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.schedule import ante_of

if TYPE_CHECKING:
    from nodes.common.GlyphRow import GlyphRow
    from nodes.main.Main import Main
    from nodes.run.Bench import Bench
    from nodes.run.OfferCard import OfferCard
    from nodes.run.Pointer import Pointer
    from nodes.run.VialPicker import VialPicker

SHELF_WIDTH = 624


@gdclass
class ShopScreen(Control):
    def _ready(self) -> None:
        self._bench: Bench = child_script(self, "Bench")
        self._picker: VialPicker = child_script(self, "Picker")
        self._pointer: Pointer = child_script(self, "Pointer")
        self._boss_emblem = Emblem(self)
        self._floor = child(self, "Floor", Control)
        self._objects: Pool[OfferCard] = Pool(
            "run/offer_card", child(self, "Objects", Control), 4, partial(self._prepare, "Object")
        )
        self._goods: Pool[OfferCard] = Pool(
            "run/offer_tile", child(self, "Goods", Control), 3, partial(self._prepare, "Good")
        )
        self._bosses: Pool[GlyphRow] = Pool("run/note", child(self, "Bosses", Control), 2)
        self._next_name, self._next_target, self._boss_caption = (
            child(self, name, Label) for name in ("NextName", "NextTarget", "BossCaption")
        )
        self._reroll, self._remove, self._leave = (child(self, name, Button) for name in ("Reroll", "Remove", "Leave"))
        self._asked_from: Control | None = None
        self._picker.on_cancel = self._close_picker
        on(self._reroll.pressed, lambda: self._shell.act(Reroll()))
        on(self._remove.pressed, lambda: self._shell.run(self._ask_removal()))
        on(self._leave.pressed, lambda: self._shell.act(LeaveShop()))

    def open(self, shell: Main) -> None:
        self._shell = shell
        self._pointer.withdraw()
        self._close_picker()

    def prepare(self) -> Script:
        yield from self._bench.prepare(self._shell, text("Supply shop"))
        self.refresh()
        yield None
        self._lay_out()
        for card in self._cards():
            set_opacity(card, 0)

    def entrance(self) -> Script:
        yield from self._stock(dealt=len(self._cards()))
        self._teach()

    def tick(self, delta: float) -> None:
        self._pointer.tick(delta)

    def default_focus(self) -> Control | None:
        # Never a ware: a key pressed once too often must not spend money.
        return self._picker.default_focus() if self._picker.is_visible() else self._leave

    def refresh(self) -> None:
        game = self._shell.game
        self._present_next(game)
        cost = shopping.reroll_price(game.content, game.state)
        self._present_service(self._reroll, text("Reroll"), cost, game.refusal(Reroll()))
        cost = shopping.removal_price(game.content, game.state)
        self._present_service(self._remove, text("Remove a vial"), cost, game.refusal(RemoveVial(0)))

    def play(self, action: Action, events: Sequence[Event]) -> Script:
        if isinstance(action, LeaveShop):
            self._pointer.finish(self._shell)
            return
        self._pointer.withdraw()
        self._close_picker()
        if isinstance(action, Buy):
            self._cards()[action.slot].celebrate()
        yield from self._bench.play(action, events)
        self._lay_out()
        yield from self._stock(dealt=len(self._objects.shown) if isinstance(action, Reroll) else 0)
        self._teach()

    def rehearse(self, action: Action) -> Script:
        yield from self._bench.rehearse(action)
        match action:
            case Buy(slot, int(place)):
                yield from self._ask_modifier(slot)
                self._picker.choose(place)
            case RemoveVial(place):
                yield from self._ask_removal()
                self._picker.choose(place)
            case Buy(slot):
                self._cards()[slot].grab_focus()
            case Reroll():
                self._reroll.grab_focus()
            case LeaveShop():
                self._leave.grab_focus()
        yield 0.6

    def handle(self, event: InputEvent) -> bool:
        if self._picker.is_visible() and pressed(event, "ui_cancel"):
            self._close_picker()
            return True
        return self._bench.handle(event)

    def _cards(self) -> list[OfferCard]:
        """In the order of the shop's offers."""
        return [*self._objects.shown, *self._goods.shown]

    def _teach(self) -> None:
        """Points at a catalyst that a new player can buy, and then at where it went."""
        game, before = self._shell.game, self._shell.before
        if not self._pointer.is_due(self._shell, "catalysts"):
            return
        if not game.state.catalysts:
            for slot, offer in enumerate(shopping.shop_of(game.state).offers):
                if offer.kind == "catalyst" and game.refusal(Buy(slot)) is None:
                    self._pointer.point("catalysts", self._cards()[slot], text("Buy: it boosts your pours"))
                    return
        elif not before.state.catalysts:
            self._pointer.point("catalysts", self._bench.catalysts[0], text("It works by itself"))

    def _lay_out(self) -> None:
        offers = shopping.shop_of(self._shell.game.state).offers
        goods = len(self._goods.take(sum(offer.kind in ("pack", "upgrade") for offer in offers)))
        cards = self._objects.take(len(offers) - goods)
        for card in cards:
            card.fit_row(SHELF_WIDTH, len(cards))

    def _stock(self, dealt: int) -> Script:
        """Brings every card up to date. The first `dealt` of them arrive one by one."""
        for slot, card in enumerate(self._cards()):
            yield 0.04 if slot < dealt else 0.0
            card.present(_offer_face(self._shell.game, slot))
            if slot < dealt:
                deal(card)
                play("reveal", step=slot)

    def _present_next(self, game: LabGame) -> None:
        upcoming = game.outlook(game.state.round_index + 1)
        self._next_name.set_text(name_of("round", upcoming.kind.id))
        self._next_target.set_text(str(upcoming.target))
        self._boss_caption.set_text(text("Its boss") if upcoming.kind.boss else text("Boss ahead"))
        lines = [(Glyph("ui/boss", palette.DIM), text("A new boss is announced when you leave."))]
        if ante_of(game.content, upcoming.index) == game.ante:
            faces = (boss_face(game.content, boss) for boss in game.state.bosses)
            lines = [(face.glyph, named(face.name, face.effect)) for face in faces]
        self._boss_emblem.present(lines[0][0])
        for row, line in zip(self._bosses.take(len(lines)), lines, strict=True):
            row.present(*line)

    def _present_service(self, button: Button, name: str, cost: int, refusal: str | None) -> None:
        button.set_text(f"{name}  {dollars(cost)}" + (f"\n{refusal}" if refusal else ""))
        button.set_disabled(refusal is not None)
        button.add_theme_font_size_override("font_size", 13 if refusal else 16)

    def _prepare(self, row: str, index: int, card: OfferCard) -> None:
        card.set_name(f"{row}{index + 1}")
        on(card.pressed, lambda: self._buy(index + (len(self._objects.shown) if row == "Good" else 0)))

    def _buy(self, slot: int) -> None:
        card = self._cards()[slot]
        if self._shell.busy or card.face is None or card.face.sold:
            return
        if card.face.refusal:
            card.jump()
            play("refusal")
            self._shell.notify(card.face.refusal)
        elif shopping.shop_of(self._shell.game.state).offers[slot].kind == "modifier":
            self._shell.run(self._ask_modifier(slot))
        else:
            self._shell.act(Buy(slot))

    def _ask_modifier(self, slot: int) -> Script:
        face = _offer_face(self._shell.game, slot)
        verb = text("Apply for {price}", price=dollars(face.price or 0))
        yield from self._ask(self._cards()[slot], face.thing, verb, partial(Buy, slot))

    def _ask_removal(self) -> Script:
        game = self._shell.game
        advice = text("A thinner deck draws its best vials more often.")
        subject = CatalystFace(text("Remove a vial"), advice, Glyph("ui/close", palette.MULT), palette.MULT)
        verb = text("Remove for {price}", price=dollars(shopping.removal_price(game.content, game.state)))
        yield from self._ask(self._remove, subject, verb, RemoveVial)

    def _ask(self, asker: Control, subject: CatalystFace, verb: str, action_for: Callable[[int], Action]) -> Script:
        self._asked_from = asker
        self._pointer.withdraw()
        self._floor.set_visible(False)
        yield from self._picker.ask(self._shell, subject, verb, action_for)

    def _close_picker(self) -> None:
        self._picker.set_visible(False)
        self._floor.set_visible(True)
        if self._asked_from is not None and self.is_visible():
            self._asked_from.grab_focus()
        self._asked_from = None


def _offer_face(game: LabGame, slot: int) -> OfferFace:
    content, state = game.content, game.state
    offer = shopping.shop_of(state).offers[slot]
    places = range(len(state.deck)) if offer.kind == "modifier" else (None,)
    verb = {"modifier": phrase("Choose a vial"), "pack": phrase("Open pack")}.get(offer.kind, phrase("Buy"))
    return OfferFace(
        ware_face(content, offer.kind, offer.id),
        ware_kind(content, offer.kind, offer.id),
        text(verb),
        refusal_of_all(game, (Buy(slot, place) for place in places)),
        shopping.price(content, state, offer),
        offer.sold,
    )
