"""The protocol that every game follows. Saving, replaying and watching a bot are written once, against it."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, Protocol, Self, TypeVar

from pour_decisions.core.errors import InputError

ActionT = TypeVar("ActionT")
ActionT_co = TypeVar("ActionT_co", covariant=True)
GameT_contra = TypeVar("GameT_contra", contravariant=True)

Snapshot = dict[str, Any]
Options = Mapping[str, str]


class Game(Protocol[ActionT]):
    """A state plus actions. `str(action)` is one line that the game's mode can parse back."""

    @property
    def over(self) -> bool:
        """No action is legal any more."""

    @property
    def won(self) -> bool: ...

    @property
    def rounds(self) -> int:
        """Rounds played to their end, a lost one included."""

    def legal_actions(self) -> Sequence[ActionT]: ...

    def apply(self, action: ActionT) -> Sequence[object]:
        """Plays an action and returns its events. An illegal one raises IllegalActionError and changes nothing."""

    def copy(self) -> Self: ...

    def fork(self, seed: str) -> Self:
        """A copy for looking ahead: whatever a player cannot see is drawn anew from `seed`."""

    def hash(self) -> str: ...

    def snapshot(self) -> Snapshot:
        """The whole state as plain lists, mappings, text, integers, doubles, booleans and None."""


class Bot(Protocol[GameT_contra, ActionT_co]):
    def decide(self, game: GameT_contra) -> ActionT_co: ...


class Mode(Protocol):
    """Makes games of one kind from one set of content."""

    @property
    def name(self) -> str: ...

    @property
    def content_hash(self) -> str: ...

    def new_game(self, seed: str, options: Options | None = None) -> Game[Any]:
        """Raises SnapshotError, located at the option's name, for a bad option."""

    def restore(self, snapshot: Snapshot) -> Game[Any]:
        """Scalars may arrive as text. Raises SnapshotError for a state that cannot be played."""

    def parse_action(self, text: str) -> Any:
        """Raises ValueError for text that is no action."""

    def new_bot(self, name: str, seed: str) -> Bot[Any, Any]:
        """Raises InputError for an unknown name."""


def warm_up_mode(mode: Mode, progress: Callable[[float], None]) -> None:
    """A mode with kernels of its own compiles them in `warm_up(progress)`."""
    if warm_up := getattr(mode, "warm_up", None):
        warm_up(progress)


def is_saved_after(mode: Mode, action: object, game: Game[Any]) -> bool:
    """A real-time mode chooses its moments in `saves_after(action, game)`. Others save after every action."""
    saves_after = getattr(mode, "saves_after", None)
    return saves_after is None or game.over or bool(saves_after(action, game))


def known_bot(name: str, bots: Collection[str], mode_name: str) -> str:
    """The name as it is listed."""
    if (key := name.strip().lower()) not in bots:
        raise InputError(f"unknown bot '{name}'; the {mode_name.title()}'s bots are {', '.join(bots)}")
    return key


def parting_action(mode: Mode, game: Game[Any]) -> object | None:
    """What a mode's `parting_action(game)` plays in a run that is being replaced, so that it pays what it earned."""
    parting = getattr(mode, "parting_action", None)
    return parting(game) if parting else None


def ask_bot(bot: Bot[Any, ActionT], game: Game[ActionT]) -> ActionT:
    """The one way to consult a bot: it gets a fork, so it can neither peek at the future nor change the game."""
    return bot.decide(game.fork("look-ahead"))


def is_finished(game: Game[Any], rounds: int | None) -> bool:
    return game.over or (rounds is not None and game.rounds >= rounds)


def play_out(bot: Bot[Any, ActionT], game: Game[ActionT], rounds: int | None = None) -> Iterator[ActionT]:
    """Lets a bot play to the end, or through `rounds` rounds, yielding each action once it is applied."""
    while not is_finished(game, rounds):
        action = ask_bot(bot, game)
        game.apply(action)
        yield action
