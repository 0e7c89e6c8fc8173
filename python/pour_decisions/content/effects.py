"""The vocabulary that every catalyst, boss, upgrade, stake, modifier and deck is written in.

An effect is a trigger (`on`), a condition (`if`) and a deed (`do`). docs/content.md has examples.
"""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from pour_decisions.content.chemistry import Phase
from pour_decisions.content.documents import unknown
from pour_decisions.content.measures import Condition, MeasureField, Scope
from pour_decisions.content.schema import Folded, Id, Model, fold, fold_keys
from pour_decisions.content.stats import Stats

STUFF_GROUPS = ("solid", "powder", "liquid", "gas", "loose", "element", "any")

RunMoment = Annotated[
    Literal["round_start", "swap", "scored", "round_end", "buy", "sell", "reroll", "skip", "remove"], Folded
]
TRIGGER_SCOPES = {"pour": Scope.AIM, "settle": Scope.RESULT, "score": Scope.RESULT, "scored": Scope.RESULT}


class Passive(Model):
    """Holds for as long as its object does."""

    @property
    def on(self) -> str:
        return "always"


class Conditional(Model):
    when: Condition = Field((), alias="if")
    once: bool = Field(False, description="At most once a round.")


class Scaled(Conditional):
    """Its amount is `base` + `value` x the count, where the count is `per` / `every`, or 1."""

    value: float = Field(1, ge=-1e6, le=1e6)
    base: float = Field(0, ge=0, le=1e6)
    per: MeasureField | None = None
    every: int = Field(1, ge=1)
    most: float | None = Field(None, description="The largest amount that it can give.")


class StatChange(Passive):
    do: Literal["stat"]
    stat: Id
    add: int = 0
    percent: int = Field(100, ge=0)

    @model_validator(mode="after")
    def _known_stat(self) -> Self:
        if self.stat not in Stats.model_fields:
            raise ValueError(unknown("stat", self.stat, Stats.model_fields))
        return self


class Mute(Passive):
    """The catalyst in a slot does nothing."""

    do: Literal["mute"]
    slot: int = Field(ge=0)


class CountsAs(Passive):
    """Conditions about the family `also` are met by `family` too."""

    do: Literal["counts_as"]
    family: Id
    also: Id


class Copy(Passive):
    """Repeats the scoring effects of the next catalyst."""

    do: Literal["copy"]


class Rewrite(Passive):
    """Changes the chemistry that the stepper's tables are built from."""


class NewReaction(Rewrite):
    """Replaces whatever `a` and `b` did before."""

    do: Literal["reaction"]
    family: Id
    a: Id
    b: Id
    a_becomes: Id
    b_becomes: Id
    period: int = Field(ge=1, le=250)
    blast: int = Field(0, ge=0, le=16)


class MaterialChange(Rewrite):
    do: Literal["material"]
    material: Id
    phase: Phase | None = None
    density: int | None = Field(None, ge=0, le=30_000)
    lifetime: int | None = Field(None, ge=0, le=250)
    decays_to: Id | None = None
    blasts_to: Id | None = None
    sticky: bool | None = None
    recycles: bool | None = None


class ActsAs(Rewrite):
    """`material` gains the reactions of `like`, with every partner that it has no reaction with."""

    do: Literal["acts_as"]
    material: Id
    like: Id


class Tune(Rewrite):
    """Changes every reaction of `family` that `material` takes part in; either may be left out."""

    do: Literal["tune"]
    family: Id | None = None
    material: Id | None = None
    inert: bool = Field(False, description="They no longer happen.")
    period_percent: int = Field(100, ge=1)
    blast: int | None = Field(None, ge=0, le=16)
    wider_blast: int = Field(0, ge=0)
    emits: Id | None = None
    unspent: bool = Field(False, description="`material` survives them.")
    product: Id | None = Field(None, description="Where they made this, they make `instead`.")
    instead: Id | None = None


class PhysicsChange(Rewrite):
    do: Literal["physics"]
    lid: bool | None = None
    drain: bool | None = None
    max_ticks: int | None = Field(None, ge=1, le=2000)


