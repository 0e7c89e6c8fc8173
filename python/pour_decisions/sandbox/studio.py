"""The player's sandbox: the workbench, what they may paint with, and the files that keep it between visits."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pour_decisions.content.lab_content import LabContent
from pour_decisions.core.errors import InputError
from pour_decisions.core.randomness import RandomStream
from pour_decisions.lab.furnishing import empty_beaker, furnish
from pour_decisions.lab.scoring import plain_tally
from pour_decisions.sand.record import Record
from pour_decisions.sand.scene import Scene
from pour_decisions.sand.scene_text import scene_text
from pour_decisions.sand.tables import Tables
from pour_decisions.sandbox.notebook import Notebook
from pour_decisions.sandbox.shelf import Shelf, open_scene
from pour_decisions.sandbox.workbench import LONGEST_TAKE, Workbench
from pour_decisions.storage.disk import write_atomically
from pour_decisions.storage.guarded_file import GuardedFile
from pour_decisions.storage.notices import Notice, Trouble


class News(NamedTuple):
    reactions: tuple[str, ...]
    materials: tuple[str, ...]
    best: bool


class Studio:
    def __init__(
        self, content: LabContent, folder: Path, tell: Callable[[Notice], None], furnished_by: str | None = None
    ) -> None:
        """Reads the player's `folder`. Trouble with a file goes to `tell`, and the file is kept.

        On a first visit the beaker is empty, or furnished by that seed.
        """
        chemistry = content.chemistry
        self.content = content
        self.shelf = Shelf(folder / "scenes", chemistry)
        self.put_aside = folder / "sandbox" / "put-aside.yaml"
        """The unsaved work that was last cleared away."""
        self.name = ""
        self._tell = tell
        self._scene_file = GuardedFile(
            folder / "sandbox" / "beaker.yaml", partial(open_scene, chemistry=chemistry), tell
        )
        self._notebook_file = GuardedFile(folder / "sandbox" / "notebook.yaml", Notebook.read, tell)
        self.notebook = self._notebook_file.load() or Notebook()
        self.beaker_id = next(iter(content.beakers))
        first = self.empty_beaker(self.beaker_id) if furnished_by is None else self._furnished(furnished_by)
        self.bench = Workbench(Tables.build(chemistry), first.cells)
        if kept := self._scene_file.load():
            self.bench.resume(kept)
        self._kept = (self.bench.revision, self.notebook)
        self._cleared_away: Scene | None = None
        self._failing = False
        self.know((), ())

    def know(self, materials: Collection[str], reactions: Collection[str]) -> None:
        """What the profile has discovered."""
        self._discovered = (materials, reactions)
        self.palette = self.notebook.palette(self.content.chemistry, materials)
        self.reactions = self.notebook.reactions.union(reactions)

    @property
    def first_material(self) -> int:
        """One that does something when it is painted."""
        chemistry = self.content.chemistry
        return chemistry.material_index[max(sorted(self.palette), key=lambda name: len(chemistry.reactions_of(name)))]

    def note(self, record: Record) -> News:
        """Returns what this record shows the player for the first time."""
        palette, reactions, before = self.palette, self.reactions, self.notebook
        self.notebook = before.noting(record.reactions, plain_tally(record, self.content).score)
        if before.reactions != self.notebook.reactions:
            self.know(*self._discovered)
        new_reactions, new_materials = sorted(self.reactions - reactions), sorted(self.palette - palette)
        return News(tuple(new_reactions), tuple(new_materials), self.notebook.best > before.best)

    def clear(self) -> None:
        self._set_work_aside()
        self.bench.clear()

    def take_beaker(self, beaker_id: str, furnished_by: str) -> None:
        self.beaker_id = beaker_id
        self.open(self._furnished(furnished_by), "")

    def empty_beaker(self, beaker_id: str) -> Scene:
        return Scene(empty_beaker(self.content.layouts, self.content.chemistry, beaker_id), max_ticks=LONGEST_TAKE)

    def open(self, scene: Scene, name: str) -> None:
        self._set_work_aside()
        self.bench.load(scene)
        self.name = name

    def keeping(self) -> Callable[[], None] | None:
        """A job for any thread that writes what has changed, or None if nothing has."""
        bench, (revision, notebook) = self.bench, self._kept
        if (bench.revision, self.notebook) == self._kept and not self._failing:
            return None
        self._kept = (bench.revision, self.notebook)
        scene = bench.scene if self._failing or bench.revision != revision else None
        notes = self.notebook if self._failing or self.notebook != notebook else None
        return partial(self._write, scene, notes, self._cleared_away)

    def _write(self, scene: Scene | None, notebook: Notebook | None, cleared_away: Scene | None) -> None:
        try:
            if cleared_away:
                write_atomically(self.put_aside, scene_text(cleared_away, self.content.chemistry))
                self._cleared_away = None if self._cleared_away is cleared_away else self._cleared_away
            if scene:
                self._scene_file.write(scene_text(scene, self.content.chemistry))
            if notebook:
                self._notebook_file.write(notebook.text())
        except InputError as error:
            if not self._failing:
                self._tell(Notice(Trouble.NOT_SAVED, error))
            self._failing = True
        else:
            self._failing = False

    def _set_work_aside(self) -> None:
        if self.bench.unsaved:
            self._cleared_away = self.bench.scene

    def _furnished(self, seed: str) -> Scene:
        """As a round of any ante might be."""
        content, stream = self.content, RandomStream(seed, "sandbox")
        ante = 1 + stream.below(len(content.rules.antes))
        return Scene(furnish(content.layouts, content.chemistry, self.beaker_id, ante, stream), max_ticks=LONGEST_TAKE)
