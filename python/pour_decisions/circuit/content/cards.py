"""Cards, and the vocabulary that they are written in. docs/circuit-content.md explains each word."""

from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import Field, model_validator

from pour_decisions.circuit.content.elements import Element
from pour_decisions.circuit.content.rules import MAX_LEVEL, Amount
from pour_decisions.content.schema import DataFile, Folded, Id, Model

CardKind = Literal["creature", "item", "spell"]
CARD_KINDS: tuple[CardKind, ...] = ("creature", "item", "spell")

BattleWord = Literal[
    "strike", "hp", "first", "last", "twice", "pierce", "armour", "thorns", "plunder", "disarm", "regenerate",
    "escape", "explode", "grow", "pour", "seal",
]  # fmt: skip
BoardWord = Literal["rooted", "ward", "toll", "ambush", "income", "discount"]
SelfWord = Literal["gain", "draw", "dice", "free_toll", "storm"]
RivalWord = Literal["steal", "slow", "discard", "shatter"]
LandWord = Literal["damage", "attune", "neutralise", "raise", "lower", "banish", "fortify", "stones"]
Target = Literal["none", "number", "rival", "own_land", "rival_land"]

_BOARD_WORDS = get_args(BoardWord)
_FLAGS = ("first", "last", "twice", "pierce", "disarm", "regenerate", "escape", "rooted", "ward")
_PLAIN_EFFECTS = ("free_toll", "attune", "neutralise", "banish", "set_die")
_TARGETS_OF = {
    "set_die": ("number",),
    **dict.fromkeys(get_args(RivalWord), ("rival",)),
    **dict.fromkeys(get_args(LandWord), ("own_land", "rival_land")),
}


def _check_value(word: str, value: int, takes_none: bool) -> None:
    if takes_none and value:
        raise ValueError(f"'{word}' takes no value")
    if not takes_none and not value:
        raise ValueError(f"'{word}' needs a value above 0")


class Ability(Model):
    """Something that lasts while a creature stands or an item is held."""

    do: Annotated[Literal[BattleWord, BoardWord], Folded]
    value: Amount = 0
    when: Annotated[Literal["always", "invading", "defending"], Folded] = "always"
    per: Annotated[Literal["kin_land", "card_in_hand"], Folded] | None = Field(
        None, description="Multiplies the value: by its owner's lands of the creature's element, or cards in hand."
    )

    @model_validator(mode="after")
    def _sound(self) -> Self:
        _check_value(self.do, self.value, self.do in _FLAGS)
        if self.on_board and (self.per or self.when != "always"):
            raise ValueError(f"'{self.do}' acts outside battle, so it takes neither 'when' nor 'per'")
        return self

    @property
    def on_board(self) -> bool:
        return self.do in _BOARD_WORDS


class Effect(Model):
    """Something that happens once: when a spell is cast, or a creature takes a land."""

    do: Annotated[Literal[SelfWord, RivalWord, LandWord, "set_die"], Folded]
    value: Amount = 0
    per: Annotated[Literal["land"], Folded] | None = Field(None, description="Multiplies the value by lands owned.")

    @model_validator(mode="after")
    def _sound(self) -> Self:
        _check_value(self.do, self.value, self.do in _PLAIN_EFFECTS)
        return self

    def check_target(self, target: str) -> None:
        if target not in (needed := _TARGETS_OF.get(self.do, (target,))):
            raise ValueError(f"'{self.do}' needs the target {' or '.join(needed)}, not {target}")


class Card(Model):
    kind: ClassVar[CardKind]
    id: Id
    cost: Amount


class Creature(Card):
    kind = "creature"
    element: Element
    strike: Amount
    hp: int = Field(ge=1, le=1000)
    material: Id = Field(description="What it pours when it invades.")
    lands_required: int = Field(0, ge=0, le=20, description="Lands of its own element that its player must own.")
    abilities: tuple[Ability, ...] = ()
    arrival: tuple[Effect, ...] = Field((), description="When it takes a land, which is the effects' target.")

    @model_validator(mode="after")
    def _sound(self) -> Self:
        for effect in self.arrival:
            effect.check_target("own_land")
        return self

    @cached_property
    def board(self) -> dict[str, int]:
        """Its abilities outside battle, by word."""
        return {ability.do: ability.value for ability in self.abilities if ability.on_board}


class Item(Card):
    kind = "item"
    abilities: tuple[Ability, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _sound(self) -> Self:
        for ability in self.abilities:
            if ability.on_board:
                raise ValueError(f"an item lasts one battle, so it cannot have '{ability.do}'")
        return self


class Spell(Card):
    kind = "spell"
    target: Annotated[Target, Folded] = Field("none", description="A face of the die, a seat or a tile; or nothing.")
    max_level: int = Field(MAX_LEVEL, ge=1, le=MAX_LEVEL, description="The highest land that it can target.")
    effects: tuple[Effect, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _sound(self) -> Self:
        for effect in self.effects:
            effect.check_target(self.target)
        return self


class CardsFile(DataFile):
    creatures: tuple[Creature, ...] = Field(min_length=1)
    items: tuple[Item, ...]
    spells: tuple[Spell, ...] = Field(min_length=1)
