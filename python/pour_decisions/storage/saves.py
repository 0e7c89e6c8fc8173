"""The save of a run: its state, and its recording so far."""

import re
from pathlib import Path
from typing import Any, ClassVar

from pydantic import Field

from pour_decisions.core.errors import SnapshotError
from pour_decisions.core.game import Mode
from pour_decisions.storage.recording import RecordingFormat, Step, parsed_actions
from pour_decisions.storage.run import Run


class _SaveFile(RecordingFormat):
    FORMAT: ClassVar[str] = "save"
    VERSION: ClassVar[int] = 1

    run_number: int = Field(ge=0)
    state: dict[str, Any]


def save_text(run: Run) -> str:
    return run.recording.to_text(_SaveFile.header(), run_number=run.number, state=run.game.snapshot())


def read_save(path: Path, mode: Mode) -> Run:
    """Restores the state and replays nothing, so a save outlives a retuning of the content."""
    save, document = _SaveFile.read(path)
    if save.mode != mode.name:
        raise document.problem(f"this is a save of the mode '{save.mode}', not '{mode.name}'", "mode")
    if not re.fullmatch("[0-9]{1,9}", save.options.get("stake", "0")):
        raise document.problem("stake: should be a whole number", "options", "stake")
    recording = save.recording(document)
    # Achievements and the screens read the actions, so each is checked, and spelt as the game spells it.
    for index, action in enumerate(parsed_actions(recording, mode, document)):
        if (spelt := str(action)) != recording.steps[index].action:
            recording.steps[index] = Step(spelt, recording.steps[index].hash)
    try:
        return Run(mode, mode.restore(save.state), recording, save.run_number)
    except SnapshotError as error:
        raise document.problem(error.cause, "state", *error.location) from error
