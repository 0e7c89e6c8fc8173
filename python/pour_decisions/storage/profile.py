"""What the player has achieved in each mode."""

from pathlib import Path
from typing import Annotated, ClassVar

from pydantic import BeforeValidator, Field

from pour_decisions.career.record import Career
from pour_decisions.content.schema import Id, Model, fold_keys
from pour_decisions.storage.formats import StoredFormat
from pour_decisions.storage.yaml_text import to_yaml


class Progress(Model):
    """Runs are numbered from 1 and counted by number, so counting the same run again changes nothing."""

    open_stake: int = Field(ge=0, description="The highest stake that is open; 0 is the base game.")
    runs: int = Field(ge=0, description="Runs started.")
    wins: int = Field(ge=0)
    last_won_run: int = Field(ge=0, description="The number of the latest run that was won.")
    career: Career = Field(default_factory=Career)

    @classmethod
    def none(cls) -> "Progress":
        return cls(open_stake=0, runs=0, wins=0, last_won_run=0)

    def counting(self, number: int, *, won: bool, stake: int, top_stake: int) -> "Progress":
        new_win = won and number > self.last_won_run
        return Progress(
            open_stake=max(self.open_stake, min(stake + 1, top_stake)) if won else self.open_stake,
            runs=max(self.runs, number),
            wins=self.wins + new_win,
            last_won_run=number if new_win else self.last_won_run,
            career=self.career,
        )


class _ProfileFile(StoredFormat):
    FORMAT: ClassVar[str] = "profile"
    VERSION: ClassVar[int] = 1

    modes: Annotated[dict[Id, Progress], BeforeValidator(fold_keys)]


def read_profile(path: Path) -> dict[str, Progress]:
    return _ProfileFile.read(path)[0].modes


def profile_text(modes: dict[str, Progress]) -> str:
    stored = {name: modes[name].model_dump(exclude_defaults=True) for name in sorted(modes)}
    return to_yaml({**_ProfileFile.header(), "modes": stored})
