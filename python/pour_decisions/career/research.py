"""Research: the points that every run earns, and the levels that they reach. Each level opens the next bundle."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from pour_decisions.content.schema import DataFile, Model


class Points(Model):
    trials: int = Field(ge=1, description="For each trial played to its end, so that a lost run advances too.")
    bosses: int = Field(ge=0, description="For each boss beaten.")
    reactions: int = Field(ge=0, description="For each reaction discovered.")
    wins: int = Field(ge=0)


@dataclass(frozen=True)
class Standing:
    level: int
    points: int
    """Towards the next level."""
    cost: int


class Research(DataFile):
    points: Points
    costs: tuple[Annotated[int, Field(ge=1)], ...] = Field(
        min_length=1, description="Of each level. The last repeats; a level beyond the bundles is only a rank."
    )

    def worth(self, counts: Mapping[str, int]) -> dict[str, int]:
        """The points for each deed that was done."""
        return {deed: each * counts[deed] for deed, each in self.points if each and counts.get(deed)}

    def threshold(self, level: int) -> int:
        return sum(self.costs[:level]) + self.costs[-1] * max(level - len(self.costs), 0)

    def standing(self, points: int) -> Standing:
        for level, cost in enumerate(self.costs[:-1]):
            if points < cost:
                return Standing(level, points, cost)
            points -= cost
        ranks, points = divmod(points, self.costs[-1])
        return Standing(len(self.costs) - 1 + ranks, points, self.costs[-1])
