"""The scenes that the sandbox can open: the player's own, named as they like, and the game's examples."""

import itertools
import os
import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote

from pour_decisions.content.chemistry import Chemistry
from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.core.errors import InputError
from pour_decisions.core.paths import project_root
from pour_decisions.sand.scene import Scene, load_scene
from pour_decisions.sand.scene_text import scene_text
from pour_decisions.storage.disk import write_atomically

LONGEST_NAME = 40
_SUFFIXES = (".yaml", ".yml")
# What some file system refuses, hides or trims; Windows also reserves a few whole names.
_UNSAFE = re.compile(
    r'[<>:"/\\|?*\x00-\x1f\x7f]|%(?=[0-9a-f]{2})|^\.|\.$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$)).', re.I
)


class NameTakenError(InputError):
    """Saving would replace another scene."""


class Shelf:
    def __init__(self, folder: Path, chemistry: Chemistry) -> None:
        self.folder = folder
        self._chemistry = chemistry

    def scenes(self) -> list[Path]:
        """The newest first."""
        return sorted(_scene_files(self.folder), key=_age)

    def free_name(self, numbered: Callable[[int], str]) -> str:
        names = map(numbered, itertools.count(1))
        return next(name for name in names if not os.path.lexists(self.folder / f"{name}.yaml"))

    def save(self, name: str, scene: Scene, *, replacing: bool = False) -> Path:
        """Names that differ only in letter case are one name, as they are on some disks."""
        name = unicodedata.normalize("NFC", name).strip()
        if not 0 < len(name) <= LONGEST_NAME:
            raise InputError(f"a scene's name has from 1 to {LONGEST_NAME} characters")
        taken = next((path for path in self.scenes() if name_of_scene(path).casefold() == name.casefold()), None)
        if taken and not replacing:
            raise NameTakenError("a scene already has this name", taken)
        path = taken or self.folder / f"{_UNSAFE.sub(lambda unsafe: f'%{ord(unsafe[0]):02X}', name)}.yaml"
        write_atomically(path, scene_text(scene, self._chemistry))
        return path


def examples() -> list[Path]:
    return sorted(_scene_files(project_root() / "examples"))


def name_of_scene(path: Path) -> str:
    stem = path.stem.encode(errors="replace").decode()
    return unicodedata.normalize("NFC", unquote(stem))


def open_scene(path: Path, chemistry: Chemistry) -> Scene:
    scene = load_scene(path, chemistry)
    height, width = scene.cells.shape
    if width > WIDTH or height > HEIGHT:
        cause = f"the grid is {width} x {height}, and the sandbox holds {WIDTH} x {HEIGHT}; `pour` plays larger scenes"
        raise InputError(cause, path)
    return scene


def _scene_files(folder: Path) -> list[Path]:
    try:
        return [path for path in folder.iterdir() if path.suffix.lower() in _SUFFIXES and path.is_file()]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise InputError(f"cannot read the folder: {error.strerror}", folder) from error


def _age(path: Path) -> tuple[int, str]:
    return -path.stat().st_mtime_ns, path.name
