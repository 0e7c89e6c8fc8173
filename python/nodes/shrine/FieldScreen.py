"""The Shrine in play. It follows the record from phase to phase, and draws each frame."""

from __future__ import annotations

import math
from collections.abc import Sequence
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.InputEvent import InputEvent

from nodes.shrine.ambience import Ambience
from nodes.shrine.building import BuildPhase
from nodes.shrine.commanding import FAREWELL_SECONDS, Commanding
from nodes.shrine.defending import Defence
from nodes.shrine.hints import Hint, belong_low
from nodes.shrine.hud import Hud
from nodes.shrine.land import Point
from nodes.shrine.landscape import Landscape
from nodes.shrine.live import Watched
from nodes.shrine.minimap import Minimap
from nodes.shrine.outlook import Outlook
from nodes.shrine.phase import Desk, Phase
from nodes.shrine.pointer import Pointer
from nodes.shrine.reactions import Reactions
from nodes.shrine.switchboard import Switchboard
from nodes.shrine.tags import Tags
from nodes.sound.cues import play
from nodes.support.cues import cue
from nodes.support.engine import child_script, on, spawn
from nodes.support.meter import METER
from nodes.support.timeline import Script
from pour_decisions.content.text import text
from pour_decisions.shrine.actions import Action
from pour_decisions.shrine.battle.kernel.units import TICKS_PER_SECOND
from pour_decisions.shrine.game import ShrineGame

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from nodes.shrine.FieldView import FieldView

_PANEL_SECONDS = 0.12
# A watched defence is shown this far behind the record, so that it never waits for the bot to think.
_LAG_TICKS = 3 * TICKS_PER_SECOND
_BOT_BUILD_SECONDS = 0.35


