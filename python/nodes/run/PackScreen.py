"""An open pack of vials, or the legendary catalysts of a breakthrough. One may be taken."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.CPUParticles2D import CPUParticles2D
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.Label import Label

from nodes.common.effects import burst, deal, set_opacity
from nodes.run.wording import OfferFace, vial_offer, ware_face, ware_kind
from nodes.sound.cues import play
from nodes.support import palette
from nodes.support.cards import Pool
from nodes.support.engine import child, child_script, colour, on
from nodes.support.timeline import Script
from pour_decisions.content.text import phrase, text
from pour_decisions.lab.actions import Action, Pick, SkipPack
from pour_decisions.lab.events import Event

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from nodes.run.Bench import Bench
    from nodes.run.OfferCard import OfferCard

TABLE_WIDTH = 856
_VIAL_WORDS = phrase("Material pack"), phrase("Choose one vial"), phrase("It joins your deck for the rest of the run.")
_LEGENDARY_WORDS = (
    phrase("Breakthrough!"),
    phrase("Choose one legendary"),
    phrase("Your chain has earned what no shop sells."),
)


@gdclass
class PackScreen(Control):
    def _ready(self) -> None:
        self._bench: Bench = child_script(self, "Bench")
        self._cards: Pool[OfferCard] = Pool("run/offer_card", child(self, "Choices", Control), 5, self._prepare)
        self._prompt, self._advice = child(self, "Prompt", Label), child(self, "Advice", Label)
        self._aura = child(self, "Aura", Control)
        self._burst = child(self, "Burst", CPUParticles2D)
        self._skip = child(self, "Skip", Button)
        on(self._skip.pressed, lambda: self._shell.act(SkipPack()))

    def open(self, shell: Main) -> None:
        self._shell = shell
        pack = shell.game.state.pack
        assert pack is not None
        self._pack = pack

    def prepare(self) -> Script:
        pack = self._pack
        heading, prompt, advice = _VIAL_WORDS if pack.vials else _LEGENDARY_WORDS
        yield from self._bench.prepare(self._shell, text(heading))
        self._prompt.set_text(text(prompt))
        self._advice.set_text(text(advice))
        self._aura.set_self_modulate(colour(palette.CHIPS if pack.vials else palette.RARITY["legendary"]))
        cards = self._cards.take(len(pack.vials or pack.catalysts))
        for card in cards:
            card.fit_row(TABLE_WIDTH, len(cards))
            set_opacity(card, 0)

    def entrance(self) -> Script:
        burst(self._burst)
        for choice, card in enumerate(self._cards.shown):
            yield 0.09
            card.present(self._face(choice))
            deal(card)
            play("reveal", step=choice)

    def default_focus(self) -> Control:
        return self._cards.shown[0]

    def refresh(self) -> None:
        for choice, card in enumerate(self._cards.shown):
            card.present(self._face(choice))

    def play(self, action: Action, events: Sequence[Event]) -> Script:
        if isinstance(action, Pick):
            for choice, card in enumerate(self._cards.shown):
                set_opacity(card, 1.0 if choice == action.choice else 0.25)
            self._cards.shown[action.choice].celebrate()
        yield from self._bench.play(action, events)
        yield 0.4 if isinstance(action, Pick) else 0.0

    def rehearse(self, action: Action) -> Script:
        yield from self._bench.rehearse(action)
        if isinstance(action, Pick | SkipPack):
            (self._cards.shown[action.choice] if isinstance(action, Pick) else self._skip).grab_focus()
        yield 0.6

    def handle(self, event: InputEvent) -> bool:
        return self._bench.handle(event)

    def _face(self, choice: int) -> OfferFace:
        game = self._shell.game
        refusal = game.refusal(Pick(choice))
        if self._pack.vials:
            return vial_offer(game, self._pack.vials[choice], refusal)
        prize = (game.content, "catalyst", self._pack.catalysts[choice])
        return OfferFace(ware_face(*prize), ware_kind(*prize), text("Take"), refusal)

    def _prepare(self, index: int, card: OfferCard) -> None:
        card.set_name(f"Choice{index + 1}")
        on(card.pressed, lambda: self._shell.act(Pick(index)))
