"""The pours of the round in progress, as events that can be watched again. A save holds only their tallies."""

from collections.abc import Iterable

from pour_decisions.core.errors import IllegalActionError
from pour_decisions.lab.actions import Action
from pour_decisions.lab.events import Poured, RoundStarted
from pour_decisions.lab.game import LabGame


def after(pours: list[Poured], events: Iterable[object]) -> list[Poured]:
    """The round's pours once these events have happened."""
    for event in events:
        if isinstance(event, RoundStarted):
            pours = []
        elif isinstance(event, Poured):
            pours = [*pours, event]
    return pours


def recover(start: LabGame, actions: Iterable[Action], now: LabGame) -> list[Poured]:
    """Plays a run again from its start. Nothing, if the rules have changed and no longer lead to the same game."""
    pours: list[Poured] = []
    try:
        for action in actions:
            pours = after(pours, start.apply(action))
    except IllegalActionError:
        return []
    return pours if start.hash() == now.hash() else []
