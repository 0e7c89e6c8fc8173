"""Drawing and discarding vials."""

from collections.abc import Collection

from pour_decisions.lab.state import RunState


def replace_vials(state: RunState, slots: Collection[int], hand_size: int) -> tuple[int, ...]:
    """Discards the vials in `slots` and fills the hand. The others keep their places. Returns the new slots."""
    played = state.current_round
    leaving = tuple(place for slot, place in enumerate(played.hand) if slot in slots)
    places: list[int | None] = [None if slot in slots else place for slot, place in enumerate(played.hand)]
    places += [None] * (hand_size - len(places))
    wanted = hand_size - (len(played.hand) - len(leaving))
    drawn = _draw(state, wanted)
    # What was just discarded comes back only when there is nothing else.
    played.discards += leaving
    drawn += _draw(state, wanted - len(drawn))
    hand: list[int] = []
    fresh = []
    for place in places:
        if place is not None:
            hand.append(place)
        elif drawn:
            fresh.append(len(hand))
            hand.append(drawn.pop(0))
    played.hand = tuple(hand)
    return tuple(fresh)


def _draw(state: RunState, count: int) -> list[int]:
    played = state.current_round
    count = max(count, 0)
    if len(played.draw_pile) < count:
        played.draw_pile += tuple(state.stream("deck").shuffled(played.discards))
        played.discards = ()
    drawn, played.draw_pile = played.draw_pile[:count], played.draw_pile[count:]
    return list(drawn)
