"""The options of a new game, and the state that they make.

| Option | Value | Default |
|---|---|---|
| `seats` | 2 to 4 of `human` or a bot's name, joined by commas | `human,human` |
| `deck1` to `deck4` | A ready deck's id; `random`; or its cards, as `mole:3 cactus:2 ...` | `random` |
| `map` | A map's id | The rules' `default_map` |
| `first` | The seat that begins, from 1; or `random` | `1` |
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from pour_decisions.circuit import economy, turns
from pour_decisions.circuit.content.decks import Deck
from pour_decisions.circuit.content.loading import CUSTOM, RANDOM, CircuitContent
from pour_decisions.circuit.content.rules import MAX_SEATS, MIN_SEATS
from pour_decisions.circuit.state import BOT_NAMES, HUMAN, CircuitState, Land, Player, PricePoint
from pour_decisions.circuit.table import Table
from pour_decisions.content.documents import unknown
from pour_decisions.content.schema import fold
from pour_decisions.core.errors import SnapshotError
from pour_decisions.core.game import Options
from pour_decisions.core.randomness import RandomStream

_DECK_OPTIONS = tuple(f"deck{seat + 1}" for seat in range(MAX_SEATS))
_NAMES = ("seats", "map", "first", *_DECK_OPTIONS)


def make_options(
    seats: Sequence[tuple[str, str | Sequence[str] | Mapping[str, int]]], map_id: str, first: str = "1"
) -> dict[str, str]:
    """From each seat's controller and deck: a ready deck's id, `random`, or its cards, listed or counted."""
    decks = (deck if isinstance(deck, str) else _deck_text(deck) for _, deck in seats)
    controllers = ",".join(controller for controller, _ in seats)
    return {"seats": controllers, "map": map_id, "first": first, **dict(zip(_DECK_OPTIONS, decks, strict=False))}


def new_state(content: CircuitContent, seed: str, options: Options) -> CircuitState:
    """The first turn has begun: its card is drawn."""
    for name in options:
        if fold(name) not in _NAMES:
            raise SnapshotError(unknown("option", name, _NAMES), name)
    given = {fold(name): fold(str(value)) for name, value in options.items()}
    rules, draws = content.rules, dict[str, int]()
    controllers = _read_seats(given.get("seats", f"{HUMAN},{HUMAN}"))
    map_id = _one_of("map", given.get("map", rules.default_map), list(content.maps))
    numbers = [str(seat + 1) for seat in range(len(controllers))]
    opener = _one_of("first", given.get("first", "1"), [*numbers, RANDOM])
    first = numbers.index(RandomStream(seed, "first").choice(numbers) if opener == RANDOM else opener)
    players = []
    for seat, deck in enumerate(_read_decks(content, seed, given, len(controllers))):
        pile = tuple(RandomStream(seed, f"deck {seat}", draws).shuffled(sorted(deck.cards)))
        hand, rest = pile[: rules.opening_hand], pile[rules.opening_hand :]
        players.append(Player(controllers[seat], deck.id, rules.starting_magic, hand, rest))
    lands = {tile.id: Land(tile.element) for tile in content.maps[map_id].tiles if tile.element}
    state = CircuitState(seed, map_id, players, lands, first, first, draws=draws)
    state.price_history = (PricePoint(0, economy.prices(content, state)),)
    table = Table(content, state)
    turns.note_totals(table)
    turns.begin_turn(table)
    return state


def _deck_text(cards: Sequence[str] | Mapping[str, int]) -> str:
    return " ".join(f"{card}:{count}" for card, count in Counter(cards).items() if count)


def _read_cards(content: CircuitContent, option: str, value: str) -> Deck:
    counts = Counter[str]()
    for part in value.replace(",", " ").split():
        if not (entry := re.fullmatch(r"([^:]+)(?::([0-9]{1,4}))?", part)):
            raise SnapshotError(f"{option}: '{part[:48]}' should be a card and its copies, such as mole:3", option)
        counts[entry[1]] += int(entry[2] or 1)
    for fault in content.deck_faults(counts):
        raise SnapshotError(f"{option}: {fault.cause}", option)
    return Deck(CUSTOM, tuple(counts.elements()))


def _one_of(option: str, value: str, choices: Sequence[str]) -> str:
    if value not in choices:
        raise SnapshotError(f"{option} cannot be '{value[:48]}'; choose from {', '.join(choices)}", option)
    return value


def _read_seats(value: str) -> list[str]:
    seats = [_one_of("seats", part.strip(), (HUMAN, *BOT_NAMES)) for part in value.split(",")]
    if not MIN_SEATS <= len(seats) <= MAX_SEATS:
        raise SnapshotError(f"a game has {MIN_SEATS} to {MAX_SEATS} seats, not {len(seats)}", "seats")
    return seats


def _read_decks(content: CircuitContent, seed: str, given: dict[str, str], seats: int) -> list[Deck]:
    for option in _DECK_OPTIONS[seats:]:
        if option in given:
            raise SnapshotError(f"{option} is given, but the game has {seats} seats", option)
    values = [given.get(option, RANDOM) for option in _DECK_OPTIONS[:seats]]
    # A random deck is one that no other seat has, while there are any.
    spare = sorted(RandomStream(seed, "decks").shuffled(content.decks), key=lambda deck: deck in values) * seats
    decks = []
    for option, value in zip(_DECK_OPTIONS, values, strict=False):
        if re.search(r"[\s,:]", value):
            decks.append(_read_cards(content, option, value))
        else:
            name = _one_of(option, value, [*content.decks, RANDOM])
            decks.append(content.decks[spare.pop(0) if name == RANDOM else name])
    return decks
