"""How a mode keeps a career. Storage knows careers only through this."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Protocol, cast

from pour_decisions.career.record import Career
from pour_decisions.content.lab_content import LabContent
from pour_decisions.core.game import Mode, Options


@dataclass(frozen=True)
class Turn:
    """A player's run, just after an action."""

    run: int
    game: Any
    actions: Sequence[str]
    events: Sequence[object] = ()


class Keeper(Protocol):
    @property
    def top_stake(self) -> int: ...

    def options(self, career: Career, chosen: Options) -> Options:
        """Adds the options that keep locked things out of a new run. Raises InputError for a locked one."""

    def noting(self, career: Career, turn: Turn) -> Career:
        """The career with all that the turn earned."""

    def unlocking_everything(self, career: Career) -> Career: ...

    def highlights(self, game: Any) -> dict[str, str]:
        """What the run history keeps of a game."""


def keeper_of(mode: Mode) -> Keeper | None:
    """None for a mode with no long game."""
    if mode.name == "circuit":
        from pour_decisions.career.circuit_keeper import CircuitKeeper

        return CircuitKeeper()
    if mode.name == "shrine":
        from pour_decisions.career.shrine_keeper import ShrineKeeper

        return ShrineKeeper(cast(Any, mode).content)
    return _lab_keeper(cast(Any, mode).content) if mode.name == "lab" else None


@cache
def _lab_keeper(content: LabContent) -> Keeper:
    from pour_decisions.career.lab_keeper import LabKeeper

    return LabKeeper(content)
