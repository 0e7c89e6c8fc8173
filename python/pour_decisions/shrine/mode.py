"""The Shrine as a mode: how its games and bots are made."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pour_decisions.core.action_text import by_word, read_action
from pour_decisions.core.errors import InputError
from pour_decisions.core.game import Bot, Options, Snapshot, known_bot
from pour_decisions.core.paths import default_data_dir
from pour_decisions.core.seeds import normalise_seed
from pour_decisions.shrine import actions, build_actions
from pour_decisions.shrine.actions import Action, Advance, Pause, Surrender
from pour_decisions.shrine.battle.bench import bench
from pour_decisions.shrine.battle.warmup import warm_up
from pour_decisions.shrine.bots.greedy import GreedyBot
from pour_decisions.shrine.bots.random_bot import RandomBot
from pour_decisions.shrine.checklist import checklist_problems
from pour_decisions.shrine.content import ShrineContent, load_content, read_content
from pour_decisions.shrine.game import ShrineGame
from pour_decisions.shrine.options import read_options
from pour_decisions.shrine.rounds import new_run
from pour_decisions.shrine.snapshots import from_snapshot
from pour_decisions.shrine.state import Phase

BOTS: dict[str, Callable[[str], Bot[ShrineGame, Action]]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "greedy_no_building": partial(GreedyBot, builds=False),
    "greedy_no_chemistry": partial(GreedyBot, chemistry=False),
}
_ACTIONS = by_word(Action, (*vars(actions).values(), *vars(build_actions).values()))


class ShrineMode:
    """shrine/options.py lists the options of a new game."""

    name = "shrine"
    hand_edited_saves = True
    """A save that cannot be used is left where it is, for its editor to mend."""

    def __init__(self, content: ShrineContent | None = None, data_dir: Path | None = None) -> None:
        self.content = content or load_content()
        self._data_dir = data_dir or default_data_dir()

    @classmethod
    def load(cls, data_dir: Path | None = None) -> "ShrineMode":
        return cls(read_content(data_dir) if data_dir else None, data_dir)

    @property
    def content_hash(self) -> str:
        return self.content.hash

    def counts(self) -> dict[str, int]:
        return self.content.counts()

    def problems(self) -> list[InputError]:
        return list(checklist_problems(self.content, self._data_dir))

    def warm_up(self, progress: Callable[[float], None] | None = None) -> None:
        warm_up(progress)

    def bench(self) -> dict[str, float]:
        return bench(self.content.battle)

    def new_game(self, seed: str, options: Options | None = None) -> ShrineGame:
        chosen = read_options(self.content, options or {})
        return ShrineGame(self.content, new_run(self.content, normalise_seed(seed), *chosen))

    def restore(self, snapshot: Snapshot) -> ShrineGame:
        return ShrineGame(self.content, from_snapshot(self.content, snapshot))

    def parse_action(self, text: str) -> Action:
        return read_action(text, _ACTIONS)

    def new_bot(self, name: str, seed: str) -> Bot[ShrineGame, Action]:
        return BOTS[known_bot(name, BOTS, self.name)](normalise_seed(seed))

    def parting_action(self, game: ShrineGame) -> Action | None:
        return Surrender() if game.points else None

    def saves_after(self, action: Action, game: ShrineGame) -> bool:
        """Always, except for the orders and advances in the course of a defence."""
        return game.phase != Phase.DEFENCE or isinstance(action, Pause) or not isinstance(action, Advance)
