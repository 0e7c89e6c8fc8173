"""The finished sounds, kept in a cache. The recipes are parsed, and the synthesiser imported, only on a miss.

An album is a folder of WAV files with an index: one holds all the cues, and each track has its own.
"""

import json
import os
import shutil
import tempfile
import wave
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pour_decisions.audio.sources import Sources
from pour_decisions.core.errors import InputError
from pour_decisions.core.paths import cache_root

if TYPE_CHECKING:
    from pour_decisions.audio.cookbook import Cookbook
    from pour_decisions.audio.signals import Samples

UNREADABLE = (OSError, EOFError, wave.Error)
"""What reading a WAV file may raise."""

_INDEX = "index.json"
_VERSIONS_KEPT = 3


@dataclass(frozen=True)
class Sound:
    """What a mixer needs to know of a cue or a track."""

    name: str
    steps: int = 1
    takes: int = 1
    gap: float = 0
    voices: int = 1
    loops: bool = True
    ducks: float = 0
    bar_seconds: float = 0
    seconds: float = 0

    def file_name(self, step: int = 0, take: int = 0) -> str:
        return f"{self.name}-{step}-{take}.wav"

    @property
    def variants(self) -> list[tuple[int, int]]:
        return [(step, take) for step in range(self.steps) for take in range(self.takes)]


@dataclass(frozen=True)
class Album:
    folder: Path
    sounds: dict[str, Sound]
    sizes: dict[str, int]
    """Of each file, in bytes."""


Rendered = Iterator[tuple[Sound, str, "Samples"]]


def cache_folder() -> Path:
    return cache_root() / "sound"


def is_writable(folder: Path) -> bool:
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder.is_dir() and os.access(folder, os.W_OK)


class Bank:
    def __init__(self, data_dir: Path, cache: Path, checkpoint: Callable[[], None] = lambda: None) -> None:
        """`checkpoint` is called often while sounds are being made, and may raise to give up."""
        self._sources = Sources(data_dir)
        self._cache = cache
        self._checkpoint = checkpoint

    @property
    def track_names(self) -> list[str]:
        return list(self._sources.tracks)

    def cues(self) -> Album:
        fingerprint = self._sources.fingerprint(self._sources.cues, self._sources.families)
        return self._album("cues", fingerprint, self._render_cues)

    def track(self, name: str) -> Album:
        if name not in self._sources.tracks:
            raise InputError(f"there is no track '{name}'", self._sources.music)
        fingerprint = self._sources.fingerprint(self._sources.tracks[name])
        return self._album(f"music.{name}", fingerprint, lambda: self._render_track(name))

    def _album(self, title: str, fingerprint: str, render: Callable[[], Rendered]) -> Album:
        folder = self._cache / f"{title}-{fingerprint}"
        with suppress(OSError, ValueError, TypeError, KeyError):
            return _open(folder)
        shutil.rmtree(folder, ignore_errors=True)
        self._cache.mkdir(parents=True, exist_ok=True)
        # Made aside and renamed, so that a second copy of the game never finds half an album.
        with tempfile.TemporaryDirectory(prefix=f"{title}-draft", dir=self._cache) as scratch:
            draft = Path(scratch, "album")
            _write(draft, render())
            with suppress(OSError):
                draft.rename(folder)
        self._forget_old(title)
        return _open(folder)

    def _forget_old(self, title: str) -> None:
        with suppress(OSError):
            for old in sorted(self._cache.glob(f"{title}-*"), key=lambda path: path.stat().st_mtime)[:-_VERSIONS_KEPT]:
                shutil.rmtree(old)

    @cached_property
    def _book(self) -> "Cookbook":
        from pour_decisions.audio.cookbook import read_cookbook

        return read_cookbook(self._sources.data_dir)

    def _render_cues(self) -> Rendered:
        from pour_decisions.audio.rendering import render_cue

        for name, cue in self._book.cues.items():
            sound = Sound(name, cue.steps, cue.takes, cue.gap, cue.voices, cue.loop is not None, cue.ducks)
            for step, take in sound.variants:
                self._checkpoint()
                yield sound, sound.file_name(step, take), render_cue(self._book, name, step, take)

    def _render_track(self, name: str) -> Rendered:
        from pour_decisions.audio.rendering import render_track

        score = self._book.scores[name]
        sound = Sound(name, bar_seconds=score.seconds / score.bars)
        yield sound, sound.file_name(), render_track(self._book, name, self._checkpoint)


def _write(folder: Path, rendered: Rendered) -> None:
    from pour_decisions.audio.signals import RATE
    from pour_decisions.audio.wav import write_wav

    folder.mkdir()
    sounds, sizes = {}, {}
    for sound, file_name, samples in rendered:
        write_wav(folder / file_name, samples)
        sounds[sound.name] = asdict(replace(sound, seconds=samples.shape[-1] / RATE))
        sizes[file_name] = (folder / file_name).stat().st_size
    (folder / _INDEX).write_text(json.dumps({"sounds": list(sounds.values()), "sizes": sizes}), encoding="utf-8")


def _open(folder: Path) -> Album:
    index = json.loads((folder / _INDEX).read_bytes())
    album = Album(folder, {entry["name"]: Sound(**entry) for entry in index["sounds"]}, dict(index["sizes"]))
    if any((folder / name).stat().st_size != size for name, size in album.sizes.items()):
        raise ValueError("a file is cut short")
    return album
