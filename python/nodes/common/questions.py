"""What the `confirm` overlay asks."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pour_decisions.lab.game import LabGame


@dataclass(frozen=True)
class Question:
    heading: str
    consequences: str
    verb: str
    proceed: Callable[[], None]
    at_stake: LabGame | None = None
    """A Lab run is summarised under the question."""
    is_loss: bool = True
