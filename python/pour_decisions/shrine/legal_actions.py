"""The legal actions. Drags, tiles and ticks are countless, so those stand in by a few examples around the shrine."""

from collections.abc import Iterator

from pour_decisions.shrine import build_actions as build
from pour_decisions.shrine.actions import Action, Advance, ChooseSkill, ClaimVictory, Command, StartDefence, Surrender
from pour_decisions.shrine.battle.kernel.units import DIRECTIONS, TICKS_PER_SECOND
from pour_decisions.shrine.battle.orders import GoTo, MoveSquad, Throw
from pour_decisions.shrine.content import TOOLS, ShrineContent
from pour_decisions.shrine.site import centre_of
from pour_decisions.shrine.state import ShrineState


def legal_actions(content: ShrineContent, state: ShrineState) -> list[Action]:
    return [action for action in _candidates(content, state) if action.refusal(content, state) is None]


def _candidates(content: ShrineContent, state: ShrineState) -> Iterator[Action]:
    x, y = centre_of(content, state.shrine)
    tiles = [(x, y - 4), (x + 4, y), (x, y + 4), (x - 4, y)]
    squads = range(len(state.squads))
    yield from map(ChooseSkill, state.offer)
    if state.battle:
        now = state.battle.tick
        yield Advance(now + TICKS_PER_SECOND)
        for tile in tiles:
            yield Command(now, GoTo(*tile))
            yield from (Command(now, Throw(vial, *tile)) for vial in content.battle.vials)
            yield from (Command(now, MoveSquad(squad, *tile)) for squad in squads)
    else:
        yield from (StartDefence(), ClaimVictory(), build.Undo())
        yield from (build.Work(tool, (tile,)) for tool in TOOLS for tile in tiles)
        yield from map(build.SealNest, range(len(state.nests)))
        yield from (build.Weaken(side, level) for side in DIRECTIONS for level in range(len(content.rules.weakening)))
        yield from map(build.DismissEscort, range(len(state.escorts)))
        for troop in content.battle.troops:
            yield from (build.HireSquad(troop), build.HireEscort(troop))
            yield from (build.RefitSquad(squad, troop) for squad in squads)
        for index, squad in enumerate(state.squads):
            yield from (build.DismissSquad(index), build.SetFallBack(index, not squad.auto, squad.fall_back_percent))
            yield from (build.PostSquad(index, *tile) for tile in tiles)
    yield Surrender()
