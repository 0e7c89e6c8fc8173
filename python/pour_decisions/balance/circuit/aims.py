"""The aims of data/circuit/balance.yaml. No rule reads them."""

from pydantic import Field

from pour_decisions.content.schema import DataFile, Model


class Seconds(Model):
    """What a game's length is estimated from."""

    decision: float = Field(ge=0, description="For each action of a person, pours aside.")
    pour: float = Field(ge=0, description="For a person to aim.")
    bot_action: float = Field(ge=0)
    step: float = Field(ge=0, description="To show a move of one tile.")
    battle: float = Field(ge=0, description="To show a pour and its blows.")


class Aims(DataFile):
    beats_random_percent: float = Field(ge=0, le=100, description="The least that greedy wins against random.")
    most_wins_percent: float = Field(ge=0, le=100, description="For a deck, a seat or the speculator, of two players.")
    minutes: tuple[float, float] = Field(description="With a person in every seat of a two-player game.")
    seconds: Seconds
