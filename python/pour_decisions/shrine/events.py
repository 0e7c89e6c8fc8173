"""What `apply` returns. The blows of a defence are in the battle's own `events` array."""

from dataclasses import dataclass

from pour_decisions.shrine.geometry import Tile
from pour_decisions.shrine.state import Report
from pour_decisions.shrine.timeline import Milestone


@dataclass(frozen=True, slots=True)
class Worked:
    tool: str
    tiles: tuple[Tile, ...]
    """Those of the drag that were done."""
    cost: int


@dataclass(frozen=True, slots=True)
class NestSealed:
    nest: int
    heirs: tuple[int, ...]
    """The nests that take its enemies."""


@dataclass(frozen=True, slots=True)
class DefenceBegan:
    round: int


@dataclass(frozen=True, slots=True)
class DefenceEnded:
    round: int
    held: bool
    report: Report


@dataclass(frozen=True, slots=True)
class RoundBegan:
    round: int
    news: tuple[Milestone, ...]
    new_residents: int


@dataclass(frozen=True, slots=True)
class SkillsOffered:
    skills: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SkillLearned:
    skill: str


@dataclass(frozen=True, slots=True)
class RunEnded:
    won: bool
    points: int


Event = Worked | NestSealed | DefenceBegan | DefenceEnded | RoundBegan | SkillsOffered | SkillLearned | RunEnded