class Alter(Conditional):
    """Changes the stream that leaves the vial."""

    do: Literal["alter"]
    on: Literal["pour"] = "pour"
    material: Id | None = None
    percent: int = Field(100, ge=1, le=1000)
    drift: int = Field(0, ge=-60, le=60, description="Degrees added to the angle.")


class ExtraStream(Conditional):
    """One more stream, beside the vial's or once it has settled."""

    do: Literal["stream"]
    on: Annotated[Literal["pour", "settle"], Folded] = "pour"
    material: Id | None = Field(None, description="By default, the vial's.")
    from_hand: bool = Field(False, description="Pours the first other vial in the hand, without spending it.")
    percent: int = Field(100, ge=1, le=1000, description="Of the vial's amount.")
    mirrored: bool = False
    delay: int = Field(0, ge=0, le=250)


class Edit(Conditional):
    """Changes cells directly. After `settle`, the pour goes on and what follows scores. lab/edits.py has each."""

    do: Literal[
        "transmute",
        "layer",
        "scatter",
        "coat",
        "drill",
        "restore",
        "hoist",
        "jolt",
        "rain",
        "strike",
        "leak",
        "shelf",
    ]
    on: Annotated[Literal["round_start", "pour", "settle"], Folded]
    of: Id = Field("any", description="The stuff that it works on.")
    material: Id | None = Field(None, description="What it puts there.")
    amount: int = Field(1, ge=1, le=4000, description="Cells, rows or columns, as the deed counts.")
    region: Annotated[Literal["all", "surface", "low"], Folded] = "all"

    @model_validator(mode="after")
    def _has_what_it_needs(self) -> Self:
        if self.material is None and self.do not in ("drill", "restore", "hoist", "jolt", "leak"):
            raise ValueError(f"'{self.do}' needs a material")
        if (self.do == "drill" and self.on == "round_start") or (self.do == "rain" and self.on != "settle"):
            raise ValueError(f"'{self.do}' cannot happen on {self.on}")
        return self


class Flip(Conditional):
    """Gravity points up until everything rests, and then down again."""

    do: Literal["flip"]
    on: Literal["settle"] = "settle"
    spills: bool = Field(False, description="What reaches the mouth is lost; otherwise it gathers there.")


class Bonus(Scaled):
    """With `per`, an xmult starts from 1."""

    do: Literal["chips", "mult", "xmult"]
    on: Literal["score"] = "score"


class Weigh(Conditional):
    """Scales the chips of `family`, or of every family."""

    do: Literal["weigh"]
    on: Literal["score"] = "score"
    family: Id | None = None
    repeats_only: bool = Field(False, description="Only families that already happened this round.")
    percent: int = Field(ge=0, le=10_000)


class Change(Scaled):
    """Changes the run. lab/triggers.py has each."""

    do: Literal["money", "grow", "reset", "expire", "pours", "swaps", "discard", "refill", "enlarge", "duplicate"]
    on: RunMoment

    @model_validator(mode="after")
    def _has_what_it_needs(self) -> Self:
        if self.do in ("discard", "refill", "enlarge", "duplicate") and self.on != "scored":
            raise ValueError(f"'{self.do}' can only happen on scored")
        return self


def _fold_deed(data: Any) -> Any:
    data = fold_keys(data)
    return {**data, "do": fold(data["do"])} if isinstance(data, dict) and "do" in data else data


Effect = Annotated[
    StatChange
    | Mute
    | CountsAs
    | Copy
    | NewReaction
    | MaterialChange
    | ActsAs
    | Tune
    | PhysicsChange
    | Alter
    | ExtraStream
    | Edit
    | Flip
    | Bonus
    | Weigh
    | Change,
    Field(discriminator="do"),
    BeforeValidator(_fold_deed),
]


def changes_the_beaker(effect: Effect) -> bool:
    return isinstance(effect, Rewrite | Alter | ExtraStream | Edit | Flip)
