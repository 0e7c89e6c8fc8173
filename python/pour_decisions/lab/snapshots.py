"""Turns a run's state into plain data and back, refusing a state that could not be played."""

from collections.abc import Iterator

from pour_decisions.content.documents import Location, unknown
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.states import plain_state, read_state
from pour_decisions.core.errors import SnapshotError
from pour_decisions.core.game import Snapshot
from pour_decisions.lab.state import Phase, RunState, Vial


def to_snapshot(state: RunState) -> Snapshot:
    return plain_state(state, exclude_none=True)


def from_snapshot(content: LabContent, snapshot: Snapshot) -> RunState:
    state = read_state(RunState, snapshot, content.chemistry)
    known = {"material": content.chemistry.material_index, "family": content.chemistry.family_index}
    for kind, name, location in _names(state):
        names = content.beakers if kind == "beaker" else known.get(kind) or content.collection(kind)
        if name not in names:
            raise SnapshotError(unknown(kind, name, names), *location)
    for contradiction in _contradictions(content, state):
        raise contradiction
    return state


def _vial_names(vial: Vial, *location: str | int) -> Iterator[tuple[str, str, Location]]:
    yield "material", vial.material, location
    if vial.modifier:
        yield "modifier", vial.modifier, location


def _names(state: RunState) -> Iterator[tuple[str, str, Location]]:
    """Everything that refers to the content: its kind, its id and where it stands."""
    yield "deck", state.deck_id, ("deck_id",)
    yield "beaker", state.beaker_id, ("beaker_id",)
    lists: list[tuple[str, Location, list[str]]] = [
        ("catalyst", ("catalysts",), [catalyst.id for catalyst in state.catalysts]),
        ("upgrade", ("upgrades",), list(state.upgrades)),
        ("mod", ("mods",), list(state.mods)),
        ("unlock", ("locked",), list(state.locked)),
        ("boss", ("bosses",), list(state.bosses)),
    ]
    for index, vial in enumerate(state.deck):
        yield from _vial_names(vial, "deck", index)
    for index, offer in enumerate(state.shop.offers if state.shop else ()):
        yield offer.kind, offer.id, ("shop", "offers", index)
    if state.pack:
        lists.append(("catalyst", ("pack", "catalysts"), list(state.pack.catalysts)))
        for index, vial in enumerate(state.pack.vials):
            yield from _vial_names(vial, "pack", "vials", index)
    if state.round:
        lists.append(("catalyst", ("round", "opening_catalysts"), [c.id for c in state.round.opening_catalysts]))
        for index, log in enumerate(state.round.history):
            lists.append(("family", ("round", "history", index, "families"), list(log.families)))
            for slot, vial in enumerate(log.hand):
                yield from _vial_names(vial, "round", "history", index, "hand", slot)
    for kind, location, names in lists:
        yield from ((kind, name, (*location, index)) for index, name in enumerate(names))


def _contradictions(content: LabContent, state: RunState) -> Iterator[SnapshotError]:
    phase, played = state.phase, state.round
    if state.stake > len(content.stakes):
        yield SnapshotError(f"the highest stake is {len(content.stakes)}", "stake")
    if not state.deck:
        yield SnapshotError("the deck is empty", "deck")
    if any(vial.material == "air" for vial in (*state.deck, *(state.pack.vials if state.pack else ()))):
        yield SnapshotError("a vial cannot hold air", "deck")
    needs = {"round": phase != Phase.PREVIEW, "shop": phase in (Phase.SHOP, Phase.PACK), "pack": phase == Phase.PACK}
    for key, needed in needs.items():
        if needed and getattr(state, key) is None:
            yield SnapshotError(f"the phase '{phase}' needs the key '{key}'", "phase")
    if played and not played.target:
        yield SnapshotError("the target must be above zero", "round", "target")
    if played and phase in (Phase.POURING, Phase.DEFEAT):
        if sorted((*played.hand, *played.draw_pile, *played.discards)) != list(range(len(state.deck))):
            yield SnapshotError("the hand and piles must hold each vial of the deck once", "round", "hand")
        if phase == Phase.POURING and not (played.hand and played.pours_left):
            yield SnapshotError("a round in play needs a vial in hand and a pour left", "round", "pours_left")
    for index, log in enumerate(played.history if played else ()):
        if log.slot >= len(log.hand):
            yield SnapshotError("this pour's slot is not in its hand", "round", "history", index, "slot")
