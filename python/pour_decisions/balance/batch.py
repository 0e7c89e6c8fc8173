"""A batch: numbered games of one bot under one set of options. A game depends on its number and on nothing else."""

import hashlib
import inspect
import pickle
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from pour_decisions.balance.study import ObserverFactory
from pour_decisions.core.errors import InputError, SnapshotError
from pour_decisions.core.game import Mode, Options, ask_bot
from pour_decisions.core.hashing import stable_hash
from pour_decisions.core.seeds import normalise_seed

GameRecord = dict[str, Any]

MAX_ACTIONS = 100_000
_PACKAGE = Path(__file__).resolve().parents[1]
_SHARED_RULES = ("core", "content", "sand")


class BatchError(Exception):
    """The games could not all be played. Those that were are kept."""


@dataclass(frozen=True)
class Parcel:
    """A mode and its content on their way to a worker, which needs neither the data folder nor a shared disk."""

    pickled: bytes
    sources: tuple[str, ...]
    code: str

    @classmethod
    def of(cls, mode: Mode, *helpers: Any) -> "Parcel":
        """`helpers` are the classes and functions, outside the rules, that shape the result."""
        files = (Path(inspect.getfile(helper)).resolve() for helper in helpers)
        own = (file.relative_to(_PACKAGE).as_posix() for file in files if file.is_relative_to(_PACKAGE))
        sources = (*_SHARED_RULES, mode.name, *own)
        return cls(pickle.dumps(mode), sources, code_hash(sources))

    def open(self) -> Any:
        if code_hash(self.sources) != self.code:
            raise BatchError("a worker has other code than this command; give it the same version and restart it")
        return _unpickle(self.pickled)


@lru_cache(maxsize=2)
def _unpickle(pickled: bytes) -> Any:
    """Once a worker, because the rules' caches key on the content's identity."""
    return pickle.loads(pickled)


@cache
def code_hash(sources: tuple[str, ...]) -> str:
    return stable_hash([_source_hash(source) for source in sources])


@cache
def _source_hash(source: str) -> str:
    """As it was when this process first asked: that, and not a later edit, is what it runs."""
    path, digest = _PACKAGE / source, hashlib.blake2b()
    for file in [path] if path.is_file() else sorted(path.rglob("*.py"), key=Path.as_posix):
        digest.update(file.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


@dataclass(frozen=True)
class Batch:
    parcel: Parcel
    bot: str
    seed: str
    options: dict[str, str]
    observer: ObserverFactory | None
    key: str
    """Covers all that a game's record depends on, bar its number."""

    @classmethod
    def of(cls, mode: Mode, bot: str, seed: str, options: Options, observer: ObserverFactory | None) -> "Batch":
        """Raises InputError for a bad bot or option, before any worker starts."""
        bot, seed = bot.strip().lower(), normalise_seed(seed)
        mode.new_bot(bot, seed)
        try:
            mode.new_game(seed, options)
        except SnapshotError as error:
            raise InputError(error.cause) from error
        parcel = Parcel.of(mode, cls, *([observer] if observer else []))
        names = [type(mode).__qualname__, observer and observer.__qualname__]
        key = stable_hash([*names, mode.content_hash, parcel.code, bot, seed, dict(options)])
        return cls(parcel, bot, seed, dict(options), observer, key)

    def seed_of(self, number: int) -> str:
        """The same for every bot and stake, so that they meet the same runs."""
        return f"{self.seed}-{number}"

    def play(self, number: int) -> GameRecord:
        mode, seed = self.parcel.open(), self.seed_of(number)
        try:
            return self._play(mode, seed)
        except Exception as error:
            flags = "".join(f" --{name} {value}" for name, value in self.options.items())
            raise BatchError(
                f"a game raised {error!r}; see `simulate --seed {seed} --bot {self.bot}{flags}`"
            ) from error

    def _play(self, mode: Mode, seed: str) -> GameRecord:
        game, bot = mode.new_game(seed, self.options), mode.new_bot(self.bot, seed)
        observer = self.observer(mode, self.bot, seed) if self.observer else None
        for _ in range(MAX_ACTIONS):
            # A win ends it, because what may follow one has no bound.
            if game.over or game.won:
                notes = observer.notes(game) if observer else {}
                return {"won": game.won, "rounds": game.rounds, "hash": game.hash(), "notes": notes}
            action, before = ask_bot(bot, game), game.copy()
            events = game.apply(action)
            if observer:
                observer.see(before, action, events, game)
        raise RuntimeError(f"it has not ended after {MAX_ACTIONS:,} actions")
