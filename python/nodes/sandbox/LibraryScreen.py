"""Chooses a scene or a beaker for the sandbox. The one under the pointer plays beside the list."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.sandbox.gifs import short_path
from nodes.sandbox.keeper import StudioKeeper
from nodes.sound.cues import play
from nodes.support.cards import Pool
from nodes.support.engine import child, child_script, icon, on
from pour_decisions.career.lab_keeper import LabKeeper
from pour_decisions.content.text import name_of, phrase, text
from pour_decisions.core.errors import InputError
from pour_decisions.sand.scene import Scene
from pour_decisions.sandbox.framing import Framing
from pour_decisions.sandbox.shelf import examples, name_of_scene, open_scene
from pour_decisions.sandbox.take import Take

if TYPE_CHECKING:
    from nodes.common.BeakerView import BeakerView
    from nodes.main.Main import Main

TICKS_A_FRAME = 2
SECONDS_BEFORE_REPEAT = 1.2
_EXAMPLES = {
    "contraption": phrase("Example: a contraption"),
    "fuse": phrase("Example: a fuse"),
    "mud": phrase("Example: making mud"),
    "vessels": phrase("Example: connected vessels"),
}


class Entry(NamedTuple):
    label: str
    icon: str
    load: Callable[[], Scene]
    name: str = ""
    """What saving it would offer to call it."""
    beaker_id: str | None = None
    locked: bool = False


@gdclass
class LibraryScreen(Control):
    def _ready(self) -> None:
        self._view: BeakerView = child_script(self, "Preview")
        self._problem = child(self, "Problem", Label)
        self._cancel = child(self, "Cancel", Button)
        self._rows: Pool[Button] = Pool("sandbox/library_row", child(self, "Rows", Control), 0, self._wire)
        on(self._cancel.pressed, lambda: self._shell.pop())

    def open(self, shell: Main, section: str = "scenes") -> None:
        self._shell, self._studio = shell, shell.observer(StudioKeeper).studio
        shell.observer(StudioKeeper).write()
        self._view.use_chemistry(self._studio.content.chemistry)
        self._loading: Future[Scene] | None = None
        self._take: Take | None = None
        self._previewed, self._chosen, self._rested = -1, False, 0.0
        beakers = section == "beakers"
        self._entries = self._beakers() if beakers else self._scenes()
        folder = text("Your scenes are files in {folder}", folder=short_path(self._studio.shelf.folder))
        child(self, "Heading", Label).set_text(text("Choose a beaker") if beakers else text("Open a scene"))
        child(self, "Note", Label).set_text(
            text("Runs unlock more. Undo brings back what you had.") if beakers else folder
        )
        for row, entry in zip(self._rows.take(len(self._entries)), self._entries, strict=True):
            row.set_text(entry.label)
            row.set_button_icon(icon("ui/lock" if entry.locked else entry.icon))
            row.set_disabled(entry.locked)

    def default_focus(self) -> Control:
        return self._rows.shown[0] if self._entries else self._cancel

    def tick(self, delta: float) -> None:
        if self._loading is not None and self._loading.done():
            loaded, self._loading = self._loading, None
            try:
                self._show(loaded.result())
            except InputError as error:
                self._refuse(error)
        if (take := self._take) is not None:
            for _ in range(TICKS_A_FRAME):
                take.step()
            self._view.show_cells(Framing(take.scene.cells.shape).cells(take.cells))
            self._rested = self._rested + delta if take.over else 0.0
            if self._rested > SECONDS_BEFORE_REPEAT:
                self._take = Take(take.scene, self._studio.bench.tables)

    def _scenes(self) -> list[Entry]:
        studio = self._studio

        def entry(path: Path, label: str, picture: str, name: str = "") -> Entry:
            return Entry(label, picture, partial(open_scene, path, studio.content.chemistry), name)

        try:
            own = [entry(path, name_of_scene(path), "ui/save", name_of_scene(path)) for path in studio.shelf.scenes()]
        except InputError as error:
            own = []
            self._shell.toast.say_refusal(error)
        aside = [entry(studio.put_aside, text("Unsaved work, put aside"), "ui/undo")] * studio.put_aside.is_file()
        given = [entry(path, text(_EXAMPLES.get(path.stem, path.stem)), "ui/book") for path in examples()]
        return own + aside + given

    def _beakers(self) -> list[Entry]:
        keeper, career = LabKeeper(self._studio.content), self._shell.player.career(self._shell.mode)
        return [
            Entry(
                name_of("beaker", beaker),
                f"beaker/{beaker}",
                partial(self._studio.empty_beaker, beaker),
                beaker_id=beaker,
                locked=not keeper.is_open(career, "beaker", beaker),
            )
            for beaker in self._studio.content.beakers
        ]

    def _wire(self, place: int, row: Button) -> None:
        row.set_name(f"Row{place + 1}")
        on(row.mouse_entered, partial(self._preview, place))
        on(row.focus_entered, partial(self._preview, place))
        on(row.pressed, partial(self._preview, place, chosen=True))

    def _preview(self, place: int, *, chosen: bool = False) -> None:
        if chosen or (place != self._previewed and not self._chosen):
            self._previewed, self._chosen = place, chosen
            self._loading = self._shell.submit(self._entries[place].load)

    def _show(self, scene: Scene) -> None:
        entry = self._entries[self._previewed]
        self._problem.set_visible(False)
        self._view.set_visible(True)
        self._take = Take(scene, self._studio.bench.tables)
        if self._chosen:
            self._studio.open(scene, entry.name)
            self._studio.beaker_id = entry.beaker_id or self._studio.beaker_id
            self._shell.pop()
            if (sandbox := self._shell.screens.top) is not None:
                sandbox.node.default_focus().grab_focus()

    def _refuse(self, error: InputError) -> None:
        if error.line:
            words = text("This scene cannot be opened.\n\nLine {line}: {cause}", line=error.line, cause=error.cause)
        else:
            words = text("This scene cannot be opened.\n\n{cause}", cause=error.cause)
        self._problem.set_text(words)
        self._problem.set_visible(True)
        self._view.set_visible(False)
        if self._chosen:
            play("refusal")
        self._take, self._chosen = None, False
