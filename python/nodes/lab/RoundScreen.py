"""The round: shows its state and plays back each action. `intent.py` takes the player's choices."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.InputEventMouse import InputEventMouse

from nodes.lab.archivist import Archivist
from nodes.lab.ceremony import Ceremony
from nodes.lab.controls import Controls
from nodes.lab.describe import catalyst_face, vial_face
from nodes.lab.foresight import Foresight
from nodes.lab.hints import Doing, Hints
from nodes.lab.inspector import Inspector
from nodes.lab.intent import Intent
from nodes.lab.lessons import plan_lesson
from nodes.sandbox.gifs import save_pour_gif
from nodes.support.describe import materials_in
from nodes.support.engine import child, child_script
from nodes.support.faces import VialFace
from nodes.support.inputs import pressed
from nodes.support.timeline import Script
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
        self.hand: Hand = child_script(self, "Hand")
        self.controls = Controls(self)
        self._hints = Hints(self)
        self.inspector = Inspector(self.stage)
        self.foresight = Foresight(self)
        self._ceremony = Ceremony(self)
        self.faces: list[VialFace] = []
        self._intent = Intent(self)
        self._shown_game: LabGame | None = None
        self._rack.on_move = lambda slot, to: self.act(MoveCatalyst(slot, to))
        self.strip.on_point = lambda place: self.foresight.show_past(place) if self.up_to_date else None
        self.strip.on_open = self.show_history
        self.coach.on_skip = lambda: self.shell.begin_run(fresh_seed(), {})

    def open(self, shell: Main) -> None:
        self.shell = shell
        game, played = shell.game, shell.game.state.current_round
        self._shown_game = None
        self._intent.last_slot = 0
        self.stage.reset()
        self.stage.prompt("")
        self.stage.beaker.use_chemistry(game.chemistry)
        self.stage.beaker.show_cells(played.beaker.cells)
        self.header.present(game)
        self.score.present(played.score, played.target)
        self.hand.present([], ())
        self._intent.aiming.restart(game.columns, game.angles)
        self.inspector.stop()
        self.foresight.forget()

    def close(self) -> None:
        self._shown_game = None

    def prepare(self) -> Script:
        """The rest of `open`, a part each frame."""
        self.foresight.show_past(None)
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
        cards = self.hand.cards
        return cards[min(self._intent.last_slot, len(cards) - 1)] if cards else None

    def refresh(self) -> None:
        self._shown_game = self.shell.game
        self._show_lesson()
        self._show_run()
        self._intent.aiming.restart(self.shell.game.columns, self.shell.game.angles)
        self._intent.show()

    def prompts_changed(self) -> None:
        self._hints.forget()
        self.hand.show_keys()
        self.coach.forget_prompts()
        if self.up_to_date:
            self._intent.show_coaching()

    def settings_changed(self, name: str) -> None:
        self.controls.show_speed()

    def show_history(self, place: int | None = None) -> None:
        # Not during a pour, whose result it would give away.
        if self.up_to_date:
            self.shell.push("pours", place)

    def rehearse(self, action: Action) -> Script:
        return self._intent.rehearse(action)

    def play(self, action: Action, events: Sequence[object]) -> Script:
        self._shown_game = None
        self.stage.prompt("")
        self.foresight.forget()
        self.inspector.stop()
        self.coach.stand_back()
        self.controls.show_counts(self.shell.game)
        if isinstance(action, MoveCatalyst):
            self._rack.slide(action.slot, action.to)
            yield 0.15
            self._rack.cards[action.to].grab_focus()
        if isinstance(action, Pour):
            self._intent.last_slot = action.slot
            self.hand.send_away(action.slot, 60)
        else:
            self.stage.put_down()
        if isinstance(action, Swap):
            for slot in action.slots:
                self.hand.send_away(slot, -120)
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
        self.controls.allow_history(self.up_to_date)
        self.inspector.tick(delta, explains=doing in (Doing.CHOOSING, Doing.INSPECTING))
        if self.up_to_date:
            self._intent.tick()
            self.foresight.tick()

    def handle(self, event: InputEvent) -> bool:
        if isinstance(event, InputEventMouse):
            return False
        if self.listening and self._intent.handle(event):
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
    def up_to_date(self) -> bool:
        """False from an action until the screen shows its result, and once another run has taken this one's place."""
        return self._shown_game is not None and self._shown_game is self.shell.game

    @property
    def listening(self) -> bool:
        return self.up_to_date and not self.shell.watching

    def _doing(self) -> Doing:
        if not self.up_to_date:
            return Doing.WATCHING
        if self.inspector.cursor is not None:
            return Doing.INSPECTING
        if self._intent.aiming.slot is not None:
            return Doing.AIMING
        if self._intent.aiming.marking:
            return Doing.MARKING
        if self.coach.plan is not None:
            return Doing.LEARNING
        return Doing.ARRANGING if self._rack.in_use else Doing.CHOOSING

    def _save_gif(self) -> None:
        """Of the pour under way, or else the last. One from before a load is found through the history."""
        if (poured := self.shell.observer(Archivist).latest) is not None:
            save_pour_gif(self.shell, poured)
        else:
            self.show_history()

    def act(self, action: Action) -> bool:
        if not self.listening:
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
        self.faces = faces
        yield None
        self.hand.present(self.faces, fresh)
        self.hand.show_choice(None, ())
        yield None

    def _show_run(self) -> None:
        game = self.shell.game
        self.header.show_money(game.state.money)
        self._rack.present([catalyst_face(game, slot) for slot in range(len(game.state.catalysts))], game.stats.slots)
        self.controls.show_counts(game)
        self.controls.show_speed()
        self.hand.lead_up_to(child(self.coach, "Skip", Button) if game.lesson else self._way_up())

    def _way_up(self) -> Control:
        return self._rack.cards[0] if self._rack.cards else child(self, "History", Button)

    def _show_lesson(self) -> None:
        """The lessons stand where the rack would be."""
        game = self.shell.game
        self.coach.teach(None if game.lesson is None else plan_lesson(game, game.lesson))
        self._rack.set_visible(game.lesson is None)
