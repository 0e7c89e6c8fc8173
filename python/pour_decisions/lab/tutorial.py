"""How a tutorial's first round differs from any other: its beaker, its target and its hand."""

from dataclasses import replace

import numpy as np

from pour_decisions.content.drawings import enlarge, paint
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.layouts import HEIGHT
from pour_decisions.content.tutorial import Lesson
from pour_decisions.core.score import Score
from pour_decisions.lab.state import Phase, Round, RunState
from pour_decisions.sand.grid import Cells


def is_teaching(state: RunState, round_index: int | None = None) -> bool:
    return state.tutorial and (state.round_index if round_index is None else round_index) == 0


def current_lesson(content: LabContent, state: RunState) -> Lesson | None:
    if not is_teaching(state) or state.phase != Phase.POURING:
        return None
    ahead = content.tutorial.lessons[len(state.current_round.history) :]
    return ahead[0] if ahead else None


def classroom(content: LabContent) -> Cells:
    drawn = content.tutorial.beaker
    materials = {symbol: names[0] for symbol, names in drawn.parts.items()}
    cells = paint(enlarge(drawn.rows, drawn.parts, content.chemistry), materials, content.chemistry)
    return np.pad(cells, ((HEIGHT - len(cells), 0), (0, 0)))


def with_lessons(content: LabContent, state: RunState, played: Round) -> Round:
    """The lessons' vials go on top of the draw pile, and no swap can get past them."""
    pile = list(played.draw_pile)
    for lesson in reversed(content.tutorial.lessons):
        # From the bottom, so that two lessons with one material get a vial each.
        places = [place for place in pile if state.deck[place].material == lesson.vial]
        pile = [*places[-1:], *(place for place in pile if place not in places[-1:])]
    return replace(played, target=Score.of(content.tutorial.target), swaps_left=0, draw_pile=tuple(pile))
