"""Fetches sounds from the bank as engine streams, on a thread of its own, so that no frame waits for one."""

from __future__ import annotations

import sys
import wave
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from py4godot.classes.AudioStreamWAV import AudioStreamWAV, Format, LoopMode
from py4godot.classes.core import PackedByteArray

from pour_decisions.audio.bank import Album, Bank, Sound, cache_folder, is_writable
from pour_decisions.core.errors import InputError
from pour_decisions.core.paths import default_data_dir

# An engine call holds the interpreter, so a track is copied in pieces with frames in between.
_FRAMES_AT_ONCE = 1 << 17


@dataclass(frozen=True)
class Loaded:
    sound: Sound
    streams: dict[tuple[int, int], AudioStreamWAV]
    """By step and take."""


Shelf = dict[str, Loaded]


class Library:
    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "sound")
        self._closing = False
        self._complaints: set[str] = set()
        self._stand_in = None if is_writable(cache_folder()) else TemporaryDirectory(prefix="pour-decisions-")
        cache = Path(self._stand_in.name) if self._stand_in else cache_folder()
        self._bank = Bank(default_data_dir(), cache, self._checkpoint)

    def cues(self) -> Future[Shelf]:
        return self._fetch(self._bank.cues)

    def track(self, name: str) -> Future[Shelf]:
        return self._fetch(lambda: self._bank.track(name))

    def make_everything(self) -> None:
        """Waits until nothing is left to synthesise."""
        for name in self._bank.track_names:
            self.track(name).result()
        self.cues().result()

    def close(self) -> None:
        self._closing = True
        self._worker.shutdown(cancel_futures=True)
        if self._stand_in:
            self._stand_in.cleanup()

    def _fetch(self, album: Callable[[], Album]) -> Future[Shelf]:
        return self._worker.submit(self._load, album)

    def _load(self, find: Callable[[], Album]) -> Shelf:
        """A bad recipe or a full disk costs the sound, and not the game."""
        try:
            album = find()
            return {
                name: Loaded(sound, {v: _stream(album.folder / sound.file_name(*v), sound) for v in sound.variants})
                for name, sound in album.sounds.items()
            }
        except (InputError, OSError, wave.Error) as error:
            if str(error) not in self._complaints:
                self._complaints.add(str(error))
                print(f"Some sound is off: {error}", file=sys.stderr)
            return {}

    def _checkpoint(self) -> None:
        if self._closing:
            raise CancelledError


def _stream(path: Path, sound: Sound) -> AudioStreamWAV:
    stream, data = AudioStreamWAV.new(), PackedByteArray.new0()
    with path.open("rb") as file, wave.open(file, "rb") as reader:
        while piece := reader.readframes(_FRAMES_AT_ONCE):
            start = data.size()
            data.resize(start + len(piece))
            data.get_memory_view()[start : start + len(piece)] = piece
        stream.set_format(Format.FORMAT_16_BITS)
        stream.set_stereo(reader.getnchannels() == 2)
        stream.set_mix_rate(reader.getframerate())
        if sound.loops:
            stream.set_loop_mode(LoopMode.LOOP_FORWARD)
            stream.set_loop_end(reader.getnframes() - 1)
    stream.set_data(data)
    return stream
