"""The models of data/shrine/{rules,waves,upgrades}.yaml. battle/ has those of the fighters, skills and ground."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from pour_decisions.content.schema import DataFile, Folded, Id, Model, fold_keys
from pour_decisions.shrine.battle.kernel.units import MAX_HEIGHT

MOST_ENEMIES = 20_000

Count = Annotated[int, Field(ge=0, le=1_000_000)]
Positive = Annotated[int, Field(ge=1, le=1_000_000)]
Percent = Annotated[int, Field(ge=0, le=100)]
Counts = Annotated[dict[Id, Count], BeforeValidator(fold_keys)]


class Hills(Model):
    width: int = Field(ge=2, le=64, description="Tiles from one rise or hollow to the next.")
    weight: int = Field(ge=1, le=100)


class FieldRules(Model):
    hills: tuple[Hills, ...] = Field(min_length=1, description="Layers of noise, which are added up.")
    height_shares: tuple[Positive, ...] = Field(
        min_length=MAX_HEIGHT + 1, max_length=MAX_HEIGHT + 1, description="How much of the field lies at each height."
    )
    clearing_radius: int = Field(ge=2, le=16, description="Of the level ground where the shrine starts.")
    clearing_height: int = Field(ge=1, le=MAX_HEIGHT)


class NestRules(Model):
    wake_rounds: tuple[Positive, ...] = Field(min_length=1, max_length=24, description="One for each nest.")
    distance: int = Field(ge=1, le=32, description="The least from the middle of the field.")
    spacing: int = Field(ge=1, le=64, description="The least between two nests, where there is room.")
    margin: int = Field(ge=0, le=8, description="The least from the edge.")
    no_building_radius: int = Field(ge=1, le=16)
    heirs: int = Field(ge=1, description="How many neighbours share a sealed nest's enemies.")
    seal_rounds: tuple[Positive, ...] = Field(description="Each of these rounds begins with a new seal.")


class Blueprint(Model):
    id: Id
    size: int = Field(1, ge=1, le=5, description="Tiles along each side.")
    cost: Count
    health: Positive
    replaces: tuple[Id, ...] = Field((), description="Kinds that it can be built over.")


class WorkRules(Model):
    raise_cost: Count
    lower_cost: Count
    repair_percent: Percent = Field(description="A full repair's share of the building's cost.")
    unevenness: int = Field(ge=0, le=MAX_HEIGHT, description="The most that the ground under a building may vary.")
    undo_depth: int = Field(ge=1, le=1000)


class Resource(Model):
    base: Count
    per_ten_residents: Count


class TownRules(Model):
    first_houses: Count
    houses_per_round: Count = Field(description="In each district: around the first shrine, and each sealed nest.")
    most_houses: Count = Field(description="In one district.")
    residents_per_house: Count
    radius: int = Field(ge=2, le=24, description="Of a district.")
    square_radius: int = Field(ge=0, description="Of the open ground in its middle.")
    block: int = Field(ge=2, description="Tiles from one street to the next.")
    fear_radius: Count = Field(description="Nobody settles this near a nest.")


class ArmyRules(Model):
    fall_back_percent: Percent = Field(description="What a new squad starts with.")
    squad_costs: Counts = Field(description="Spirit, by troop.")
    escort_costs: Counts


class LevelRules(Model):
    schools: int = Field(ge=1, description="How many a run can hold.")
    offered: int = Field(ge=1, le=5, description="Skills to choose from at each level.")


class Weakening(Model):
    health: int = Field(ge=1, le=100)
    attack: int = Field(ge=1, le=100)
    points: Percent


class Unlock(Model):
    round: Positive
    kind: Annotated[Literal["tool", "troop", "vial"], Folded]
    id: Id


class Rules(DataFile):
    victory_rounds: Positive
    field: FieldRules
    nests: NestRules
    buildings: tuple[Blueprint, ...] = Field(min_length=1)
    works: WorkRules
    labour: Resource
    spirit: Resource
    town: TownRules
    army: ArmyRules
    levels: LevelRules
    weakening: tuple[Weakening, ...] = Field(min_length=1, description="Percentages at each level, from level 0.")
    points: Counts = Field(description="For a hundred kills, by enemy.")
    unlocks: tuple[Unlock, ...] = Field(description="What is not listed is there from the start.")


class Wave(Model):
    enemies: Counts = Field(description="From all the nests together.")
    swarms: int = Field(ge=1, le=12, description="From each nest.")
    interval: int = Field(ge=1, le=120, description="Seconds between them.")
    strength: int = Field(100, ge=1, le=10_000, description="The enemies' health and attack, in percent.")


class Endless(Model):
    """Each round after the last listed one repeats it, with more of both."""

    count_percent: Count
    strength_percent: Count
    most_enemies: int = Field(ge=1, le=MOST_ENEMIES)


class Waves(DataFile):
    first_swarm: int = Field(ge=0, le=600, description="Seconds into the defence.")
    favour: Positive = Field(description="A nest's share of the kind that it favours, where another's is 1.")
    waves: tuple[Wave, ...] = Field(min_length=1, description="One for each round.")
    endless: Endless


Boon = Literal[
    "labour", "spirit", "building_health", "shrine_health", "troop_power", "maiden_power", "vials", "seals", "houses"
]


class Upgrade(Model):
    id: Id
    boon: Annotated[Boon, Folded]
    amount: Positive = Field(description="For each level. Health and power are in percent.")
    costs: tuple[Positive, ...] = Field(min_length=1, description="Points for each level in turn.")


class Upgrades(DataFile):
    upgrades: tuple[Upgrade, ...]
