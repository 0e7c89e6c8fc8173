"""What each round brings."""

from dataclasses import dataclass
from typing import Literal

from pour_decisions.content.text import name_of, text
from pour_decisions.shrine.content import ShrineContent


@dataclass(frozen=True, slots=True)
class Milestone:
    round: int
    """It is there from this round's build phase."""
    kind: Literal["tool", "troop", "vial", "enemy", "seal", "nest", "victory"]
    id: str = ""
    """Of the first four kinds."""

    def announcement(self, content: ShrineContent) -> str:
        match self.kind:
            case "tool" | "troop":
                return text("Unlocked: {name}", name=name_of(self.kind, self.id))
            case "vial":
                return text("New vial: {name}", name=name_of("material", content.battle.vials[self.id].material))
            case "enemy":
                return text("New enemy: {name}", name=name_of("enemy", self.id))
            case "seal":
                return text("You have earned a seal")
            case "nest":
                return text("Another nest wakes")
            case "victory":
                return text("Victory is yours to claim")


def timeline(content: ShrineContent) -> list[Milestone]:
    """In order of round. Tools, troops and vials that are there from the start are left out."""
    rules = content.rules
    debuts: dict[str, int] = {}
    for number, wave in enumerate(content.waves.waves, 1):
        debuts = {enemy: number for enemy, count in wave.enemies.items() if count} | debuts
    milestones = [
        *(Milestone(unlock.round, unlock.kind, unlock.id) for unlock in rules.unlocks),
        *(Milestone(number, "seal") for number in rules.nests.seal_rounds),
        *(Milestone(number, "enemy", enemy) for enemy, number in debuts.items()),
        *(Milestone(number, "nest") for number in rules.nests.wake_rounds if number > 1),
        Milestone(rules.victory_rounds + 1, "victory"),
    ]
    return sorted(milestones, key=lambda milestone: milestone.round)
