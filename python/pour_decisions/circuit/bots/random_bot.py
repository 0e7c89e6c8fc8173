"""The floor that the other bots are measured against."""

from pour_decisions.circuit.actions import Action
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.core.randomness import RandomStream


class RandomBot:
    """Picks a kind of action, then one of that kind; otherwise it would hardly ever leave the stone shop."""

    def __init__(self, seed: str) -> None:
        self._seed = seed

    def decide(self, game: CircuitGame) -> Action:
        # Resumed from the count of actions, so that a loaded game goes on as it would have.
        stream = RandomStream(self._seed, "random bot", {"random bot": 2 * game.state.actions})
        legal = game.legal_actions()
        word = stream.choice(list(dict.fromkeys(action.word for action in legal)))
        return stream.choice([action for action in legal if action.word == word])
