"""The Circuit as a mode: how its games and bots are made."""

from collections.abc import Callable
from pathlib import Path

from pour_decisions.circuit.actions import Action, parse_action
from pour_decisions.circuit.bots.greedy import GreedyBot
from pour_decisions.circuit.bots.random_bot import RandomBot
from pour_decisions.circuit.bots.trading import SPECULATION
from pour_decisions.circuit.content.checklist import checklist_problems
from pour_decisions.circuit.content.loading import CircuitContent, load_content, read_content
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.circuit.options import new_state
from pour_decisions.circuit.snapshots import from_snapshot
from pour_decisions.circuit.state import HUMAN
from pour_decisions.core.errors import InputError
from pour_decisions.core.game import Bot, Options, Snapshot, ask_bot, known_bot
from pour_decisions.core.seeds import normalise_seed
from pour_decisions.sand.warmup import warm_up

BOTS: dict[str, Callable[[str], Bot[CircuitGame, Action]]] = {
    "random": RandomBot,
    "greedy": lambda _seed: GreedyBot(),
    "speculator": lambda _seed: GreedyBot(SPECULATION),
}
"""No bot remembers anything between decisions."""


class SeatedBots:
    """Plays a whole table: each bot's seat with that bot, and each person's with the stand-in."""

    def __init__(self, stand_in: str, seed: str) -> None:
        self._bots = {name: make(seed) for name, make in BOTS.items()}
        self._bots[HUMAN] = self._bots[stand_in]

    def decide(self, game: CircuitGame) -> Action:
        return self._bots[game.state.decider.controller].decide(game)


class CircuitMode:
    """circuit/options.py lists the options of a new game."""

    name = "circuit"

    def __init__(self, content: CircuitContent | None = None) -> None:
        self.content = content or load_content()

    @classmethod
    def load(cls, data_dir: Path | None = None) -> "CircuitMode":
        return cls(read_content(data_dir) if data_dir else None)

    def warm_up(self, progress: Callable[[float], None] | None = None) -> None:
        warm_up(progress)

    @property
    def content_hash(self) -> str:
        return self.content.hash

    def counts(self) -> dict[str, int]:
        content = self.content
        return {
            "cards": len(content.cards),
            "creatures": len(content.creatures),
            "items": len(content.items),
            "spells": len(content.spells),
            "circuit_decks": len(content.decks),
            "maps": len(content.maps),
        }

    def problems(self) -> list[InputError]:
        return list(checklist_problems(self.content))

    def new_game(self, seed: str, options: Options | None = None) -> CircuitGame:
        return CircuitGame(self.content, new_state(self.content, normalise_seed(seed), options or {}))

    def restore(self, snapshot: Snapshot) -> CircuitGame:
        return CircuitGame(self.content, from_snapshot(self.content, snapshot))

    def parse_action(self, text: str) -> Action:
        return parse_action(text)

    def new_bot(self, name: str, seed: str) -> Bot[CircuitGame, Action]:
        """It takes the `human` seats, and leaves each other seat to its own bot."""
        return SeatedBots(known_bot(name, BOTS, self.name), normalise_seed(seed))

    def bot_action(self, game: CircuitGame) -> Action:
        """What the deciding seat's bot does. For a person's seat it is greedy's advice."""
        return ask_bot(self.new_bot("greedy", game.state.seed), game)
