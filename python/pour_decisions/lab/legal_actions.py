"""Lists every action that is allowed."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, permutations

from pour_decisions.content.lab_content import LabContent
from pour_decisions.lab import actions
from pour_decisions.lab.actions import Action, Pour
from pour_decisions.lab.state import Phase, RunState


def legal_actions(content: LabContent, state: RunState) -> list[Action]:
    allowed = [action for action in _all_but_pours(state) if action.refusal(content, state) is None]
    if state.phase != Phase.POURING:
        return allowed
    hand = len(state.current_round.hand)
    return [*_pours(hand, actions.aim_columns(content), actions.aim_angles(content, state)), *allowed]


@lru_cache(maxsize=8)
def _pours(hand: int, columns: range, angles: range) -> tuple[Pour, ...]:
    """There are thousands, and they are the same on most turns."""
    return tuple(Pour(slot, x, angle) for slot in range(hand) for x in columns for angle in angles)


def _all_but_pours(state: RunState) -> Iterator[Action]:
    yield from (actions.StartRound(), actions.Collect(), actions.GoEndless(), actions.Retire())
    if state.phase == Phase.POURING:
        hand = range(len(state.current_round.hand))
        yield from (actions.Swap(slots) for size in hand for slots in combinations(hand, size + 1))
    if state.shop:
        deck = range(len(state.deck))
        for slot, offer in enumerate(state.shop.offers):
            yield from (actions.Buy(slot, vial) for vial in (deck if offer.kind == "modifier" else [None]))
        yield from map(actions.RemoveVial, deck)
        yield from (actions.Reroll(), actions.LeaveShop())
    if state.pack:
        yield from map(actions.Pick, range(len(state.pack.vials or state.pack.catalysts)))
        yield actions.SkipPack()
    slots = range(len(state.catalysts))
    yield from map(actions.Sell, slots)
    yield from (actions.MoveCatalyst(*pair) for pair in permutations(slots, 2))
