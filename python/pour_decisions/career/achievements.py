"""The achievements of data/achievements.yaml."""

from pathlib import Path

from pydantic import Field

from pour_decisions.career.feats import CAREER_MEASURES, RUN_MEASURES
from pour_decisions.career.keeper import Turn
from pour_decisions.career.record import Career
from pour_decisions.content.documents import Document, repeated_ids, unknown
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.schema import DataFile, Id, Model, by_id
from pour_decisions.content.text import text


class Achievement(Model):
    id: Id
    measure: Id
    need: int = Field(ge=1)

    @property
    def description(self) -> str:
        return text(f"achievement.{self.id}.effect", need=f"{self.need:,}")

    def progress(self, content: LabContent, career: Career) -> int | None:
        """None for one that a single run must earn."""
        measure = CAREER_MEASURES.get(self.measure)
        return measure(content, career) if measure else None

    def is_met(self, career: Career, turn: Turn) -> bool:
        so_far = self.progress(turn.game.content, career)
        return (RUN_MEASURES[self.measure](turn) if so_far is None else so_far) >= self.need


class _AchievementsFile(DataFile):
    achievements: tuple[Achievement, ...]


def read_achievements(path: Path) -> dict[str, Achievement]:
    document = Document.read(path)
    achievements = document.bind(_AchievementsFile).achievements
    for error in repeated_ids(document, "achievements", achievements):
        raise error
    measures = [*CAREER_MEASURES, *RUN_MEASURES]
    for index, achievement in enumerate(achievements):
        if achievement.measure not in measures:
            raise document.problem(unknown("measure", achievement.measure, measures), "achievements", index, "measure")
    return by_id(achievements)
