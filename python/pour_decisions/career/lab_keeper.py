"""The Lab's long game."""

from pour_decisions.career.discoveries import met
from pour_decisions.career.keeper import Turn
from pour_decisions.career.record import Career
from pour_decisions.content.lab_content import LabContent


class LabKeeper:
    def __init__(self, content: LabContent) -> None:
        self.content = content

    @property
    def top_stake(self) -> int:
        return len(self.content.stakes)

    def noting(self, career: Career, turn: Turn) -> Career:
        for kind, entries in met(turn.game, turn.events).items():
            career = career.finding(kind, entries, turn.run)
        return career
