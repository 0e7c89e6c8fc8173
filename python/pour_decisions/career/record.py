"""What a player has gathered in one mode. Noting the same moment of a run twice changes nothing."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Self

from pydantic import BeforeValidator, Field

from pour_decisions.content.schema import Id, Model, fold_keys

Counts = Annotated[dict[Id, Annotated[int, Field(ge=0)]], BeforeValidator(fold_keys)]
Finds = Mapping[str, tuple[str, ...]]
"""Ids by kind."""


class Career(Model):
    found: Annotated[dict[Id, Counts], BeforeValidator(fold_keys)] = Field(
        default_factory=dict, description="By kind and id, the number of the run that found it; 0 for none."
    )
    unread: Annotated[dict[Id, tuple[Id, ...]], BeforeValidator(fold_keys)] = Field(
        default_factory=dict, description="Finds that the player has not looked at yet."
    )
    latest_run: int = Field(0, ge=0)
    latest_counts: Counts = Field(default_factory=dict, description="Of the latest run alone.")
    earlier_counts: Counts = Field(default_factory=dict, description="Summed over the runs before it.")
    celebrated_counts: Counts = Field(default_factory=dict, description="The totals that the player was last shown.")
    bought: Counts = Field(default_factory=dict, description="Levels of permanent upgrades.")
    everything_unlocked: bool = Field(False, description="By the player's wish, which ends achievements.")

    def has(self, kind: str, item: str) -> bool:
        return item in self.found.get(kind, ())

    def all_of(self, kind: str) -> tuple[str, ...]:
        return tuple(self.found.get(kind, ()))

    def found_in(self, run: int, kind: str) -> tuple[str, ...]:
        return tuple(item for item, finder in self.found.get(kind, {}).items() if finder == run)

    def is_unread(self, kind: str, item: str) -> bool:
        return item in self.unread.get(kind, ())

    def total(self, count: str) -> int:
        return self.earlier_counts.get(count, 0) + self.latest_counts.get(count, 0)

    def totals(self) -> dict[str, int]:
        return {count: self.total(count) for count in self.earlier_counts | self.latest_counts}

    def uncelebrated(self) -> dict[str, int]:
        return {count: max(total - self.celebrated_counts.get(count, 0), 0) for count, total in self.totals().items()}

    def having_celebrated(self) -> Self:
        return self.model_copy(update={"celebrated_counts": self.totals()})

    def finds_since(self, earlier: "Career") -> Finds:
        fresh = {kind: tuple(i for i in items if not earlier.has(kind, i)) for kind, items in self.found.items()}
        return {kind: items for kind, items in fresh.items() if items}

    def finding(self, kind: str, items: Iterable[str], run: int = 0) -> Self:
        """What no run found is not marked as unread."""
        if not (fresh := {item: run for item in items if not self.has(kind, item)}):
            return self
        found = {**self.found, kind: {**self.found.get(kind, {}), **fresh}}
        unread = {**self.unread, kind: (*self.unread.get(kind, ()), *fresh)} if run else self.unread
        return self.model_copy(update={"found": found, "unread": unread})

    def having_read(self, kind: str, items: Iterable[str]) -> Self:
        read = set(items)
        unread = {**self.unread, kind: tuple(item for item in self.unread.get(kind, ()) if item not in read)}
        return self.model_copy(update={"unread": {kind: items for kind, items in unread.items() if items}})

    def counting(self, run: int, counts: Mapping[str, int]) -> Self:
        """`counts` are the run's own so far, not increments, so a run that goes back to its backup adds nothing."""
        if run < self.latest_run:
            return self
        earlier, latest = self.earlier_counts, self.latest_counts
        if run > self.latest_run:
            earlier, latest = self.totals(), {}
        latest = latest | {name: count for name, count in counts.items() if count > latest.get(name, 0)}
        return self.model_copy(update={"latest_run": run, "latest_counts": latest, "earlier_counts": earlier})
