"""The numbers of a Lab run: data/lab.yaml."""

from typing import Annotated, Literal

from pydantic import Field

from pour_decisions.content.schema import DataFile, Folded, Id, Model
from pour_decisions.content.stats import Stats

Positive = Annotated[int, Field(ge=1)]
Target = Annotated[int, Field(ge=1, le=10**15)]
Packs = Annotated[int, Field(ge=1, le=20)]


class Ante(Model):
    target: Target
    steep_target: Target


class RoundKind(Model):
    id: Id
    target_percent: Positive
    reward: int = Field(ge=0)
    boss: bool = False


class Endless(Model):
    """Ante `n` past the last has the last one's target times `step`^n times (n + 1)^(`surge` n^2)."""

    step: float = Field(ge=1, le=100)
    surge: float = Field(gt=0, le=10)


class RarityBand(Model):
    id: Annotated[Literal["common", "uncommon", "rare"], Folded]
    weight: Positive
    ante: Positive = Field(description="The first ante whose shops sell it.")
    prices: tuple[Positive, Positive]


class Shop(Model):
    rarities: tuple[RarityBand, ...] = Field(min_length=1)
    shelf: dict[Annotated[Literal["catalyst", "modifier", "mod"], Folded], Positive] = Field(
        min_length=1, description="The weight of each kind of object."
    )
    packs: tuple[Packs, Packs] = Field(description="The fewest and most packs.")
    upgrade_price: Positive
    removals: int = Field(ge=0, description="Vials that can be removed in one shop.")
    smallest_deck: Positive


class Breakthrough(Model):
    """The special event: beating a boss with a chain this deep offers legendaries."""

    ante: Positive
    depth: Positive
    choices: Positive
    limit: int = Field(ge=0, description="Breakthroughs in one run.")


class LabRules(DataFile):
    stats: Stats
    angle_step: Positive
    margin: int = Field(ge=0, le=40, description="Columns at each side that cannot be aimed from.")
    forecast_ticks: int = Field(ge=1, le=2000, description="How much of a pour the free preview looks at.")
    largest_vial: int = Field(ge=1, le=100_000, description="No effect enlarges a vial beyond this.")
    archetypes: tuple[Id, ...] = Field(min_length=1)
    rounds: tuple[RoundKind, ...] = Field(min_length=1)
    antes: tuple[Ante, ...] = Field(min_length=1)
    endless: Endless
    shop: Shop
    breakthrough: Breakthrough
