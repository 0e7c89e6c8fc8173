"""Saves a pour as a GIF, on a thread of its own, and says where it went."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from typing import TYPE_CHECKING

from pour_decisions.content.text import text
from pour_decisions.core.errors import InputError

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from pour_decisions.lab.events import Poured

_WORKER = ThreadPoolExecutor(1, "gif")


def save_pour_gif(shell: Main, poured: Poured) -> None:
    shell.notify(text("Making the GIF…"))
    _WORKER.submit(lambda: shell.call_deferred("notify", _make(poured)))


def _make(poured: Poured) -> str:
    from pour_decisions.gif.album import add_to_album, album_folder
    from pour_decisions.gif.animation import encode_gif
    from pour_decisions.gif.footage import film_pour

    try:
        path = add_to_album(encode_gif(film_pour(poured)), album_folder(), datetime.now())
    except InputError as error:
        return text("The GIF could not be saved ({problem}).", problem=error)
    return text("GIF saved: {path}", path=path)
