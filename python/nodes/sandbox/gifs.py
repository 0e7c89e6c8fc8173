"""Saves pours as GIFs, on a thread of their own, and says where each went."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from nodes.sound.cues import play
from nodes.support.observer import Observer
from pour_decisions.content.text import text
from pour_decisions.core.errors import InputError
from pour_decisions.gif.footage import Footage, film_pour

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from pour_decisions.lab.events import Poured


def save_pour_gif(shell: Main, poured: Poured) -> None:
    shell.observer(GifMaker).make(poured, lambda: film_pour(poured))


def short_path(path: Path) -> str:
    """As the player would say it, and without their account's name in a screenshot."""
    return str("~" / path.relative_to(Path.home()) if path.is_relative_to(Path.home()) else path)


class GifMaker(Observer):
    def __init__(self, shell: Main) -> None:
        self._shell = shell
        # The process waits for this thread, so quitting loses no GIF.
        self._worker = ThreadPoolExecutor(1, "gif")
        self._jobs: list[tuple[object, Future[Path]]] = []

    def make(self, pour: object, film: Callable[[], Footage]) -> None:
        """Asking again for a `pour` that is still being made adds nothing."""
        self._shell.notify(text("Making the GIF…"))
        if not any(pour is other for other, _ in self._jobs):
            self._jobs.append((pour, self._worker.submit(_save, film)))

    def tick(self, delta: float) -> None:
        if self._jobs and self._jobs[0][1].done():
            try:
                path = self._jobs.pop(0)[1].result()
            except InputError as error:
                self._shell.toast.say(text("The GIF could not be saved ({problem}).", problem=error), "refusal")
            else:
                self._shell.notify(text("Saved as {path}", path=short_path(path)))
                play("saved")

    def closing(self) -> None:
        self._worker.shutdown()


def _save(film: Callable[[], Footage]) -> Path:
    from pour_decisions.gif.album import add_to_album, album_folder
    from pour_decisions.gif.animation import encode_gif

    return add_to_album(encode_gif(film()), album_folder(), datetime.now())
