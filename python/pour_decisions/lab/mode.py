"""The Lab as a mode: how its games and bots are made."""

from collections.abc import Callable
from pathlib import Path
from typing import Self

from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.loading import load_content
from pour_decisions.core.game import Bot, Options, Snapshot, known_bot
from pour_decisions.core.seeds import normalise_seed
from pour_decisions.lab.actions import Action, parse_action
from pour_decisions.lab.bots.casual import CasualBot
from pour_decisions.lab.bots.greedy import GreedyBot
from pour_decisions.lab.bots.lookahead import LookaheadBot
from pour_decisions.lab.bots.random_bot import RandomBot
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.options import read_options
from pour_decisions.lab.progress import new_run
from pour_decisions.lab.snapshots import from_snapshot

BOTS: dict[str, Callable[[str], Bot[LabGame, Action]]] = {
    "random": RandomBot,
    "casual": CasualBot,
    "greedy": GreedyBot,
    "lookahead": LookaheadBot,
}


class LabMode:
    """lab/options.py lists the options of a new game."""

    name = "lab"

    def __init__(self, content: LabContent | None = None) -> None:
        self.content = content or load_content()

    @classmethod
    def load(cls, data_dir: Path | None = None) -> Self:
        return cls(load_content(data_dir) if data_dir else None)

    @property
    def content_hash(self) -> str:
        return self.content.hash

    def new_game(self, seed: str, options: Options | None = None) -> LabGame:
        return LabGame(
            self.content, new_run(self.content, normalise_seed(seed), *read_options(self.content, options or {}))
        )

    def restore(self, snapshot: Snapshot) -> LabGame:
        return LabGame(self.content, from_snapshot(self.content, snapshot))

    def parse_action(self, text: str) -> Action:
        return parse_action(text)

    def new_bot(self, name: str, seed: str) -> Bot[LabGame, Action]:
        return BOTS[known_bot(name, BOTS, self.name)](normalise_seed(seed))
