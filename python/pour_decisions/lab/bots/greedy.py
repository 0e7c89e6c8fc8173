"""The best immediate pour."""

from pour_decisions.lab.actions import Action, Collect, LeaveShop, Retire, SkipPack, StartRound
from pour_decisions.lab.bots.aiming import ranked_pours
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.state import Phase


class GreedyBot:
    def __init__(self, seed: str) -> None:
        pass

    def decide(self, game: LabGame) -> Action:
        if game.phase == Phase.POURING:
            return ranked_pours(game)[0].pour
        return next(
            a for a in game.legal_actions() if isinstance(a, StartRound | Collect | LeaveShop | Retire | SkipPack)
        )
