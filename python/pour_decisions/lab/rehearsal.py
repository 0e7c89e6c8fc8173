"""Plays a past round again under other rules: without its boss, or with a catalyst that is on sale."""

from collections.abc import Sequence

from pour_decisions.content.lab_content import LabContent
from pour_decisions.lab import rounds
from pour_decisions.lab.grid_text import Grid
from pour_decisions.lab.state import Phase, PourLog, RunState, Vial


def reopen(content: LabContent, state: RunState, layout: Grid) -> RunState:
    """A copy of `state` at the start of a round in this furnished beaker."""
    twin = state.copy()
    twin.phase = Phase.POURING
    rounds.open_round(content, twin, layout)
    return twin


def repeat_pours(content: LabContent, state: RunState, history: Sequence[PourLog]) -> None:
    """Makes the same pours from the same hands. The round does not end, whatever they score."""
    for log in history:
        deal_again(state, log)
        rounds.score_pour(content, state, log.slot, log.x, log.angle)


def deal_again(state: RunState, log: PourLog) -> None:
    """The hand and the swaps as they were just before that pour."""
    played = state.current_round
    played.swaps_left = max(played.swaps_left - (log.swaps_used - played.swaps_used), 0)
    played.swaps_used = log.swaps_used
    played.pours_left = max(played.pours_left, 1)
    played.hand = tuple(_place_of(state, vial) for vial in log.hand)


def _place_of(state: RunState, vial: Vial) -> int:
    """A vial that has since been changed or removed is lent to the deck."""
    for place, held in enumerate(state.deck):
        if held.material == vial.material and held == vial:
            return place
    state.deck += (vial,)
    return len(state.deck) - 1
