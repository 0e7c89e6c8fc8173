"""What the player has found in the sandbox. It earns nothing in a run, but it does put products on the palette."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from pour_decisions.content.chemistry import Chemistry, Reaction
from pour_decisions.content.schema import Id
from pour_decisions.core.score import Score
from pour_decisions.lab.state import SavedScore
from pour_decisions.storage.formats import StoredFormat


class _NotebookFile(StoredFormat):
    FORMAT = "sandbox_notebook"
    VERSION = 1

    reactions: tuple[Id, ...] = ()
    best: SavedScore = Score()


@dataclass(frozen=True)
class Notebook:
    reactions: frozenset[str] = frozenset()
    best: Score = Score()  # noqa: RUF009 (frozen)

    @classmethod
    def read(cls, path: Path) -> "Notebook":
        file, _ = _NotebookFile.read(path)
        return cls(frozenset(file.reactions), file.best)

    def text(self) -> str:
        values = {**_NotebookFile.header(), "best": self.best.exact(), "reactions": sorted(self.reactions)}
        return yaml.safe_dump(values, sort_keys=False)

    def noting(self, reactions: Collection[str], score: Score) -> "Notebook":
        return replace(self, reactions=self.reactions.union(reactions), best=max(self.best, score))

    def palette(self, chemistry: Chemistry, discovered: Collection[str]) -> frozenset[str]:
        """The discovered materials, and whatever the player has made from them here, step by step."""
        noted = [reaction for reaction in chemistry.reactions if reaction.id in self.reactions]
        before, known = frozenset[str](), frozenset(discovered)
        while known != before:
            before = known
            known = known.union(*(products(r, chemistry) for r in noted if r.a in known and r.b in known))
        return known - {"air"}


def products(reaction: Reaction, chemistry: Chemistry) -> Iterator[str]:
    """What it makes, and what that soon turns into."""
    for made in filter(None, (reaction.a_becomes, reaction.b_becomes, reaction.emits)):
        yield from (made, chemistry.material(made).decays_to)
