"""The Circuit's part in a balance report."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pour_decisions.balance.circuit.aims import Aims
from pour_decisions.balance.circuit.observer import CircuitObserver
from pour_decisions.balance.circuit.summary import CircuitSummary
from pour_decisions.balance.estimates import Estimate
from pour_decisions.balance.results import BatchResult, Goal, Table, Unit, shown, verdict_on
from pour_decisions.balance.study import ObserverFactory, Study
from pour_decisions.circuit.content.loading import CircuitContent, read_content
from pour_decisions.circuit.mode import CircuitMode
from pour_decisions.content.documents import load
from pour_decisions.core.errors import InputError
from pour_decisions.core.paths import default_data_dir


class CircuitStudy(Study):
    def __init__(self, content: CircuitContent, aims: Aims) -> None:
        super().__init__(CircuitMode(content))
        self.content = content
        self.aims = aims

    @classmethod
    def load(cls, data_dir: Path | None = None) -> "CircuitStudy":
        folder = data_dir or default_data_dir()
        if not folder.is_dir():
            raise InputError("there is no such folder", folder)
        return cls(read_content(folder), load(folder / "circuit" / "balance.yaml", Aims))

    def observer(self) -> ObserverFactory:
        return CircuitObserver

    def summary(self) -> CircuitSummary:
        return CircuitSummary(self.content, self.aims.seconds)

    def goals(self, batches: Sequence[BatchResult]) -> list[Goal]:
        """Those that the bots at the table can answer. All are about two players."""
        return [goal for batch in batches if len(batch.tables["order"].rows) == 2 for goal in self._goals(batch)]

    def _goals(self, batch: BatchResult) -> Iterator[Goal]:
        def goal(name: str, text: str, found: Estimate | None, unit: Unit, low: float, high: float) -> Goal:
            verdict = verdict_on(found, low, high)
            return Goal(id=name, batch=batch.label, text=text, found=shown(found, unit), verdict=verdict)

        bots, least, most = batch.tables["bots"], self.aims.beats_random_percent, self.aims.most_wins_percent
        if list(bots.rows) == ["greedy", "random"]:
            text = f"Greedy beats random at least {least:g}% of the time"
            yield goal("beats_random", text, bots.estimate("greedy", "wins"), "share", least / 100, 1)
        if list(bots.rows) == ["greedy", "speculator"]:
            text = f"The speculator wins at most {most:g}% against greedy"
            yield goal("speculator", text, bots.estimate("speculator", "wins"), "share", 0, most / 100)
        if list(bots.rows) != ["greedy"]:
            return
        for key, subject in (("decks", "deck"), ("order", "seat")):
            for name in batch.tables[key].rows:
                text = f"The {subject} {name} wins at most {most:g}%"
                yield goal(f"{subject}_{name}", text, batch.tables[key].estimate(name, "wins"), "share", 0, most / 100)
        low, high = self.aims.minutes
        text = f"Two people would take an estimated {low:g}-{high:g} minutes"
        yield goal("minutes", text, batch.figure("minutes_all_people"), "number", low, high)
        yield _all_used(batch, "tiles", "uses", "Greedy uses every special tile")
        yield _all_used(batch, "cards", "plays", "Every card is played")


def _all_used(batch: BatchResult, key: str, column: str, text: str) -> Goal:
    unused = _rows_at_zero(batch.tables[key], column)
    found = f"never: {', '.join(unused)}" if unused else "all"
    return Goal(id=key, batch=batch.label, text=text, found=found, verdict="missed" if unused else "met")


def _rows_at_zero(table: Table, column: str) -> list[str]:
    return [name for name in table.rows if not ((found := table.estimate(name, column)) and found.value)]
