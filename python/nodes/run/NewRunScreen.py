"""Chooses a run's deck, beaker, stake and seed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control, SizeFlags
from py4godot.classes.Label import Label
from py4godot.classes.LineEdit import LineEdit

from nodes.common.effects import Emblem, set_opacity
from nodes.lab.describe import object_face, vial_face
from nodes.run.career import career_of, how_to_unlock, lab_keeper, reveal_unlocks
from nodes.run.starting import offer_run, sample_game
from nodes.run.wording import stake_line, stake_name
from nodes.support import palette
from nodes.support.cards import Pool
from nodes.support.engine import child, child_script, colour, on
from nodes.support.faces import Glyph
from nodes.support.timeline import Script, Timeline
from pour_decisions.content.descriptions import effect_text
from pour_decisions.content.text import name_of, text
from pour_decisions.core.seeds import daily_seed, typed_or_fresh

if TYPE_CHECKING:
    from nodes.common.BeakerView import BeakerView
    from nodes.common.GlyphRow import GlyphRow
    from nodes.common.VialCard import VialCard
    from nodes.main.Main import Main
    from nodes.run.Chooser import Chooser

USUAL_MATERIALS = 8


@gdclass
class NewRunScreen(Control):
    def _ready(self) -> None:
        self._deck: Chooser = child_script(self, "DeckChooser")
        self._beaker: Chooser = child_script(self, "BeakerChooser")
        self._stake: Chooser = child_script(self, "StakeChooser")
        self._shape: BeakerView = child_script(self, "Shape")
        self._emblem = Emblem(self)
        self._vials: Pool[VialCard] = Pool("common/vial_card", child(self, "Vials", Control), USUAL_MATERIALS)
        self._rules: Pool[GlyphRow] = Pool("run/note", child(self, "Rules", Control), 8)
        self._vial_row = child(self, "Vials", Control)
        self._locks = {
            kind: (child(self, f"{kind.title()}Lock", Control), child(self, f"{kind.title()}Price", Label))
            for kind in ("deck", "beaker")
        }
        self._deck_effect, self._beaker_effect, self._stake_note = (
            child(self, name, Label) for name in ("DeckEffect", "BeakerEffect", "StakeNote")
        )
        self._seed = child(self, "Seed", LineEdit)
        self._daily, self._begin = child(self, "Daily", Button), child(self, "Begin", Button)
        # The pictures have a timeline of their own, so that browsing never holds up the Start button.
        self._pictures = Timeline()
        self._deck.on_change = self._beaker.on_change = self._browse
        self._stake.on_change = self._present_stake
        on(self._seed.text_changed, lambda typed: self._daily.set_pressed_no_signal(False))
        on(self._seed.text_submitted, lambda typed: self._begin.grab_focus())
        on(self._daily.toggled, lambda down: self._seed.set_text(daily_seed(datetime.now(UTC).date()) if down else ""))
        on(self._begin.pressed, self._start)
        on(child(self, "Back", Button).pressed, lambda: self._shell.go("title"))

    def open(self, shell: Main) -> None:
        self._shell = shell
        self._content = content = lab_keeper(shell).content
        self._seed.set_text("")
        self._daily.set_pressed_no_signal(False)
        self._choices = {
            "deck": self._open_first("deck", content.decks),
            "beaker": self._open_first("beaker", content.beakers),
        }
        for (kind, items), chooser in zip(self._choices.items(), (self._deck, self._beaker), strict=True):
            opened = sum(self._lock_on(kind, item) is None for item in items)
            untried = [place for place, item in enumerate(items) if not career_of(shell).has(kind, item)]
            chooser.offer([name_of(kind, item) for item in items], min(chooser.chosen, opened - 1), opened, untried)
        stakes = [stake_name(content, stake) for stake in range(len(content.stakes) + 1)]
        self._stake.offer(stakes, min(self._stake.chosen, self._open_stake()), self._open_stake() + 1)
        self._present_stake()

    def prepare(self) -> Script:
        yield from self._illustrate()

    def entrance(self) -> Script:
        yield None
        reveal_unlocks(self._shell)

    def tick(self, delta: float) -> None:
        self._pictures.advance(delta)

    def default_focus(self) -> Control:
        return self._begin

    def _options(self) -> dict[str, str]:
        return {
            "deck": self._choices["deck"][self._deck.chosen],
            "beaker": self._choices["beaker"][self._beaker.chosen],
            "stake": str(self._stake.chosen),
        }

    def _open_stake(self) -> int:
        return self._shell.player.progress(self._shell.mode.name).open_stake

    def _lock_on(self, kind: str, item: str) -> str | None:
        return lab_keeper(self._shell).lock_on(career_of(self._shell), kind, item)

    def _open_first(self, kind: str, items: Iterable[str]) -> list[str]:
        """The locked ones follow, in the order that they will open."""
        keeper = lab_keeper(self._shell)
        return sorted(items, key=lambda item: keeper.price(bundle) if (bundle := self._lock_on(kind, item)) else 0)

    def _browse(self) -> None:
        self._allow_start()
        self._pictures.start(self._illustrate())

    def _allow_start(self) -> None:
        locked = any(self._lock_on(kind, item) for kind, item in self._options().items())
        self._begin.set_disabled(locked or self._stake.chosen > self._open_stake())

    def _present_lock(self, kind: str, item: str, *dimmed: Control) -> None:
        notice, price = self._locks[kind]
        bundle = self._lock_on(kind, item)
        notice.set_visible(bundle is not None)
        if bundle is not None:
            price.set_text(how_to_unlock(lab_keeper(self._shell), career_of(self._shell), bundle))
        for part in dimmed:
            set_opacity(part, 0.3 if bundle else 1.0)

    def _illustrate(self) -> Script:
        content, options = self._content, self._options()
        self._present_lock("deck", options["deck"], self._emblem.picture, self._vial_row)
        self._present_lock("beaker", options["beaker"], self._shape)
        deck = object_face(content, "deck", options["deck"])
        self._emblem.present(deck.glyph)
        self._deck_effect.set_text(deck.effect)
        self._beaker_effect.set_text(effect_text(content, "beaker", options["beaker"]))
        sample = yield from self._shell.work(lambda: sample_game(self._shell.mode, {**options, "stake": "0"}))
        self._shape.use_chemistry(sample.chemistry)
        self._shape.show_cells(sample.state.current_round.layout.cells)
        vials = Counter(sample.state.deck)
        for card, (vial, copies) in zip(self._vials.take(len(vials)), vials.items(), strict=True):
            card.present(vial_face(sample, vial))
            card.show_badge(f"×{copies}")
            yield 0.0

    def _present_stake(self) -> None:
        content, chosen, highest = self._content, self._stake.chosen, self._open_stake()
        for stake, row in enumerate(self._rules.take(len(content.stakes)), start=1):
            glyph, rule = stake_line(content, stake)
            row.present(glyph if stake <= highest else Glyph("ui/lock", glyph.colour), rule)
            row.set_v_size_flags(SizeFlags.SIZE_EXPAND | SizeFlags.SIZE_SHRINK_CENTER)
            set_opacity(row, 1.0 if stake <= chosen else 0.42)
        if chosen > highest:
            note = text("Locked. Win at “{stake}” to open it.", stake=stake_name(content, chosen - 1))
        elif chosen == highest < len(content.stakes):
            note = text("Win this run to open {stake}.", stake=stake_name(content, chosen + 1))
        else:
            note = text("A stake keeps the rules of all those before it.")
        self._stake_note.set_text(note)
        self._stake_note.set_self_modulate(colour(palette.MULT if chosen > highest else palette.MONEY))
        self._allow_start()

    def _start(self) -> None:
        if not self._shell.busy:
            offer_run(self._shell, typed_or_fresh(self._seed.get_text()), self._options())
