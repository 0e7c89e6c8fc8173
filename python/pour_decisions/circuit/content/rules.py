"""The numbers of data/circuit/rules.yaml."""

from typing import Annotated

from pydantic import Field

from pour_decisions.content.schema import DataFile, Id, Model
from pour_decisions.sand.pour import MAX_ANGLE

MAX_LEVEL = 5
MIN_SEATS, MAX_SEATS = 2, 4

Amount = Annotated[int, Field(ge=0, le=1_000_000)]
Positive = Annotated[int, Field(ge=1, le=1_000_000)]
ByLevel = Annotated[tuple[Amount, ...], Field(min_length=MAX_LEVEL, max_length=MAX_LEVEL)]
ByChain = Annotated[tuple[Amount, ...], Field(min_length=1)]


class DeckRules(Model):
    size: int = Field(ge=1, le=200)
    copies: Positive = Field(description="The most of one card.")


class PayRules(Model):
    checkpoint: Amount = Field(description="For each checkpoint but the start, once a lap.")
    lap: Amount = Field(description="For coming back to the start by way of every checkpoint.")
    lap_growth: Amount = Field(description="Added for each earlier lap.")
    lap_per_land: Amount


class LandRules(Model):
    tolls: ByLevel
    toll_chain_percent: ByChain = Field(description="For 1, 2, ... lands of one element. The last holds for more.")
    values: ByLevel = Field(description="Raising a level costs the difference.")
    value_chain_percent: ByChain
    hp_per_level: Amount = Field(description="For a creature on its own element.")


class StoneRules(Model):
    base: Amount
    per_creature: Amount
    per_level: Amount
    opposed_percent: Amount = Field(description="What opposed creatures take off, as a share of what they would add.")
    floor: Positive


class TileRules(Model):
    offers: int = Field(ge=1, le=5, description="Cards shown on a card_buy or magic tile.")
    buy_percent: Amount = Field(description="Of a card's cost, rounded up.")


class PourRules(Model):
    amount: int = Field(ge=1, le=1000, description="Cells.")
    width: int = Field(ge=1, le=9)
    margin: int = Field(ge=0, le=8, description="Columns at either side that cannot be aimed from.")
    max_angle: int = Field(ge=0, le=MAX_ANGLE)
    angle_step: Positive
    max_ticks: int = Field(ge=1, le=2000)
    per_doubling: Amount = Field(description="Strike for each doubling of the cells that reacted, family by family.")
    per_link: Amount = Field(description="Strike for each step of the longest chain after its first.")
    cap: Amount


class Rules(DataFile):
    default_map: Id
    starting_magic: Amount
    restart_magic: Amount
    goal: Positive = Field(description="The total magic that wins at a checkpoint.")
    max_rounds: int = Field(ge=1, le=1000)
    die_sides: int = Field(ge=1, le=20)
    opening_hand: int = Field(ge=0, le=10)
    hand_limit: int = Field(ge=1, le=10, description="A player discards down to it at the end of their turn.")
    deck: DeckRules
    pay: PayRules
    lands: LandRules
    stones: StoneRules
    tiles: TileRules
    pour: PourRules
