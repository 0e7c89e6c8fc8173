"""The last lines of the log for a game that is resumed, found by playing its recording again."""

from collections import deque

from nodes.circuit.narration import Line, narrate
from pour_decisions.circuit.mode import CircuitMode
from pour_decisions.core.errors import IllegalActionError, SnapshotError
from pour_decisions.storage.recording import Recording

MOST_LINES = 20


def recall(mode: CircuitMode, recording: Recording) -> list[Line]:
    """Nothing, if the recording no longer leads to the saved game: the data may have changed since."""
    lines: deque[Line] = deque(maxlen=MOST_LINES)
    try:
        game = mode.new_game(recording.seed, recording.options)
        for step in recording.steps:
            lines.extend(filter(None, (narrate(game, event) for event in game.apply(mode.parse_action(step.action)))))
    except (IllegalActionError, SnapshotError, ValueError):
        return []
    return list(lines) if recording.steps and game.hash() == recording.steps[-1].hash else []
