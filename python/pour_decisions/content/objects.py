"""The things that a Lab run is made of."""

from typing import Annotated, Literal

from pydantic import Field

from pour_decisions.content.effects import Effect
from pour_decisions.content.schema import Folded, Id, Model

Role = Annotated[Literal["enabler", "payoff", "bridge", "economy", "scaling", "utility"], Folded]
Rarity = Annotated[Literal["common", "uncommon", "rare", "legendary"], Folded]


class Thing(Model):
    """Its name and effect text are in the catalogue, under `KIND.ID.name` and `KIND.ID.effect`."""

    id: Id
    effects: tuple[Effect, ...] = ()


class Choice(Thing):
    archetype: Id
    pick_when: str = Field(min_length=1, description="A designer's note: when a player should want it.")


class Ware(Choice):
    """A catalyst, upgrade, vial modifier or beaker modification."""

    role: Role
    rarity: Rarity
    price: int = Field(ge=1)
    effects: tuple[Effect, ...] = Field(min_length=1)


class Modifier(Ware):
    """Its effects hold while its vial is poured."""

    group: Annotated[Literal["temperature", "purity", "enchantment"], Folded]


class Boss(Thing):
    ante: int = Field(ge=1, description="The first ante that it can guard.")
    effects: tuple[Effect, ...] = Field(min_length=1)


class StockVial(Model):
    """A material that can be had in a vial."""

    id: Id
    amount: int = Field(ge=1, le=2000)
    ante: int = Field(ge=1, description="The first ante whose packs hold it.")
    role: Role
    archetype: Id
    rarity: Rarity
    pick_when: str = Field(min_length=1)


class Pack(Model):
    id: Id
    price: int = Field(ge=1)
    weight: int = Field(ge=1)
    of: Id = Field("any", description="The stuff that its vials hold.")
    modified: bool = Field(False, description="Every vial in it has a modifier.")


class Deck(Choice):
    vials: dict[Id, Annotated[int, Field(ge=1, le=50)]] = Field(min_length=1, description="Copies of each material.")


class Unlock(Model):
    """Things that a run can be denied together, until a profile has earned them."""

    id: Id
    archetypes: tuple[Id, ...] = Field((), description="Each stands for all its catalysts.")
    vials: tuple[Id, ...] = ()
    decks: tuple[Id, ...] = ()
    beakers: tuple[Id, ...] = ()
