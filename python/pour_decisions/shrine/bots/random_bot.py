"""Does anything that is legal, anywhere near the shrine, except giving up or weakening the enemy."""

from pour_decisions.core.randomness import RandomStream
from pour_decisions.shrine import build_actions as build
from pour_decisions.shrine.actions import Action, Advance, ChooseSkill, ClaimVictory, Command, StartDefence
from pour_decisions.shrine.battle.kernel.units import TICKS_PER_SECOND
from pour_decisions.shrine.battle.orders import GoTo, MoveSquad, Order, Throw
from pour_decisions.shrine.content import TOOLS
from pour_decisions.shrine.game import ShrineGame
from pour_decisions.shrine.geometry import Tile, line

_REACH = 10
_ACTIONS_PER_BUILD_PHASE = 20


class RandomBot:
    def __init__(self, seed: str) -> None:
        self._stream = RandomStream(seed, "random bot")

    def decide(self, game: ShrineGame) -> Action:
        if game.state.offer:
            return ChooseSkill(self._stream.choice(game.state.offer))
        if game.can_claim_victory:
            return ClaimVictory()
        while game.refusal(action := self._order(game) if game.state.battle else self._work(game)):
            pass
        return action

    def _work(self, game: ShrineGame) -> Action:
        stream, state = self._stream, game.state
        if stream.below(2 * _ACTIONS_PER_BUILD_PHASE) == 0:
            return StartDefence()
        troop, squad = stream.choice(list(game.content.battle.troops)), stream.below(len(state.squads) + 1)
        drag = build.Work(stream.choice(TOOLS), tuple(line(self._tile(game), self._tile(game))))
        others = (
            build.HireSquad(troop),
            build.HireEscort(troop),
            build.PostSquad(squad, *self._tile(game)),
            build.SetFallBack(squad, stream.chance(50), stream.below(101)),
            build.SealNest(stream.below(len(state.nests))),
            build.Undo(),
        )
        return drag if stream.chance(40) else stream.choice(others)

    def _order(self, game: ShrineGame) -> Action:
        stream, tile = self._stream, self._tile(game)
        if stream.chance(60):
            return Advance(game.battle.tick + 2 * TICKS_PER_SECOND)
        orders: tuple[Order, ...] = (
            GoTo(*tile),
            Throw(stream.choice(list(game.content.battle.vials)), *tile),
            MoveSquad(stream.below(len(game.state.squads) + 1), *tile),
        )
        return Command(game.battle.tick, stream.choice(orders))

    def _tile(self, game: ShrineGame) -> Tile:
        x, y = game.home
        return x + self._stream.between(-_REACH, _REACH), y + self._stream.between(-_REACH, _REACH)
