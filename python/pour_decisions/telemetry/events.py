"""The lines of a playtest log. Objects are named `kind.id`, and scores are text, since they have no upper limit."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from pour_decisions.content.schema import Folded, Id, Model

VERSION = 1

Count = Annotated[int, Field(ge=0, le=10**9)]


class Line(Model):
    model_config = ConfigDict(extra="ignore")

    version: int = Field(VERSION, ge=1, le=VERSION)
    event: str
    run: Count = Field(description="The run's number in the player's profile.")
    seconds: float = Field(ge=0, le=10**9, description="Of play in this sitting: menus and pauses are left out.")


class RunStart(Line):
    event: Annotated[Literal["run_start"], Folded] = "run_start"
    mode: Id
    seed: str
    options: dict[str, str]
    content_hash: str
    resumed: bool


class RoundStart(Line):
    event: Annotated[Literal["round_start"], Folded] = "round_start"
    round: Count


class PourMade(Line):
    event: Annotated[Literal["pour"], Folded] = "pour"
    round: Count
    vial: Id
    x: int
    angle: int
    reactions: tuple[Id, ...]
    depth: Count
    xmult: bool
    score: str


class RoundEnd(Line):
    event: Annotated[Literal["round_end"], Folded] = "round_end"
    round: Count
    won: bool
    score: str
    target: str


class ShopVisit(Line):
    event: Annotated[Literal["shop"], Folded] = "shop"
    round: Count
    offered: tuple[str, ...]
    viewed: tuple[str, ...] = Field(description="An entry for each time the tooltip of something on sale opened.")
    bought: tuple[str, ...]
    rerolls: Count


class RunEnd(Line):
    event: Annotated[Literal["run_end"], Folded] = "run_end"
    won: bool
    ante: Count
    cause: Id | None = Field(description="The verdict that the defeat screen gives.")
    build: tuple[str, ...]


class Answers(Line):
    event: Annotated[Literal["answers"], Folded] = "answers"
    stated_cause: Id | None = None
    how_lost: str = ""
    best_moment: str = ""
    unclear: str = ""


KINDS: dict[str, type[Line]] = {
    "run_start": RunStart,
    "round_start": RoundStart,
    "pour": PourMade,
    "round_end": RoundEnd,
    "shop": ShopVisit,
    "run_end": RunEnd,
    "answers": Answers,
}