@gdclass
class FieldScreen(Control):
    BOT_PAUSE_SECONDS = 0.0

    def _ready(self) -> None:
        self.view: FieldView = child_script(self, "View")
        self.hud = Hud(self, lambda index: self._board.pick_slot(index), lambda index: self._board.pick_squad(index))
        self._board = Switchboard(self)
        self.pointer = Pointer(self.hud["Surface"], self.hud["Field"], self.view, self._board.mouse_button)
        self._tags = Tags(self.hud["Tags"], self.view)
        self._waves: Any = spawn("shrine_menus/wave_list", self.hud["WaveLines"])
        self._dismissed: set[Hint] = set()
        self._equipped = False

    def open(self, shell: Main) -> None:
        self.shell = shell
        self._coming: Future[Outlook] | None = None
        self._offered: tuple[str, ...] = ()
        self._to_post: int | None = None
        self._skipped = False
        self._panels_in = 0.0
        self._first_run = not shell.watching and not shell.player.history(shell.mode)
        if not self._equipped:
            self._equipped, chemistry = True, self._record.content.battle.chemistry
            self.view.terrain.use_chemistry(chemistry)
            self._minimap = Minimap(self, chemistry, self._look_at)
            self._ambience = Ambience(self.view, chemistry)
            self._reactions = Reactions(self, self.view, chemistry)
            # The field hides the laboratory, which would still cost a frame as much as the ground does.
            on(self.visibility_changed, lambda: shell.backdrop.set_visible(not self.is_visible()))

    def prepare(self) -> Script:
        game = self._record
        outlook = yield from self.shell.work(lambda: Outlook.of(game))
        METER.drop_frame()
        self._desk = Desk(self.shell, self.view, self.hud, self.pointer, Landscape(self.view, outlook), self._reactions)
        self._room = self.hud.fit_window(self.view.lens)
        self.view.lens.look_at(self.view.land.centre(game.home), at_once=True)
        self.pointer.put((game.home[0], game.home[1] - 4))
        self.hud.note_device()
        self._begin_phase(resumed=True)
        self._show_round()
        self.tick(0.0)

    def entrance(self) -> Script:
        self._play_music()
        yield None

    def default_focus(self) -> Control:
        return self.hud["Field"]

    def handle(self, event: InputEvent) -> bool:
        return self._board.handle(event)

    def notices_foot(self) -> float:
        column = self.hud["Top"]
        return column.get_global_position().y + column.get_size().y

    def prompts_changed(self) -> None:
        self.hud.note_device()

    def applied(self, action: object, events: Sequence[object]) -> None:
        if isinstance(self.phase, BuildPhase):
            self.phase.celebrate(action, events)

    def play(self, action: Action, events: Sequence[object]) -> Script:
        self.applied(action, events)
        if isinstance(self.phase, Defence) and isinstance(self.phase.live, Watched):
            yield from self._watch(self.phase, self.phase.live, action)
        # Skipping may outrun the picture only within a build phase.
        building = isinstance(self.phase, BuildPhase) and self._record.state.battle is None
        while self._behind and not (building and self.shell.step == math.inf):
            yield None
        if self.shell.watching and isinstance(self.phase, BuildPhase):
            yield _BOT_BUILD_SECONDS

    def leaving(self) -> None:
        self.suspend()

    def suspend(self) -> None:
        """Brings the record up to the moment, and saves it. Called before anything covers the field."""
        self.pointer.let_go()
        self.hud.quote("")
        if isinstance(self.phase, Commanding):
            self.phase.suspend()
        elif isinstance(self.phase, BuildPhase):
            self.phase.cancel()

    def pause(self) -> None:
        self.suspend()
        self.shell.pause()

    def lose_focus(self) -> None:
        self.pointer.let_go()
        if isinstance(self.phase, Commanding) and not self.phase.live.over:
            self.phase.halt(True)

    def begin_posting(self, squad: int) -> None:
        self.phase.cancel()
        self._to_post = squad

    def dismiss_hint(self) -> None:
        self._dismissed.update(filter(None, [self.hud.hint]))

    def tick(self, delta: float) -> None:
        self._follow_record()
        if self.is_visible() and not self.shell.screens.covered:
            self._board.tick()
        self._panels_in -= delta
        if self._panels_in <= 0:
            self._update_panels()
        frame, landscape = self.phase.tick(delta), self._desk.landscape
        pictures = (*landscape.pictures, self._ambience.picture(frame.passed), *frame.pictures)
        self.view.aim(delta)
        self.view.present((*pictures, self._tags.show(frame.notes, self._room)), frame.passed)
        self._minimap.frame(self.view.lens)
        if self.shell.screens.covered:
            self.hud.quote("")

    @property
    def _record(self) -> ShrineGame:
        return self.shell.game_as(ShrineGame)

    @property
    def _behind(self) -> bool:
        """Whether the record has moved on from what is drawn. A defence draws from its own live battle."""
        record, shown = self._record, self._desk.landscape.outlook.game
        if record.over or record is shown:
            return False
        if not isinstance(self.phase, Defence):
            return True
        left_it = record.state.battle is None or record.state.round != shown.state.round
        return left_it and (self._skipped or not self.shell.watching)

    def _follow_record(self) -> None:
        if self._coming is not None and self._coming.done():
            outlook, self._coming, was = self._coming.result(), None, self.phase.game
            self._desk.landscape.show(outlook)
            if isinstance(self.phase, BuildPhase) and outlook.game.phase == was.phase:
                self.phase.refresh()
            else:
                self._begin_phase(resumed=False)
            self._show_round()
        if self._coming is None and self._behind:
            game = self._record
            self._coming = self.shell.submit(lambda: Outlook.of(game))
        elif self._coming is None and not self.shell.watching and not self.shell.director.sending:
            self._attend()

    def _attend(self) -> None:
        """Once the screen and the record agree: whatever was waiting for that."""
        if self._to_post is not None:
            self._board.pick_squad(self._to_post)
            self._to_post = None
        offer = self._record.state.offer
        self.hud.button("Skills").set_pressed_no_signal(bool(offer))
        if offer != self._offered and not self.shell.director.animating and not self.shell.screens.covered:
            self._offered = offer
            if offer and not self._record.over:
                self.suspend()
                self.shell.push("shrine_skills")

    def _begin_phase(self, *, resumed: bool) -> None:
        game, shell = self._desk.landscape.outlook.game, self.shell
        self._skipped, self._to_post = False, None
        self.view.clear()
        self.view.lens.survey(False)
        self.view.lens.look_at(self.view.land.centre(game.home))
        self._reactions.clear()
        self.pointer.let_go()
        if game.state.battle is None:
            self.phase: Phase = BuildPhase(self._desk)
            # A choice that was put off is offered again.
            self._offered = ()
        elif shell.watching:
            self.phase = watching = Defence(self._desk, Watched(game.battle))
            watching.halt(False)
        else:
            self.phase = Commanding(self._desk, resumed=resumed)
        if not resumed:
            self.hud["Field"].grab_focus()
            self._play_music()
            if game.state.battle is not None:
                self.hud.announce(text("Round {round}", round=game.state.round))
                play("shrine.horn")
            elif not shell.watching:
                shell.push("shrine_report")

    def _watch(self, phase: Defence, live: Watched, action: Action) -> Script:
        live.hear(action)
        recorded = self._record.state.battle
        while not self._skipped and live.ticks_behind > (_LAG_TICKS if recorded else 0):
            self._skipped = self.shell.step == math.inf
            yield None
        if self._skipped and recorded is not None:
            phase.live = Watched(recorded)
        if recorded is None:
            yield 0.0 if self._skipped else FAREWELL_SECONDS
            self._skipped = True
        elif len(phase.battle.enemies):
            yield from self.shell.camera.shoot("shrine_defence")

    def _play_music(self) -> None:
        cue("music", track="shrine_defence" if isinstance(self.phase, Defence) else "shrine_build")

    def _show_round(self) -> None:
        game = self.phase.game
        needed = game.content.rules.victory_rounds
        self.hud.write("Round", text("Round {round}", round=game.state.round))
        self.hud.write("Goal", f"/ {needed}" if game.state.round <= needed else "")
        self._waves.present(game)
        self.hud.put_hints(low=belong_low(self._desk.landscape.outlook.attacks, game.home))
        self._panels_in = 0.0

    def _update_panels(self) -> None:
        self._panels_in = _PANEL_SECONDS
        self._room = self.hud.fit_window(self.view.lens)
        battle = self.phase.battle if isinstance(self.phase, Defence) else None
        self._minimap.draw(self.view.terrain, self._desk.landscape.landmarks, battle)
        hints = (hint for hint in (self.phase.hints() if self._first_run else ()) if hint not in self._dismissed)
        self.hud.show_hint(next(hints, None))

    def _look_at(self, point: Point) -> None:
        self.view.lens.look_at(point)
        if isinstance(self.phase, Defence):
            self.phase.following = False
