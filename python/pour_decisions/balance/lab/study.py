"""The Lab's part in a balance report."""

from collections.abc import Sequence
from pathlib import Path

from pour_decisions.balance.lab.aims import Aims, load_aims
from pour_decisions.balance.lab.alerts import alerts_for
from pour_decisions.balance.lab.goals import goals_for
from pour_decisions.balance.lab.objects import ObjectSummary
from pour_decisions.balance.lab.observer import LabObserver
from pour_decisions.balance.lab.pours import PourSummary
from pour_decisions.balance.lab.runs import RunSummary
from pour_decisions.balance.lab.shops import ShopSummary
from pour_decisions.balance.results import Alert, BatchResult, Figure, Goal, Table
from pour_decisions.balance.study import Notes, ObserverFactory, Study
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.loading import load_content
from pour_decisions.core.errors import InputError
from pour_decisions.core.paths import default_data_dir
from pour_decisions.lab.mode import LabMode


class LabSummary:
    def __init__(self, content: LabContent, aims: Aims) -> None:
        self._parts = (RunSummary(content, aims), ShopSummary(aims), PourSummary(content))
        self._objects = ObjectSummary(content, aims)

    def add(self, won: bool, notes: Notes) -> None:
        for part in self._parts:
            part.add(won, notes)
        self._objects.add(won, notes)

    def figures(self) -> dict[str, Figure]:
        economy, payoff = self._objects.role_effect("economy"), self._objects.role_effect("payoff")
        lead = economy.minus(payoff) if economy and payoff else None
        return {
            **{key: figure for part in self._parts for key, figure in part.figures().items()},
            "economy_lead": Figure(label="Economy objects' effect less payoffs'", unit="points", estimate=lead),
        }

    def tables(self) -> dict[str, Table]:
        return {key: table for part in self._parts for key, table in part.tables().items()} | self._objects.tables()


class LabStudy(Study):
    has_stakes = True

    def __init__(self, content: LabContent, aims: Aims) -> None:
        super().__init__(LabMode(content))
        self.content = content
        self.aims = aims

    @classmethod
    def load(cls, data_dir: Path | None = None) -> "LabStudy":
        folder = data_dir or default_data_dir()
        if not folder.is_dir():
            raise InputError("there is no such folder", folder)
        # Past the cache, because the files change between one study and the next.
        content = load_content.__wrapped__(folder)
        return cls(content, load_aims(folder, content))

    def observer(self) -> ObserverFactory:
        return LabObserver

    def summary(self) -> LabSummary:
        return LabSummary(self.content, self.aims)

    def alerts(self, batches: Sequence[BatchResult]) -> list[Alert]:
        return [alert for batch in batches for alert in alerts_for(batch, self.aims)]

    def goals(self, batches: Sequence[BatchResult]) -> list[Goal]:
        return goals_for(batches, self.aims)
