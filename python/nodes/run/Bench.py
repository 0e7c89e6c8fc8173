"""What stays in view between rounds: the ante, the money, and everything held. Catalysts are moved and sold here."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control, FocusMode
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.common.effects import count_up
from nodes.lab.describe import ante_name, catalyst_face
from nodes.run.wording import dollars
from nodes.sound.cues import play
from nodes.support import palette
from nodes.support.engine import child, child_script, children, colour, on, vec, xy
from nodes.support.inputs import pressed
from nodes.support.motion import punch
from nodes.support.timeline import Script
from pour_decisions.content.text import text
from pour_decisions.lab import shopping
from pour_decisions.lab.actions import Action, MoveCatalyst, Sell
from pour_decisions.lab.events import Event, Triggered

if TYPE_CHECKING:
    from nodes.lab.CatalystRack import CatalystRack
    from nodes.main.Main import Main
    from nodes.run.Kit import Kit


@gdclass
class Bench(Control):
    def _ready(self) -> None:
        self._chosen: int | None = None
        self._wired = 0
        self._rack: CatalystRack = child_script(self, "Rack")
        self._kit: Kit = child_script(self, "Kit")
        self._ante, self._heading, self._money = (child(self, name, Label) for name in ("Ante", "Heading", "Money"))
        self._track = children(child(self, "Track", Control), TextureRect)
        self._frame = child(self, "Chosen", Control)
        self._sell = child(self, "Sell", Button)
        self._rack.on_move = self._move
        on(self._sell.pressed, self._sell_chosen)
        on(child(self, "Deck", Button).pressed, lambda: self._shell.push("deck"))
        on(child(self, "Menu", Button).pressed, lambda: self._shell.push("pause"))

    def prepare(self, shell: Main, heading: str) -> Script:
        self._shell = shell
        game = shell.game
        self._heading.set_text(heading)
        self._ante.set_text(ante_name(game))
        for ante, flask in enumerate(self._track, start=1):
            flask.set_visible(ante <= len(game.content.rules.antes))
            flask.set_self_modulate(
                colour(palette.GOOD if ante < game.ante else palette.MONEY if ante == game.ante else palette.EDGE)
            )
        self._money.set_text(dollars(game.state.money))
        yield from self._restock()

    def _restock(self) -> Script:
        game = self._shell.game
        faces = []
        for slot in range(len(game.state.catalysts)):
            yield 0.0
            faces.append(catalyst_face(game, slot))
        yield 0.0
        self._rack.present(faces, game.stats.slots)
        for slot in range(self._wired, len(self._rack.cards)):
            on(self._rack.cards[slot].pressed, partial(self._toggle, slot))
            self._wired = slot + 1
        yield 0.0
        self._kit.present_equipment(game)
        self._choose(None)
        yield None

    def play(self, action: Action, events: Sequence[Event]) -> Script:
        before, after = self._shell.before.state, self._shell.game.state
        self._choose(None)
        if isinstance(action, MoveCatalyst):
            self._rack.slide(action.slot, action.to)
            yield 0.15
        yield from self._restock()
        cards = self._rack.cards
        if isinstance(action, MoveCatalyst):
            cards[action.to].grab_focus()
        if len(after.catalysts) > len(before.catalysts):
            cards[-1].jump()
            play("catalyst", step=len(cards) - 1)
        for event in events:
            if isinstance(event, Triggered) and (slot := event.source.slot) is not None and slot < len(cards):
                cards[slot].jump()
                play("catalyst", step=slot)
        if change := after.money - before.money:
            punch(self._money, 1.35)
            yield from count_up(lambda done: self._money.set_text(dollars(before.money + round(change * done))), 0.25)
        yield None

    @property
    def catalysts(self) -> Sequence[Control]:
        return self._rack.cards

    def rehearse(self, action: Action) -> Script:
        if isinstance(action, Sell):
            self._toggle(action.slot)
            yield 0.4

    def handle(self, event: InputEvent) -> bool:
        if self._chosen is None or not pressed(event, "ui_cancel"):
            return False
        self._rack.cards[self._chosen].grab_focus()
        self._choose(None)
        return True

    def _move(self, slot: int, to: int) -> bool:
        move = MoveCatalyst(slot, to)
        return self._shell.game.refusal(move) is None and self._shell.act(move)

    def _toggle(self, slot: int) -> None:
        if self._shell.game.refusal(Sell(slot)) is not None or (self._shell.busy and not self._shell.watching):
            return
        self._choose(None if slot == self._chosen else slot)
        if self._chosen is not None:
            self._sell.grab_focus()

    def _choose(self, slot: int | None) -> None:
        game = self._shell.game
        self._chosen = slot
        self._frame.set_visible(slot is not None)
        self._sell.set_visible(game.refusal(Sell(0)) is None)
        self._sell.set_disabled(slot is None)
        self._sell.set_focus_mode(FocusMode.FOCUS_NONE if slot is None else FocusMode.FOCUS_ALL)
        if slot is None:
            self._sell.set_text(text("Choose a catalyst to sell"))
            return
        card, price = self._rack.cards[slot], shopping.sell_price(game.content, game.state, slot)
        self._sell.set_text(text("Sell for {price}", price=dollars(price)))
        (left, top), (width, height) = xy(card.get_global_position()), xy(card.get_size())
        self._frame.set_global_position(vec(left - 3, top - 4))
        self._frame.set_size(vec(width + 6, height + 7))

    def _sell_chosen(self) -> None:
        if self._chosen is not None:
            self._shell.act(Sell(self._chosen))
