"""Undo in the build phase. Each step keeps only what its action changed, so the history fits in a save."""

from pour_decisions.shrine.content import ShrineContent
from pour_decisions.shrine.geometry import rewritten
from pour_decisions.shrine.site import in_order
from pour_decisions.shrine.state import Building, ShrineState, UndoStep

_KEPT_WHOLE = ("squads", "escorts", "weakening", "nests", "town")


def remember(content: ShrineContent, before: ShrineState, after: ShrineState) -> None:
    heights = tuple(
        (x, y, int(old))
        for y, (old_row, new_row) in enumerate(zip(before.heights, after.heights, strict=True))
        if old_row != new_row
        for x, (old, new) in enumerate(zip(old_row, new_row, strict=True))
        if old != new
    )
    step = UndoStep(
        labour=before.labour - after.labour,
        seals=before.seals - after.seals,
        built=_without(after.buildings, before.buildings),
        removed=_without(before.buildings, after.buildings),
        ruins=_without(before.ruins, after.ruins),
        heights=heights,
        **{name: getattr(before, name) for name in _KEPT_WHOLE if getattr(before, name) != getattr(after, name)},
    )
    after.undo = (*before.undo, step)[-content.rules.works.undo_depth :]


def take_back(state: ShrineState) -> None:
    step, state.undo = state.undo[-1], state.undo[:-1]
    state.labour += step.labour
    state.seals += step.seals
    state.buildings = in_order({*_without(state.buildings, step.built), *step.removed})
    state.ruins = in_order({*state.ruins, *step.ruins})
    state.heights = rewritten(state.heights, ((x, y, str(height)) for x, y, height in step.heights))
    for name in _KEPT_WHOLE:
        if (earlier := getattr(step, name)) is not None:
            setattr(state, name, earlier)


def _without(buildings: tuple[Building, ...], others: tuple[Building, ...]) -> tuple[Building, ...]:
    return in_order(set(buildings) - set(others))
