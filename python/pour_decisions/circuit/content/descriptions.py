"""Names and effect texts in the player's language, filled with the numbers of data/.

`name_of` from `content.text` takes the kinds `card`, `element`, `tile`, `map`, `circuit_deck` and `circuit_bot`.
"""

from pour_decisions.circuit.content.cards import Ability, Card, Creature, Effect, Item, Spell
from pour_decisions.circuit.content.rules import Rules
from pour_decisions.content.text import text


def placeholders(card: Card) -> dict[str, int]:
    """Each value under its word, such as `{strike}`; and a spell's `{max_level}`."""
    parts: list[Ability | Effect] = [*card.abilities] if isinstance(card, Creature | Item) else []
    parts += card.arrival if isinstance(card, Creature) else card.effects if isinstance(card, Spell) else ()
    limits = {"max_level": card.max_level} if isinstance(card, Spell) else {}
    return {**{part.do: part.value for part in parts}, **limits}


def card_text(card: Card) -> str:
    return text(f"card.{card.id}.effect", **placeholders(card))


def tile_text(rules: Rules, kind: str) -> str:
    """What a kind of tile does."""
    return text(f"tile.{kind}.effect", offers=rules.tiles.offers, percent=rules.tiles.buy_percent, goal=rules.goal)


def deck_text(deck_id: str) -> str:
    """A ready deck's plan."""
    return text(f"circuit_deck.{deck_id}.effect")


def map_text(map_id: str) -> str:
    return text(f"map.{map_id}.effect")
