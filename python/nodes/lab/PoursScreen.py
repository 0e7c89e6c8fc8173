"""The history of this round's pours: watch one again, read its tally, save it as a GIF."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.InputEvent import InputEvent

from nodes.common.projector import Projector
from nodes.lab.archivist import Archivist
from nodes.lab.describe import vial_face
from nodes.lab.film import shoot_film
from nodes.sandbox.gifs import save_pour_gif
from nodes.support.cards import Pool
from nodes.support.engine import child, child_script, on
from nodes.support.inputs import pressed
from nodes.support.timeline import Script, Timeline, result_of
from pour_decisions.content.text import text
from pour_decisions.lab.events import Poured
from pour_decisions.lab.scoring import family_chips

if TYPE_CHECKING:
    from nodes.common.Stage import Stage
    from nodes.lab.PourEntry import PourEntry
    from nodes.lab.TallyPanel import TallyPanel
    from nodes.main.Main import Main

USUAL_POURS = 5


@gdclass
class PoursScreen(Control):
    def _ready(self) -> None:
        self._stage: Stage = child_script(self, "Stage")
        self._tally: TallyPanel = child_script(self, "TallyPanel")
        self._gif = child(self, "SaveGif", Button)
        self._close = child(self, "Close", Button)
        self._entries: Pool[PourEntry] = Pool(
            "lab/pour_entry", child(self, "List", Control), USUAL_POURS, self._prepare
        )
        self._timeline = Timeline()
        self._step = 0.0
        self._projector = Projector(self._stage, lambda: self._step)
        self._chosen = 0
        self._poured: Poured | None = None
        on(self._gif.pressed, self._save_gif)
        on(self._close.pressed, lambda: self._shell.pop())

    def open(self, shell: Main, place: int | None = None) -> None:
        """At the pour in that place; by default the latest."""
        self._shell, game = shell, shell.game
        played = game.state.round
        self._history = played.history if played else ()
        self._pours = shell.observer(Archivist).fetch()
        for entry, log in zip(self._entries.take(len(self._history)), self._history, strict=True):
            entry.present(game.content.chemistry, log)
        self._clear()
        self._stage.beaker.use_chemistry(game.chemistry)
        if played:
            self._stage.beaker.show_cells(played.beaker.cells)
        if self._history:
            self._choose(len(self._history) - 1 if place is None else place)
        else:
            self._tally.clear(text("This pour"), game.stats.base_mult, text("Nothing has been poured yet."))

    def close(self) -> None:
        self._clear()

    def default_focus(self) -> Control:
        return self._entries.shown[self._chosen] if self._history else self._close

    def tick(self, delta: float) -> None:
        self._step = delta * max(self._shell.speed, 1)
        self._timeline.advance(self._step)
        self._stage.tick(self._step)

    def handle(self, event: InputEvent) -> bool:
        if pressed(event, "save_gif"):
            self._save_gif()
        elif pressed(event, "show_history"):
            self._shell.pop()
        else:
            return self._tally.scroll_by(event)
        return True

    def _prepare(self, index: int, entry: PourEntry) -> None:
        entry.set_name(f"Pour{index + 1}")
        on(entry.pressed, partial(self._choose, index))

    def _clear(self) -> None:
        self._timeline.stop()
        self._stage.reset()
        self._stage.prompt("")
        self._poured = None
        self._gif.set_disabled(True)

    def _choose(self, place: int) -> None:
        self._clear()
        self._chosen = place
        for index, entry in enumerate(self._entries.shown):
            entry.set_pressed_no_signal(index == place)
        self._timeline.start(self._watch(place))

    def _watch(self, place: int) -> Script:
        shell, stage, log = self._shell, self._stage, self._history[place]
        self._tally.present(text("Pour {number}", number=place + 1), shell.game.content, log.tally)
        yield 0.1
        stage.prompt("" if self._pours.done() else text("Rewinding…"))
        poured = self._poured = (yield from result_of(self._pours))[place]
        stage.prompt("")
        if poured is None:
            stage.prompt(text("This pour cannot be replayed"))
            return
        self._gif.set_disabled(False)
        stage.beaker.show_cells(poured.plan.cells)
        stage.hold(vial_face(shell.game, log.vial), log.x)
        stage.point_vial(log.x, log.angle)
        film = yield from shell.work(lambda: shoot_film(poured))
        yield 0.3
        stage.tip_vial()
        yield from self._projector.run(film, partial(family_chips, shell.game.content))

    def _save_gif(self) -> None:
        if self._poured is not None:
            save_pour_gif(self._shell, self._poured)
