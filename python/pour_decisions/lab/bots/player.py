"""What the thinking bots share: getting from one phase to the next, and shopping by recent rounds."""

from abc import ABC, abstractmethod

from pour_decisions.core.randomness import RandomStream
from pour_decisions.lab.actions import Action, Collect, Retire, StartRound
from pour_decisions.lab.bots import shopper
from pour_decisions.lab.bots.appraisal import Appraiser
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.state import Phase, Round


class Player(ABC):
    pours_remembered = 8
    purchases_ahead = 0

    def __init__(self, seed: str) -> None:
        self.random = RandomStream(seed, "bot")
        self._recent: list[Round] = []
        self._appraiser: Appraiser | None = None

    @abstractmethod
    def pour_or_swap(self, game: LabGame) -> Action: ...

    def decide(self, game: LabGame) -> Action:
        match game.phase:
            case Phase.POURING:
                return self.pour_or_swap(game)
            case Phase.SHOP:
                return shopper.shop(game, self._appraiser_for(game), self.purchases_ahead)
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
            self._recent.append(game.state.current_round)
            while sum(len(played.history) for played in self._recent[1:]) >= self.pours_remembered:
                del self._recent[0]
            self._appraiser = Appraiser(game.content, self._recent)
        return self._appraiser
