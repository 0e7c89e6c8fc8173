"""The runs that a player has finished or given up, in one mode."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Annotated, ClassVar, Literal

from pydantic import BeforeValidator, Field

from pour_decisions.content.schema import Folded, Id, Model, fold_keys
from pour_decisions.storage.formats import StoredFormat
from pour_decisions.storage.recording import StoredOptions
from pour_decisions.storage.yaml_text import Quoted, to_yaml

RUNS_KEPT = 200

Outcome = Literal["won", "lost", "abandoned"]
_Texts = Annotated[dict[Id, str], BeforeValidator(fold_keys)]


class PastRun(Model):
    number: int = Field(ge=0)
    day: date
    seed: str
    options: StoredOptions
    outcome: Annotated[Outcome, Folded]
    rounds: int = Field(ge=0)
    replay: str = Field(description="Its file's name in the folder of replays.")
    content_hash: str = Field(description="Of the content that its replay needs; empty if that changed midway.")
    highlights: _Texts = Field(default_factory=dict, description="Whatever the mode wants to show of it.")


class _HistoryFile(StoredFormat):
    FORMAT: ClassVar[str] = "history"
    VERSION: ClassVar[int] = 1

    runs: tuple[PastRun, ...]


def including(history: Sequence[PastRun], run: PastRun) -> tuple[PastRun, ...]:
    """Newest first. A run that ends again, after the game was killed, replaces its earlier entry."""
    others = (past for past in history if (past.number, past.seed) != (run.number, run.seed))
    return (run, *others)[:RUNS_KEPT]


def read_history(path: Path) -> tuple[PastRun, ...]:
    return _HistoryFile.read(path)[0].runs


def history_text(history: Sequence[PastRun]) -> str:
    runs = [{**run.model_dump(mode="json"), "seed": Quoted(run.seed)} for run in history]
    return to_yaml({**_HistoryFile.header(), "runs": runs})
