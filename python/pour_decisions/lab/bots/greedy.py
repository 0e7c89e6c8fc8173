"""The best immediate pour, and sensible shopping."""

from dataclasses import replace

from pour_decisions.lab.actions import Action, Collect, Retire, StartRound, Swap
from pour_decisions.lab.bots import shopper
from pour_decisions.lab.bots.aiming import Trial, refine, sweep
from pour_decisions.lab.bots.appraisal import Appraiser
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.state import Phase, Round, Vial

_ROUNDS_REMEMBERED = 4
_VIALS_REFINED = 2


class GreedyBot:
    def __init__(self, seed: str) -> None:
        """It needs no randomness, so it ignores the seed."""
        self._recent: list[Round] = []
        self._appraiser: Appraiser | None = None
        self._sweeps: dict[Vial, Trial] = {}

    def decide(self, game: LabGame) -> Action:
        match game.phase:
            case Phase.POURING:
                return self._pour_or_swap(game)
            case Phase.SHOP:
                return shopper.shop(game, self._appraiser_for(game))
            case Phase.PACK:
                return shopper.choose_from_pack(game, self._appraiser_for(game))
            case Phase.PREVIEW:
                self._appraiser = None
                return StartRound()
            case Phase.CASH_OUT:
                return Collect()
            case _:
                return Retire()

    def _appraiser_for(self, game: LabGame) -> Appraiser:
        if self._appraiser is None:
            self._recent = [*self._recent, game.state.current_round][-_ROUNDS_REMEMBERED:]
            self._appraiser = Appraiser(game.content, self._recent)
        return self._appraiser

    def _pour_or_swap(self, game: LabGame) -> Action:
        hand, played = game.hand, game.state.current_round
        # A swap leaves the beaker as it is, so the vials that stayed need no second look.
        for slot, vial in enumerate(hand):
            if vial not in self._sweeps:
                self._sweeps[vial] = sweep(game, slot)
        ranked = sorted(dict.fromkeys(hand), key=lambda vial: self._sweeps[vial].score, reverse=True)
        starts = (replace(self._sweeps[vial].pour, slot=hand.index(vial)) for vial in ranked[:_VIALS_REFINED])
        best = max((refine(game, pour) for pour in starts), key=lambda trial: trial.score)
        # Later pours find less to react with, so keeping pace takes more than an even share.
        on_pace = best.score * ((played.pours_left + 1) / 2) >= played.target - played.score
        others = tuple(slot for slot in range(len(hand)) if slot != best.pour.slot)
        if not on_pace and played.swaps_left and others:
            return Swap(others)
        self._sweeps = {}
        return best.pour
