"""What the `confirm` overlay asks."""

from collections.abc import Callable
from dataclasses import dataclass

from pour_decisions.content.text import text
from pour_decisions.lab.game import LabGame


@dataclass(frozen=True)
class Question:
    heading: str
    consequences: str
    verb: str
    proceed: Callable[[], None]
    at_stake: LabGame | None = None
    is_loss: bool = True


def replacing(saved: LabGame, proceed: Callable[[], None]) -> Question:
    consequences = text("It cannot be continued afterwards. Its replay and its research are kept.")
    return Question(text("Replace your run in progress?"), consequences, text("Replace it"), proceed, saved)
