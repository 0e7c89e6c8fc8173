"""The greedy bot's troops: as many squads as spirit allows, each in a tower, and escorts with the rest."""

from collections.abc import Iterator

from pour_decisions.shrine.actions import Action
from pour_decisions.shrine.build_actions import DismissEscort, HireEscort, HireSquad, PostSquad, RefitSquad
from pour_decisions.shrine.content import TOWER
from pour_decisions.shrine.game import ShrineGame

_STAPLE = "bow"
_SQUADS = ("bow", "bow", "matchlock", "matchlock", "bow", "bow")
_ESCORTS = ("bow", "bow", "bow", "matchlock") * 4


def wanted_army(game: ShrineGame, builds: bool = True) -> tuple[list[str], list[str]]:
    """Squads and escorts. It only grows as the cap does, so a squad is never dismissed."""
    costs = game.content.rules.army
    count = min(game.spirit_cap // costs.squad_costs[_STAPLE], len(_SQUADS)) if builds else 0
    squads, left = [], game.spirit_cap - count * costs.squad_costs[_STAPLE]
    for troop in _SQUADS[:count]:
        extra = costs.squad_costs[troop] - costs.squad_costs[_STAPLE]
        better = extra <= left and not game.lock("troop", troop)
        squads.append(troop if better else _STAPLE)
        left -= extra if better else 0
    escorts = []
    for troop in _ESCORTS:
        if costs.escort_costs[troop] <= left and not game.lock("troop", troop):
            escorts.append(troop)
            left -= costs.escort_costs[troop]
    return squads, escorts


def army_wishes(game: ShrineGame, builds: bool = True) -> Iterator[Action]:
    """What frees spirit comes before what needs it."""
    state = game.state
    squads, escorts = wanted_army(game, builds)
    if list(state.escorts) != escorts[: len(state.escorts)]:
        yield DismissEscort(len(state.escorts) - 1)
    for index, (squad, troop) in enumerate(zip(state.squads, squads, strict=False)):
        if squad.troop != troop:
            yield RefitSquad(index, troop)
    yield from map(HireSquad, squads[len(state.squads) :][:1])
    yield from map(HireEscort, escorts[len(state.escorts) :][:1])
    towers = [building.tile for building in state.buildings if building.kind == TOWER]
    for index, squad in enumerate(state.squads):
        if squad.tile not in towers:
            yield from (PostSquad(index, *tower) for tower in towers)
