"""The folder of saved GIFs."""

import itertools
import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import platformdirs

from pour_decisions.storage.errors import WriteError
from pour_decisions.storage.folder import HOME_VARIABLE, player_folder


def album_folder() -> Path:
    """Among the player's pictures, unless all of the game's files have been sent elsewhere."""
    if os.environ.get(HOME_VARIABLE):
        return player_folder() / "gifs"
    return platformdirs.user_pictures_path() / "Pour Decisions"


def add_to_album(gif: bytes, folder: Path, when: datetime) -> Path:
    """Takes the first free name for that moment, and leaves no part of a file behind if the disk refuses."""
    stem = f"pour-{when:%Y-%m-%d-%H%M%S}"
    paths = (folder / (f"{stem}-{number}.gif" if number > 1 else f"{stem}.gif") for number in itertools.count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return next(path for path in paths if _create(path, gif))
    except OSError as error:
        raise WriteError(f"cannot write the picture: {error.strerror or error}", folder) from error


def _create(path: Path, data: bytes) -> bool:
    try:
        with path.open("xb") as file:
            file.write(data)
    except FileExistsError:
        return False
    except OSError:
        with suppress(OSError):
            path.unlink()
        raise
    return True
