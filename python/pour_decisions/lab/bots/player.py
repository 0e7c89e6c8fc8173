"""What the thinking bots share: getting from one phase to the next, and shopping by recent rounds."""

from abc import ABC, abstractmethod

from pour_decisions.core.randomness import RandomStream
from pour_decisions.lab.actions import Action, Collect, Retire, StartRound
from pour_decisions.lab.bots.appraisal import Appraiser
from pour_decisions.lab.bots.experience import Experience
from pour_decisions.lab.bots.shopper import Shopper
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.rulebook import rules_now
from pour_decisions.lab.schedule import final_round
from pour_decisions.lab.state import Phase

_MOST_INTEREST = 1.6
_ROUNDS_OF_INTEREST = 12


def still_needed(game: LabGame) -> float:
    played = game.state.current_round
    return float(played.target - played.score)


def swapping_pays(game: LabGame) -> bool:
    return bool(rules_now(game.content, game.state).at("swap"))


def usual_thrift(game: LabGame) -> float:
    """A dollar that earns interest is worth more, the more rounds it has left to earn in."""
    rounds_ahead = max(final_round(game.content) - game.state.round_index, 0)
    return 1 + _MOST_INTEREST * min(rounds_ahead / _ROUNDS_OF_INTEREST, 1)


class Player(ABC):
    pours_remembered = 7
    shops_between_reviews = 2
    beakers_tried = 1

    def __init__(self, seed: str) -> None:
        self.random = RandomStream(seed, "bot")
        self.experience = Experience(self.pours_remembered, self.shops_between_reviews)
        self._appraiser: Appraiser | None = None

    @abstractmethod
    def pour_or_swap(self, game: LabGame) -> Action: ...

    def appraiser(self, game: LabGame) -> Appraiser:
        return Appraiser(game.content, self.experience, self.beakers_tried)

    def shopper(self, game: LabGame, appraiser: Appraiser) -> Shopper:
        return Shopper(appraiser, thrift=usual_thrift(game))

    def decide(self, game: LabGame) -> Action:
        match game.phase:
            case Phase.POURING:
                return self.pour_or_swap(game)
            case Phase.SHOP | Phase.PACK:
                return self._spend(game)
            case Phase.PREVIEW:
                self._appraiser = None
                return StartRound()
            case Phase.CASH_OUT:
                return Collect()
            case _:
                return Retire()

    def _spend(self, game: LabGame) -> Action:
        if self._appraiser is None:
            self.experience.note_round(game.state.current_round)
            self._appraiser = self.appraiser(game)
        shopper = self.shopper(game, self._appraiser)
        action = shopper.shop(game) if game.phase == Phase.SHOP else shopper.choose_from_pack(game)
        self.experience.note_deed(action)
        return action
