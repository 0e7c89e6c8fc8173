"""The floor that every other player is measured against."""

from pour_decisions.core.randomness import RandomStream
from pour_decisions.lab.actions import Action
from pour_decisions.lab.game import LabGame


class RandomBot:
    """Any legal action, each as likely as another."""

    def __init__(self, seed: str) -> None:
        self._random = RandomStream(seed, "random bot")

    def decide(self, game: LabGame) -> Action:
        return self._random.choice(game.legal_actions())
