"""A sensible player with one plan and no look-ahead. Its two ablations show what building and chemistry are worth."""

from collections.abc import Iterator

from pour_decisions.shrine.actions import Action, Advance, ChooseSkill, ClaimVictory, Command, StartDefence
from pour_decisions.shrine.battle.kernel.units import TICKS_PER_SECOND
from pour_decisions.shrine.bots.army import army_wishes, wanted_army
from pour_decisions.shrine.bots.castle import Castle
from pour_decisions.shrine.bots.tactics import Tactics
from pour_decisions.shrine.build_actions import SealNest, Work
from pour_decisions.shrine.content import REPAIR
from pour_decisions.shrine.game import ShrineGame
from pour_decisions.shrine.geometry import squared_distance

# For a maiden who fights from behind a wall, the best first.
_SKILLS = (
    *("war_drum", "chain_lightning", "piercing_charm", "spiked_walls", "purifying_ring", "clockwork_sentries"),
    *("funeral_pyre", "curse", "falling_stones", "second_winding", "far_sight", "giant_slayer", "honour_guard"),
    *("powder_traps", "masons_touch", "healing_prayer", "steady_aim", "binding_rope", "foxfire", "banishment"),
    *("thrift", "deep_satchel", "shattering_glass", "burning_charm", "earth_mover"),
)
_CHEMISTRY_SKILLS = ("deep_satchel", "shattering_glass", "earth_mover")
_BUILDING_SKILLS = ("clockwork_sentries", "falling_stones", "powder_traps", "thrift", "earth_mover")
_IDLE_SECONDS = 3


class GreedyBot:
    """It gives one order a second at most."""

    def __init__(self, _seed: str, *, builds: bool = True, chemistry: bool = True) -> None:
        self._builds, self._chemistry = builds, chemistry
        useless = (*(() if builds else _BUILDING_SKILLS), *(() if chemistry else _CHEMISTRY_SKILLS))
        self._ranks = {skill: rank for rank, skill in enumerate(_SKILLS) if skill not in useless}
        self._ordered_at = (0, 0)

    def decide(self, game: ShrineGame) -> Action:
        if game.state.offer:
            return ChooseSkill(min(game.state.offer, key=lambda skill: self._ranks.get(skill, len(_SKILLS))))
        if game.state.battle:
            return self._fight(game)
        return next(action for action in self._wishes(game) if game.refusal(action) is None)

    def _wishes(self, game: ShrineGame) -> Iterator[Action]:
        state = game.state
        yield ClaimVictory()
        awake = [index for index, nest in enumerate(state.nests) if nest.is_awake(state.round)]
        yield from map(SealNest, sorted(awake, key=lambda index: squared_distance(state.nests[index].tile, game.home)))
        if self._builds:
            works = Castle(game, earthworks=self._chemistry).wishes(towers=len(wanted_army(game)[0]))
            for work in works:
                if work.tiles and not game.lock("tool", work.tool):
                    yield Work(work.tool, game.quote(work.tool, work.tiles).done)
        else:
            yield Work(REPAIR, (state.shrine.tile,))
        yield from army_wishes(game, self._builds)
        yield StartDefence()

    def _fight(self, game: ShrineGame) -> Action:
        battle = game.battle
        now = (game.state.round, battle.tick)
        if now == self._ordered_at:
            return Advance(battle.tick + TICKS_PER_SECOND)
        tactics = Tactics(battle, game.home)
        for order in (tactics.throw() if self._chemistry else None, tactics.move()):
            if order and battle.refusal(order) is None:
                self._ordered_at = now
                return Command(battle.tick, order)
        return Advance(battle.tick + TICKS_PER_SECOND * (1 if tactics.pressed else _IDLE_SECONDS))
