"""Why a card or a land cannot be used. A reason is put into words only when it is shown."""

from pour_decisions.circuit import economy, effects
from pour_decisions.circuit.content.loading import CircuitContent
from pour_decisions.circuit.state import CircuitState, Phase
from pour_decisions.content.text import name_of, phrase, text


class Refusal:
    def __init__(self, key: str, **values: int | str) -> None:
        self.key = key
        self.values = values

    def __str__(self) -> str:
        named = {"element": name_of("element", str(self.values["element"]))} if "element" in self.values else {}
        return text(self.key, **{**self.values, **named})


NOT_NOW = Refusal(phrase("That cannot be done now"))
NO_SUCH_CARD = Refusal(phrase("There is no such card"))
NOT_YOUR_LAND = Refusal(phrase("That land is not yours"))


def too_dear(state: CircuitState, cost: int) -> Refusal | None:
    short = cost - state.decider.magic
    return Refusal(phrase("Needs {amount} more magic"), amount=short) if short > 0 else None


def card_at(cards: tuple[str, ...], slot: int) -> str:
    """Empty if there is none."""
    return cards[slot] if 0 <= slot < len(cards) else ""


def creature_refusal(content: CircuitContent, state: CircuitState, slot: int) -> Refusal | None:
    if not (card := card_at(state.player.hand, slot)):
        return NO_SUCH_CARD
    if not (creature := content.creatures.get(card)):
        return Refusal(phrase("Only a creature can take a land"))
    if (needed := creature.lands_required) and (
        owned := economy.count_lands(state, state.turn, creature.element)
    ) < needed:
        key = phrase("{element} lands needed: {needed}. You own {owned}")
        return Refusal(key, element=creature.element, needed=needed, owned=owned)
    return too_dear(state, creature.cost)


def item_refusal(content: CircuitContent, state: CircuitState, slot: int) -> Refusal | None:
    if not (card := card_at(state.decider.hand, slot)):
        return NO_SUCH_CARD
    if card not in content.items:
        return Refusal(phrase("Only an item can be used in battle"))
    return too_dear(state, content.items[card].cost)


def castable(state: CircuitState) -> tuple[str, ...]:
    """The cards that a Cast's slot counts in."""
    return state.offers if state.phase == Phase.MAGIC else state.player.hand


def spell_refusal(content: CircuitContent, state: CircuitState, slot: int) -> Refusal | None:
    if not (card := card_at(castable(state), slot)):
        return NO_SUCH_CARD
    if card in content.items:
        return Refusal(phrase("Items are used in battle"))
    if card in content.creatures:
        return Refusal(phrase("Creatures are played after moving"))
    if state.phase == Phase.TURN and state.spell_cast:
        return Refusal(phrase("Only one spell a turn"))
    if not effects.targets(content, state, content.spells[card]):
        return Refusal(phrase("This spell has no target"))
    return too_dear(state, content.spells[card].cost)


def base_refusal(content: CircuitContent, state: CircuitState, slot: int) -> Refusal | None:
    full = all(land.creature for land in state.lands.values())
    return creature_refusal(content, state, slot) or (Refusal(phrase("No land is vacant")) if full else None)


def lands_in_reach(state: CircuitState) -> list[int]:
    """Those that can be raised now: the player's lands on this turn's path, or all of them from a checkpoint."""
    anywhere = state.player.tile not in state.lands
    return [tile for tile in economy.lands_of(state, state.turn) if anywhere or tile in state.path]
