"""The title's beaker: real pours in a throwaway run, which touches no file."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, cast

from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.common.effects import count_up
from nodes.lab.describe import vial_face
from nodes.support.engine import child, child_script, vec, xy
from nodes.support.motion import fade, punch
from nodes.support.timeline import Script, Timeline
from pour_decisions.content.loading import load_content
from pour_decisions.core.game import Mode
from pour_decisions.core.randomness import RandomStream
from pour_decisions.core.seeds import fresh_seed
from pour_decisions.lab.actions import Pour, StartRound
from pour_decisions.lab.events import Poured
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.state import Phase

if TYPE_CHECKING:
    from nodes.common.BeakerView import BeakerView
    from nodes.common.Tube import Tube
    from nodes.main.Main import Main

TICKS_A_SECOND = 80
TRIES_A_POUR = 10
CELL_PIXELS = 4
POURING_TILT = 2.1


class Demonstration:
    def __init__(self, title: Control) -> None:
        self._beaker: BeakerView = child_script(title, "Beaker")
        self._tube: Tube = child_script(title, "Tube")
        self._boast = child(title, "Boast", Label)
        self._timeline = Timeline()
        self._delta = 0.0

    def start(self, shell: Main) -> None:
        if not self._timeline.running:
            self._timeline.start(self._perform(shell))

    def tick(self, delta: float) -> None:
        self._delta = min(delta, 0.1)
        self._timeline.advance(delta)

    def _perform(self, shell: Main) -> Script:
        while True:
            game = yield from shell.work(partial(_furnished_game, shell.mode))
            self._beaker.use_chemistry(game.chemistry)
            self._beaker.show_cells(game.state.current_round.beaker.cells)
            fade(self._beaker, 0.3, 1.0, 0.5)
            while game.phase is Phase.POURING:
                yield 0.4
                poured = yield from shell.work(partial(_lively_pour, game))
                yield from self._play(game, poured)
            yield 1.2

    def _play(self, game: LabGame, poured: Poured) -> Script:
        aim, run = poured.plan.moment.pour, poured.again()
        face = vial_face(game, aim.vial)
        side = 1 if aim.x < game.columns[len(game.columns) // 2] else -1
        self._tube.present(face)
        self._tube.tilt_to(0.0)
        mouth_x, mouth_y = xy(self._tube.get_pivot_offset())
        self._tube.set_position(vec((aim.x + 0.5) * CELL_PIXELS - mouth_x, -12 - mouth_y))
        self._tube.set_visible(True)
        fade(self._tube, 0.0, 1.0)
        yield from count_up(lambda done: self._tube.tilt_to(side * POURING_TILT * done), 0.4)
        due = 0.0
        while not run.done:
            due += self._delta * TICKS_A_SECOND
            run.step(int(due) - run.ticks)
            self._beaker.show_cells(run.cells)
            self._tube.fill_to(face.fill * (1 - run.drained))
            yield None
        fade(self._tube, 1.0, 0.0)
        tally = poured.tally
        self._boast.set_text(f"{tally.chips} × {tally.mult} = {tally.score}" if tally.score else "")
        punch(self._boast, 1.3)
        fade(self._boast, 3.0, 0.0, 5.0)


def _furnished_game(mode: Mode) -> LabGame:
    seed, content = fresh_seed(), load_content()
    random = RandomStream(seed, "demonstration")
    options = {"deck": random.choice(list(content.decks)), "beaker": random.choice(list(content.beakers))}
    game = cast(LabGame, mode.new_game(seed, options))
    game.apply(StartRound())
    return game


def _lively_pour(game: LabGame) -> Poured:
    random = RandomStream(game.hash(), "demonstration")
    pours = [Pour(random.below(len(game.hand)), random.choice(game.columns)) for _ in range(TRIES_A_POUR)]
    events = game.apply(max(pours, key=lambda pour: game.try_pour(pour).score))
    return next(event for event in events if isinstance(event, Poured))
