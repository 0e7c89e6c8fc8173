"""Turns the Circuit's cards, decks and seats into what the screens show."""

from collections.abc import Mapping

from nodes.circuit_menus import looks
from nodes.circuit_menus.faces import CardFace
from nodes.support.describe import material_face
from nodes.support.faces import Glyph, Tip
from pour_decisions.circuit.content.cards import CARD_KINDS, Creature
from pour_decisions.circuit.content.descriptions import card_text
from pour_decisions.circuit.content.elements import ELEMENTS, NEUTRAL
from pour_decisions.circuit.content.loading import CircuitContent
from pour_decisions.circuit.state import HUMAN
from pour_decisions.content.text import name_of, text

_ELEMENT_ORDER = (*ELEMENTS, NEUTRAL)


def card_glyph(content: CircuitContent, card_id: str) -> Glyph:
    return Glyph(f"card/{card_id}", _sign(content, card_id).colour)


def card_face(content: CircuitContent, card_id: str) -> CardFace:
    card, sign, glyph = content.cards[card_id], _sign(content, card_id), card_glyph(content, card_id)
    name, effect = name_of("card", card_id), card_text(card)
    rows = [(looks.MAGIC, text("Costs {cost} magic", cost=card.cost))]
    if not isinstance(card, Creature):
        kind = looks.kind_name(card.kind)
        when = text("Used in a battle, by either side") if card.kind == "item" else text("Cast before you roll")
        tip = Tip(name, sign.colour, kind, effect, (*rows, (sign, when)), subject=f"card.{card_id}")
        return CardFace(name, glyph, sign, kind, card.cost, effect, tip)
    element = looks.element_name(card.element)
    kind, material = text("{element} creature", element=element), content.chemistry.material(card.material)
    if card.lands_required:
        rows.append((sign, text("{element} lands needed: {count}", element=element, count=card.lands_required)))
    rows += [
        (looks.STRENGTH, text("Strike {strike}", strike=card.strike)),
        (looks.HEALTH, text("HP {hp}", hp=card.hp)),
        (
            Glyph("ui/pour", material.colour),
            text("Invades by pouring {material}", material=name_of("material", material.id)),
        ),
    ]
    tip = Tip(name, sign.colour, kind, effect, tuple(rows), subject=f"card.{card_id}")
    needs = (sign,) * card.lands_required
    return CardFace(
        name, glyph, sign, kind, card.cost, effect, tip, (card.strike, card.hp), needs, material_face(material)
    )


def in_order(content: CircuitContent, cards: Mapping[str, object]) -> list[str]:
    """Creatures by element, then items, then spells; the cheaper first."""

    def place(card_id: str) -> tuple[int, int, int, str]:
        card = content.cards[card_id]
        element = _ELEMENT_ORDER.index(card.element) if isinstance(card, Creature) else 0
        return CARD_KINDS.index(card.kind), element, card.cost, card_id

    return sorted(cards, key=place)


def signature_cards(content: CircuitContent, cards: Mapping[str, int]) -> list[str]:
    """Those that a deck spends most on, creatures first."""
    return sorted(
        cards, key=lambda card: (card not in content.creatures, -cards[card] * content.cards[card].cost, card)
    )


def deck_glyph(content: CircuitContent, cards: Mapping[str, int]) -> Glyph:
    return card_glyph(content, signature_cards(content, cards)[0]) if cards else Glyph("ui/deck")


def deck_name(deck_id: str) -> str:
    return name_of("circuit_deck", deck_id)


def seat_name(controller: str, seat: int) -> str:
    number = seat + 1
    return text("Player {number}", number=number) if controller == HUMAN else text("Bot {number}", number=number)


def _sign(content: CircuitContent, card_id: str) -> Glyph:
    card = content.cards[card_id]
    return looks.element_glyph(card.element) if isinstance(card, Creature) else looks.kind_glyph(card.kind)
