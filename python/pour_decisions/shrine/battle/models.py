"""The models of the defence's data files. Distances are in tiles, times in seconds, speeds in tiles a second."""

from typing import Annotated, Literal

from pydantic import Field, field_validator

from pour_decisions.content.schema import Colour, Folded, Id, Model
from pour_decisions.shrine.battle.kernel.units import SUMMONINGS

Tiles = Annotated[float, Field(ge=0, le=32)]
Seconds = Annotated[float, Field(ge=0, le=600)]
Period = Annotated[float, Field(ge=0.05, le=600)]
Speed = Annotated[float, Field(ge=0.2, le=8)]  # under half a tile a tick, so nobody skips a wall
Amount = Annotated[int, Field(ge=0, le=100_000)]
Health = Annotated[int, Field(ge=1, le=1_000_000)]
Percent = Annotated[int, Field(ge=0, le=1000)]
Share = Annotated[int, Field(ge=0, le=100)]

GAITS = ("walks", "breaks", "swims", "flies")
SCHOOLS = ("support", "melee", "area", "sniper", "builder")


class Enemy(Model):
    id: Id
    colour: Colour
    gait: Annotated[Literal["walks", "breaks", "swims", "flies"], Folded] = "walks"
    health: Health
    armour: Amount = Field(0, description="Taken off each blow, which still does a fifth of its damage.")
    speed: Speed
    radius: float = Field(ge=0.1, le=1.5)
    damage: Amount
    siege_percent: Percent = Field(100, description="Its damage to buildings.")
    reload: Period
    range: Tiles = Field(0, description="It shoots friends this far off, even in towers.")
    sight: Tiles = Field(1.5, description="It leaves its way for a friend this near.")
    experience: Amount
    heavy: bool = Field(False, description="It cannot be shoved or stunned.")
    boss: bool = False
    bursts: Tiles = Field(0, description="It attacks by blowing itself up, with this radius.")
    leaves: Id | None = Field(None, description="A material that it leaves where it dies.")
    breathes: Id | None = Field(None, description="A material that it lays on liquid in its way.")
    unharmed_by: tuple[Id, ...] = Field((), description="Ground materials that neither hurt nor slow it.")
    stomp_radius: Tiles = 0
    stomp_seconds: Seconds = 0
    summons: Id | None = None
    summon_count: int = Field(0, ge=0, le=200, description="How many come at each quarter of its health lost.")
    rage_percent: Percent = Field(0, description="Speed and rate of attack gained below half health.")

    @property
    def brood(self) -> int:
        """Itself and all that it will summon."""
        return 1 + (SUMMONINGS * self.summon_count if self.summons else 0)


class Troop(Model):
    id: Id
    colour: Colour
    health: Health
    armour: Amount = 0
    speed: Speed
    damage: Amount
    reload: Period
    range: Tiles
    shoots: bool = Field(False, description="It hits what flies, and height adds to its range.")
    pierces: int = Field(0, ge=0, le=20, description="Further enemies hit behind the first.")
    ignores_armour: bool = False
    picks_strongest: bool = False
    shove: float = Field(0, ge=0, le=0.9)
    sweep: Tiles = Field(0, description="It also hits all within this of its target.")
    sally: Tiles = Field(0, description="How far it leaves its post to fight.")


class Escorts(Model):
    health_percent: Percent
    damage_percent: Percent
    leash: Tiles = Field(description="One with a longer walk to the maiden is called to her side.")


class MaidenStats(Model):
    health: Health
    speed: Speed
    charm_damage: Amount
    charm_reload: Period
    charm_range: Tiles
    wand_damage: Amount
    wand_reload: Period
    wand_range: Tiles
    throw_range: Tiles
    throw_seconds: Period
    return_seconds: Period
    rest_seconds: Seconds = Field(description="Unhurt for this long, she heals.")
    rest_percent: Share = Field(description="Of her health, each second.")
    level_health_percent: Percent
    level_damage_percent: Percent
    levels: tuple[Amount, ...] = Field(max_length=128, description="The total experience for level 2, 3 and so on.")

    @field_validator("levels")
    @classmethod
    def _rising(cls, levels: tuple[int, ...]) -> tuple[int, ...]:
        if list(levels) != sorted(set(levels)):
            raise ValueError("each level should need more experience than the one before")
        return levels

    def level_at(self, experience: int) -> int:
        return 1 + sum(experience >= needed for needed in self.levels)


class Skill(Model):
    id: Id
    school: Annotated[Literal["support", "melee", "area", "sniper", "builder"], Folded]
    perks: dict[Id, Annotated[float, Field(ge=0, le=1000)]] = Field(description="Named in kernel/perks.py.")


class Vial(Model):
    id: Id
    material: Id
    charges: int = Field(ge=0, le=99, description="Throws in each defence.")
    radius: float = Field(ge=0, le=6)
    depth: int = Field(ge=1, le=255, description="Left on each tile; 64 fills one step of height.")


class Surface(Model):
    """What a material does to whoever stands in it. One that is not listed does nothing."""

    id: Id
    speed_percent: int = Field(100, ge=10, le=120)
    damage: Amount = Field(0, description="To an enemy, each second.")
    burns: bool = Field(False, description="An enemy stays alight after leaving it.")
    freezes: Seconds = Field(0, description="How long it holds an enemy that stands where it forms.")
    exposes_percent: Percent = Field(0, description="Further damage that an enemy takes in it.")
    hampers_percent: Percent = Field(0, description="Further time between the blows of an enemy in it.")
    overnight: Id | None = Field(None, description="What it has become by the next round.")


class GroundRules(Model):
    spring: Id
    spring_depth: int = Field(ge=1, le=64)
    kindling: Id = Field(description="What burning arrows and traps leave.")
    film: int = Field(ge=1, le=64, description="The depth of liquid that clings to a tile and does not flow.")
    deep: int = Field(ge=1, le=255, description="A liquid has its whole effect from this depth, and less below it.")
    reaction_percent: int = Field(ge=1, le=1000, description="Of the Lab's rates, in ground steps: ten a second.")
    lifetime_percent: Percent = Field(description="Of the Lab's lifetimes, in ground steps.")
    fuel_percent: Percent = Field(description="Ground steps that a flame gains from 100 of depth burnt.")
    blast_radius: float = Field(ge=0, le=1, description="Tiles for each cell of a reaction's `blast`.")
    blast_damage: Amount
    blast_siege_percent: Percent = Field(description="What the player's own buildings take of it.")
    burn_seconds: Seconds
    burn_damage: Amount


class FieldRules(Model):
    climb_percent: Percent = Field(description="Further time to cross a tile, for each step up.")
    range_per_height: Tiles
    tower_height: int = Field(ge=0, le=8)
    shelter_percent: Share = Field(description="What a tower keeps off of shots at its squad.")
    scramble_percent: int = Field(ge=10, le=100, description="A squad's speed over a wall, where it finds no gate.")
    walker_health_per_tile: Health = Field(description="A walker goes one tile round for this much wall.")
    breaker_health_per_tile: Health
    swim_percent: int = Field(ge=10, le=150)
    fear_percent: Percent = Field(description="Of a tile's walk, for each point of damage a second in the way.")
    crowding_percent: Share = Field(description="Of a tile's walk, for each enemy on it.")
    trap_radius: Tiles
    trap_damage: Amount
    dawn_seconds: Period = Field(description="After the last swarm, until those left begin to fade.")
    boss_dawn_seconds: Period = Field(
        description="The same after a boss comes out, who should be fought, not outlasted."
    )
    fade_seconds: Period
