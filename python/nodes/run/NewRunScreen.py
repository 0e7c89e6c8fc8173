"""Chooses a run's deck, beaker, stake and seed."""

from __future__ import annotations

from collections import Counter
from datetime import UTC, datetime
from typing import TYPE_CHECKING, cast

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control, SizeFlags
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.Label import Label
from py4godot.classes.LineEdit import LineEdit

from nodes.run.effects import Emblem, allow_focus, set_opacity
from nodes.run.starting import begin_run
from nodes.run.wording import stake_line, stake_name
from nodes.support import palette
from nodes.support.cards import Pool
from nodes.support.describe import object_face, vial_face
from nodes.support.engine import child, child_script, colour, on
from nodes.support.faces import Glyph
from nodes.support.inputs import pressed
from nodes.support.timeline import Script, Timeline
from pour_decisions.content.descriptions import effect_text
from pour_decisions.content.loading import load_content
from pour_decisions.content.text import name_of, text
from pour_decisions.core.game import Mode
from pour_decisions.core.seeds import daily_seed, fresh_seed, normalise_seed
from pour_decisions.lab.actions import StartRound
from pour_decisions.lab.game import LabGame

if TYPE_CHECKING:
    from nodes.common.BeakerView import BeakerView
    from nodes.common.GlyphRow import GlyphRow
    from nodes.common.VialCard import VialCard
    from nodes.main.Main import Main
    from nodes.run.Chooser import Chooser
    from nodes.run.RunSummary import RunSummary

USUAL_MATERIALS = 8


@gdclass
class NewRunScreen(Control):
    def _ready(self) -> None:
        self._deck: Chooser = child_script(self, "DeckChooser")
        self._beaker: Chooser = child_script(self, "BeakerChooser")
        self._stake: Chooser = child_script(self, "StakeChooser")
        self._shape: BeakerView = child_script(self, "Shape")
        self._summary: RunSummary = child_script(self, "Summary")
        self._emblem = Emblem(self)
        self._vials: Pool[VialCard] = Pool("common/vial_card", child(self, "Vials", Control), USUAL_MATERIALS)
        self._rules: Pool[GlyphRow] = Pool("run/note", child(self, "Rules", Control), 8)
        self._form, self._warning = child(self, "Form", Control), child(self, "Warning", Control)
        self._deck_effect, self._beaker_effect, self._stake_note = (
            child(self, name, Label) for name in ("DeckEffect", "BeakerEffect", "StakeNote")
        )
        self._seed = child(self, "Seed", LineEdit)
        self._daily, self._begin, self._keep = (child(self, name, Button) for name in ("Daily", "Begin", "Keep"))
        # The pictures have a timeline of their own, so that browsing never holds up the Start button.
        self._pictures = Timeline()
        self._deck.on_change = self._beaker.on_change = lambda: self._pictures.start(self._illustrate())
        self._stake.on_change = self._present_stake
        on(self._seed.text_changed, lambda typed: self._daily.set_pressed_no_signal(False))
        on(self._seed.text_submitted, lambda typed: self._begin.grab_focus())
        on(self._daily.toggled, lambda down: self._seed.set_text(daily_seed(datetime.now(UTC).date()) if down else ""))
        on(self._begin.pressed, self._ask_to_begin)
        on(self._keep.pressed, lambda: self._warn(False))
        on(child(self, "Replace", Button).pressed, self._start)
        on(child(self, "Back", Button).pressed, lambda: self._shell.go("title"))

    def open(self, shell: Main) -> None:
        self._shell = shell
        self._content = content = load_content()
        self._warn(False)
        self._seed.set_text("")
        self._daily.set_pressed_no_signal(False)
        self._deck.offer([name_of("deck", deck) for deck in content.decks], self._deck.chosen)
        self._beaker.offer([name_of("beaker", beaker) for beaker in content.beakers], self._beaker.chosen)
        stakes = [stake_name(content, stake) for stake in range(len(content.stakes) + 1)]
        self._stake.offer(stakes, min(self._stake.chosen, self._open_stake()))
        self._present_stake()

    def prepare(self) -> Script:
        yield from self._illustrate()

    def tick(self, delta: float) -> None:
        self._pictures.advance(delta)

    def default_focus(self) -> Control:
        return self._keep if self._warning.is_visible() else self._begin

    def handle(self, event: InputEvent) -> bool:
        if not pressed(event, "show_menu") or self._seed.is_editing():
            return False
        if self._warning.is_visible():
            self._warn(False)
        else:
            self._shell.go("title")
        return True

    def _options(self) -> dict[str, str]:
        return {
            "deck": list(self._content.decks)[self._deck.chosen],
            "beaker": list(self._content.beakers)[self._beaker.chosen],
            "stake": str(self._stake.chosen),
        }

    def _open_stake(self) -> int:
        return self._shell.player.progress(self._shell.mode.name).open_stake

    def _illustrate(self) -> Script:
        content, options = self._content, self._options()
        deck = object_face(content, "deck", options["deck"])
        self._emblem.present(deck.glyph)
        self._deck_effect.set_text(deck.effect)
        self._beaker_effect.set_text(effect_text(content, "beaker", options["beaker"]))
        sample = yield from self._shell.work(lambda: _sample_game(self._shell.mode, options))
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
        self._begin.set_disabled(chosen > highest)

    def _ask_to_begin(self) -> None:
        if self._shell.busy:
            return
        if saved := self._shell.player.saved_run(self._shell.mode):
            self._summary.present(cast(LabGame, saved.game))
            self._warn(True)
        else:
            self._start()

    def _warn(self, warning: bool) -> None:
        self._warning.set_visible(warning)
        allow_focus(self._form, not warning)

    def _start(self) -> None:
        seed = normalise_seed(self._seed.get_text()) or fresh_seed()
        self._shell.run(begin_run(self._shell, seed, self._options()))


def _sample_game(mode: Mode, options: dict[str, str]) -> LabGame:
    """A first round to illustrate the choices. Its seed is not the run's, so it gives nothing away."""
    game = cast(LabGame, mode.new_game("SAMPLE", {**options, "stake": "0"}))
    game.apply(StartRound())
    return game
