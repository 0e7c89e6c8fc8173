"""Names the sandbox's scene and saves it. Replacing another takes a second press."""

from __future__ import annotations

from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.LineEdit import LineEdit

from nodes.sandbox.gifs import short_path
from nodes.sandbox.keeper import StudioKeeper
from nodes.sound.cues import play
from nodes.support.engine import child, on
from pour_decisions.content.text import text
from pour_decisions.core.errors import InputError
from pour_decisions.sandbox.shelf import LONGEST_NAME, NameTakenError, name_of_scene

if TYPE_CHECKING:
    from nodes.main.Main import Main


@gdclass
class SaveScreen(Control):
    def _ready(self) -> None:
        self._name = child(self, "Name", LineEdit)
        self._problem = child(self, "Problem", Label)
        self._confirm, self._replace = child(self, "Confirm", Button), child(self, "Replace", Button)
        self._cancel = child(self, "Cancel", Button)
        self._saving: Future[Path] | None = None
        self._name.set_max_length(LONGEST_NAME)
        on(self._name.text_changed, lambda name: self._warn(""))
        on(self._name.text_submitted, lambda name: self._save())
        on(self._confirm.pressed, self._save)
        on(self._replace.pressed, partial(self._save, replacing=True))
        on(self._cancel.pressed, lambda: self._shell.pop())

    def open(self, shell: Main) -> None:
        self._shell, self._studio = shell, shell.observer(StudioKeeper).studio
        self._saving = None
        self._name.set_text(
            self._studio.name or self._studio.shelf.free_name(lambda n: text("Scene {number}", number=n))
        )
        self._warn("")

    def default_focus(self) -> Control:
        return self._name

    def tick(self, delta: float) -> None:
        if self._saving is None or not self._saving.done():
            return
        saved, self._saving = self._saving, None
        try:
            path = saved.result()
        except NameTakenError:
            self._warn(text("A scene already has this name. Replace it, or type another name."), taken=True)
            # Not Replace, or pressing Enter twice would overwrite.
            self._cancel.grab_focus()
        except InputError as error:
            self._warn(text("The scene could not be saved ({problem}).", problem=error))
        else:
            self._studio.name, self._studio.bench.unsaved = name_of_scene(path), False
            self._shell.pop()
            self._shell.notify(text("Saved as {path}", path=short_path(path)))
            play("saved")

    def _save(self, *, replacing: bool = False) -> None:
        name, studio = self._name.get_text(), self._studio
        if not name.strip():
            self._warn(text("Give the scene a name."))
        elif self._saving is None:
            self._saving = self._shell.submit(partial(studio.shelf.save, name, studio.bench.scene, replacing=replacing))

    def _warn(self, words: str, *, taken: bool = False) -> None:
        self._problem.set_text(words)
        self._problem.set_visible(bool(words))
        self._confirm.set_disabled(taken)
        self._replace.set_visible(taken)
        if words:
            play("refusal")
