"""The round: pick a vial, aim, pour, and watch it score."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control, FocusMode
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.InputEventMouse import InputEventMouse

from nodes.lab.aiming import Aiming
from nodes.lab.archivist import Archivist
from nodes.lab.ceremony import Ceremony
from nodes.lab.controls import Controls
from nodes.lab.describe import catalyst_face, vial_face
from nodes.lab.foresight import Foresight
from nodes.lab.hints import Doing, Hints
from nodes.lab.inspector import Inspector
from nodes.lab.lessons import plan_lesson
from nodes.sandbox.gifs import save_pour_gif
from nodes.sound.cues import play
from nodes.support.describe import materials_in
from nodes.support.engine import child, child_script, on
from nodes.support.faces import VialFace
from nodes.support.inputs import pressed
from nodes.support.timeline import Script
from pour_decisions.content.text import text
from pour_decisions.core.seeds import fresh_seed
from pour_decisions.lab.actions import Action, MoveCatalyst, Pour, Swap
from pour_decisions.lab.events import Drew, RoundStarted
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.state import Phase, Source

if TYPE_CHECKING:
    from nodes.common.CatalystCard import CatalystCard
    from nodes.common.Stage import Stage
    from nodes.lab.CatalystRack import CatalystRack
    from nodes.lab.Coach import Coach
    from nodes.lab.Hand import Hand
    from nodes.lab.PourStrip import PourStrip
    from nodes.lab.RoundPanel import RoundPanel
    from nodes.lab.ScorePanel import ScorePanel
    from nodes.lab.TallyPanel import TallyPanel
    from nodes.main.Main import Main

SECONDS_A_BOT_AIMS = 0.45


@gdclass
class RoundScreen(Control):
    def _ready(self) -> None:
        self.stage: Stage = child_script(self, "Stage")
        self.header: RoundPanel = child_script(self, "RoundPanel")
        self.score: ScorePanel = child_script(self, "ScorePanel")
        self.tally: TallyPanel = child_script(self, "TallyPanel")
        self.strip: PourStrip = child_script(self, "Strip")
        self.coach: Coach = child_script(self, "Coach")
        self._rack: CatalystRack = child_script(self, "Rack")
        self._hand: Hand = child_script(self, "Hand")
        self._aim_area = child(self, "AimArea", Control)
        self._aiming = Aiming(self._pour)
        self.controls = Controls(self)
        self._hints = Hints(self)
        self._inspector = Inspector(self.stage)
        self._foresight = Foresight(self)
        self._ceremony = Ceremony(self)
        self._faces: list[VialFace] = []
        self._shown_pour: Pour | None = None
        self._last_slot = 0
        self._shown_game: LabGame | None = None
        self._hand.on_pick = self._pick
        self._hand.on_mark = self._mark
        self._hand.on_point = self._point_at_vial
        self._rack.on_move = lambda slot, to: self._act(MoveCatalyst(slot, to))
        self.strip.on_point = lambda place: self._foresight.show_past(place) if self._current else None
        self.strip.on_open = self.show_history
        self.coach.on_skip = lambda: self.shell.begin_run(fresh_seed(), {})
        on(self._aim_area.gui_input, self._use_mouse)
        on(self._aim_area.mouse_exited, self._forget_pointer)
        on(child(self, "Swap", Button).pressed, self._swap)

    def open(self, shell: Main) -> None:
        self.shell = shell
        game, played = shell.game, shell.game.state.current_round
        self._shown_game = None
        self._last_slot = 0
        self.stage.reset()
        self.stage.prompt("")
        self.stage.beaker.use_chemistry(game.chemistry)
        self.stage.beaker.show_cells(played.beaker.cells)
        self.header.present(game)
        self.score.present(played.score, played.target)
        self._hand.present([], ())
        self._aiming.restart(game.columns, game.angles)
        self._inspector.stop()
        self._foresight.forget()

    def close(self) -> None:
        self._shown_game = None

    def prepare(self) -> Script:
        """The rest of `open`, a part each frame."""
        self._foresight.show_past(None)
        yield None
        self.strip.present(self.shell.game)
        self.coach.teach(None)
        self._show_lesson()
        yield None
        self._show_run()

    def entrance(self) -> Script:
        yield 0.1
        yield from self._deal(range(len(self.shell.game.hand)))
        yield 0.2
        if any(isinstance(event, RoundStarted) for event in self.shell.events):
            yield from self._ceremony.play(self.shell.events)
        self.refresh()

    def default_focus(self) -> Control | None:
        cards = self._hand.cards
        return cards[min(self._last_slot, len(cards) - 1)] if cards else None

    def refresh(self) -> None:
        self._shown_game = self.shell.game
        self._show_lesson()
        self._show_run()
        self._aiming.restart(self.shell.game.columns, self.shell.game.angles)
        self._show_intent()

    def prompts_changed(self) -> None:
        self._hints.forget()
        self._hand.show_keys()
        self.coach.forget_prompts()
        if self._current:
            self._coach_aim()

    def settings_changed(self, name: str) -> None:
        self.controls.show_speed()

    def show_history(self, place: int | None = None) -> None:
        # Not during a pour, whose result it would give away.
        if self._current:
            self.shell.push("pours", place)

    def rehearse(self, action: Action) -> Script:
        aiming = self._aiming
        if isinstance(action, Pour):
            aiming.slot = action.slot
            self._show_intent()
            start, seconds = aiming.column, 0.0
            while seconds < SECONDS_A_BOT_AIMS:
                yield None
                seconds += self.shell.step
                done = min(seconds / SECONDS_A_BOT_AIMS, 1)
                aiming.point(start + (action.x - start) * done, action.angle * done)
            yield None
            yield from self.shell.camera.shoot("aim")
            yield 0.3
        elif isinstance(action, Swap):
            for slot in action.slots:
                aiming.marked.add(slot)
                self._show_intent()
                yield 0.15

    def play(self, action: Action, events: Sequence[object]) -> Script:
        self._shown_game = None
        self.stage.prompt("")
        self._foresight.forget()
        self._inspector.stop()
        self.coach.stand_back()
        self.controls.show_counts(self.shell.game)
        if isinstance(action, MoveCatalyst):
            self._rack.slide(action.slot, action.to)
            yield 0.15
            self._rack.cards[action.to].grab_focus()
        if isinstance(action, Pour):
            self._last_slot = action.slot
            self._hand.send_away(action.slot, 60)
        else:
            self.stage.put_down()
        if isinstance(action, Swap):
            for slot in action.slots:
                self._hand.send_away(slot, -120)
            yield 0.25
        yield None
        yield from self._ceremony.play(events)
        if self.shell.game.phase is Phase.POURING:
            yield None
            yield from self._deal([slot for event in events if isinstance(event, Drew) for slot in event.slots])

    def tick(self, delta: float) -> None:
        self.stage.tick(delta * max(self.shell.speed, 1))
        self.coach.tick(delta)
        doing = self._doing()
        self._hints.show(doing)
        self.controls.allow_history(self._current)
        self._inspector.tick(delta, explains=doing in (Doing.CHOOSING, Doing.INSPECTING))
        if self._current:
            if (pour := self._aiming.pour) != self._shown_pour:
                self._shown_pour = pour
                self._foresight.show_aim(pour)
                self._coach_aim()
            self._foresight.tick()

    def handle(self, event: InputEvent) -> bool:
        if isinstance(event, InputEventMouse):
            return False
        if self._listening and self._handle_play(event):
            return True
        if pressed(event, "cycle_speed"):
            self.controls.cycle_speed()
        elif pressed(event, "show_history"):
            self.show_history()
        elif pressed(event, "save_gif"):
            self._save_gif()
        else:
            return not self._rack.in_use and self.tally.scroll_by(event)
        return True

    def card_of(self, source: Source) -> CatalystCard | None:
        cards = self._rack.cards
        return cards[source.slot] if source.slot is not None and source.slot < len(cards) else None

    @property
    def _current(self) -> bool:
        """False from an action until the screen shows its result, and once another run has taken this one's place."""
        return self._shown_game is not None and self._shown_game is self.shell.game

    @property
    def _listening(self) -> bool:
        return self._current and not self.shell.watching

    def _doing(self) -> Doing:
        if not self._current:
            return Doing.WATCHING
        if self._inspector.cursor is not None:
            return Doing.INSPECTING
        if self._aiming.slot is not None:
            return Doing.AIMING
        if self._aiming.marking:
            return Doing.MARKING
        if self.coach.plan is not None:
            return Doing.LEARNING
        return Doing.ARRANGING if self._rack.in_use else Doing.CHOOSING

    def _handle_play(self, event: InputEvent) -> bool:
        aiming, inspector = self._aiming, self._inspector
        if inspector.cursor is not None and (pressed(event, "inspect") or pressed(event, "ui_cancel")):
            inspector.stop()
        elif pressed(event, "inspect"):
            inspector.start()
        elif inspector.handle(event) or (self._aim_area.has_focus() and aiming.handle_key(event)):
            pass
        elif (slot := self._slot_asked_for(event)) is not None:
            inspector.stop()
            self._pick(slot)
        elif pressed(event, "swap_vials"):
            self._swap()
        elif pressed(event, "mark_vial"):
            self._mark(self._hand.focused() if aiming.slot is None else aiming.slot)
        elif pressed(event, "ui_cancel") and (aiming.marking or aiming.slot is not None):
            self.refresh()
        else:
            return False
        return True

    def _slot_asked_for(self, event: InputEvent) -> int | None:
        count, held = len(self._faces), self._aiming.slot
        # A newcomer who tries to aim at once means the one vial, not the buttons beside it.
        sideways = pressed(event, "ui_left") or pressed(event, "ui_right")
        if sideways and self.coach.plan is not None and self._hand.focused() is not None:
            return 0
        for action, step in (("previous_vial", -1), ("next_vial", 1)):
            if pressed(event, action) and not self._aiming.marking:
                return min(self._last_slot, count - 1) if held is None else (held + step) % count
        return next((slot for slot in range(count) if pressed(event, f"vial_{slot + 1}")), None)

    def _save_gif(self) -> None:
        """Of the pour under way, or else the last. One from before a load is found through the history."""
        if (poured := self.shell.observer(Archivist).latest) is not None:
            save_pour_gif(self.shell, poured)
        else:
            self.show_history()

    def _act(self, action: Action) -> bool:
        if not self._listening:
            return False
        if refusal := self.shell.game.refusal(action):
            self.shell.notify(refusal)
            return False
        if acted := self.shell.act(action):
            self._shown_game = None
        return acted

    def _deal(self, fresh: Sequence[int]) -> Script:
        game = self.shell.game
        at_hand = materials_in(game.chemistry, game.state.current_round.beaker.cells)
        faces = []
        for vial in game.hand:
            faces.append(vial_face(game, vial, at_hand))
            yield 0.0
        self._faces = faces
        yield None
        self._hand.present(self._faces, fresh)
        self._hand.show_choice(None, ())
        yield None

    def _show_run(self) -> None:
        game = self.shell.game
        self.header.show_money(game.state.money)
        self._rack.present([catalyst_face(game, slot) for slot in range(len(game.state.catalysts))], game.stats.slots)
        self.controls.show_counts(game)
        self.controls.show_speed()
        self._hand.lead_up_to(child(self.coach, "Skip", Button) if game.lesson else self._way_up())

    def _way_up(self) -> Control:
        return self._rack.cards[0] if self._rack.cards else child(self, "History", Button)

    def _show_lesson(self) -> None:
        """The lessons stand where the rack would be."""
        game = self.shell.game
        self.coach.teach(None if game.lesson is None else plan_lesson(game, game.lesson))
        self._rack.set_visible(game.lesson is None)

    def _coach_aim(self) -> None:
        if self.coach.plan is not None and self._aiming.slot is None:
            self.coach.ask_to_pick(self._faces[0], self._hand.cards[0])
        else:
            self.coach.follow_aim(self._aiming.column)

    def _show_intent(self) -> None:
        aiming = self._aiming
        self._hand.show_choice(aiming.slot, aiming.marked)
        self.controls.show_swap(len(aiming.marked), aiming.marking)
        if aiming.slot is not None:
            self.stage.hold(self._faces[aiming.slot], aiming.column)
            self.stage.prompt("")
            self._aim_area.set_focus_mode(FocusMode.FOCUS_ALL)
            self._aim_area.grab_focus()
        else:
            self.stage.put_down()
            words = text("Mark vials, then Swap") if aiming.marking else text("Pick a vial")
            self.stage.prompt(words if self.coach.plan is None else "")
            self._aim_area.set_focus_mode(FocusMode.FOCUS_NONE)
        self._coach_aim()
        self._shown_pour = None
        if aiming.slot is None:
            self._foresight.show_aim(None)

    def _pick(self, slot: int) -> None:
        if self._aiming.marking:
            self._mark(slot)
        elif self._listening:
            self._aiming.slot = self._last_slot = slot
            play("select")
            self._hand.cards[slot].jump()
            self._show_intent()

    def _point_at_vial(self, slot: int | None) -> None:
        if self._current:
            self._foresight.show_partners(self._aiming.slot if slot is None else slot)

    def _mark(self, slot: int | None) -> None:
        if slot is not None and self._listening and self._may_swap():
            aiming = self._aiming
            aiming.marked ^= {slot}
            aiming.slot, aiming.marking, self._last_slot = None, bool(aiming.marked), slot
            play("mark")
            self._hand.cards[slot].jump()
            self._show_intent()

    def _swap(self) -> None:
        aiming = self._aiming
        if aiming.marked:
            self._act(Swap(tuple(aiming.marked)))
        elif self._listening and self._may_swap():
            aiming.slot, aiming.marking = None, not aiming.marking
            self._show_intent()
            self._hand.cards[0].grab_focus()

    def _may_swap(self) -> bool:
        if refusal := self.shell.game.refusal(Swap((0,))):
            self.shell.notify(refusal)
        return refusal is None

    def _pour(self) -> None:
        if (pour := self._aiming.pour) is None:
            self.stage.nudge_prompt()
            play("refusal")
        elif self._act(pour):
            self.stage.point_vial(pour.x, pour.angle)
            self.stage.tip_vial()

    def _use_mouse(self, event: InputEvent) -> None:
        if not isinstance(event, InputEventMouse):
            return
        column, row = self.stage.cell_under(event)
        if self._listening:
            slot = self._aiming.slot
            self._aiming.handle_mouse(event, column)
            if self._aiming.slot != slot:
                self._show_intent()
        if self._inspector.cursor is not None:
            self._inspector.stop()
        self._inspector.point_at(column, row)

    def _forget_pointer(self) -> None:
        if self._inspector.cursor is None:
            self._inspector.stop()
