"""Stands in for a newcomer: it aims by the free preview alone, and its hand is not quite steady."""

from pour_decisions.lab.actions import Action, Pour, Swap
from pour_decisions.lab.bots.player import Player
from pour_decisions.lab.game import LabGame

_SPOTS_LOOKED_AT = 24
_GLANCE_STRIDE = 3
_WOBBLE = 2
_PROMISING_FAMILIES = 2


class CasualBot(Player):
    def pour_or_swap(self, game: LabGame) -> Action:
        spots = self._spots_that_react(game)[:_SPOTS_LOOKED_AT] or [Pour(0, self.random.choice(game.columns))]
        forecasts = [len(game.forecast(pour)) for pour in spots]
        best = spots[forecasts.index(max(forecasts))]
        others = tuple(slot for slot in range(len(game.hand)) if slot != best.slot)
        if max(forecasts) < _PROMISING_FAMILIES and others and game.state.current_round.swaps_left:
            return Swap(others)
        x = best.x + self.random.between(-_WOBBLE, _WOBBLE)
        return Pour(best.slot, min(max(x, game.columns[0]), game.columns[-1]))

    def _spots_that_react(self, game: LabGame) -> list[Pour]:
        """Straight pours whose arc ends on something that the vial reacts with, one for each vial and target."""
        chemistry, hand = game.chemistry, game.hand
        spots: dict[tuple[str, int, int], Pour] = {}
        for x in self.random.shuffled(game.columns[::_GLANCE_STRIDE]):
            if not (hit := game.arcs(Pour(0, x))[0].hit):
                continue
            _, row, target = hit
            reactions = chemistry.reactions_of(chemistry.materials[target].id)
            partners = {name for r in reactions for name in (r.a, r.b)} - {chemistry.materials[target].id}
            for slot, vial in enumerate(hand):
                if vial.material in partners:
                    spots.setdefault((vial.material, target, row // 8), Pour(slot, x))
        return self.random.shuffled(spots.values())
