"""The first round of a first run: data/tutorial.yaml."""

from pydantic import Field

from pour_decisions.content.layouts import WIDTH, Drawn
from pour_decisions.content.schema import DataFile, Id, Model


class Lesson(Model):
    id: Id
    vial: Id = Field(description="The only vial in hand. The first deck must hold it.")
    x: int = Field(ge=0, lt=WIDTH, description="The column that the player is shown; any other is allowed.")


class Tutorial(DataFile):
    seed: str = Field(min_length=1)
    target: int = Field(ge=1, description="Only the last lesson should reach it.")
    lessons: tuple[Lesson, ...] = Field(min_length=1)
    beaker: Drawn = Field(description="The whole width of the beaker, from the floor up.")
