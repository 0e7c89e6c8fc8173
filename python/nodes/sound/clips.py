"""The cues as the engine's streams. They belong to no scene yet, so any thread may make them."""

import wave
from dataclasses import dataclass
from pathlib import Path

from py4godot.classes.AudioStreamWAV import AudioStreamWAV, Format, LoopMode
from py4godot.classes.core import PackedByteArray

from nodes.support.engine import counted
from pour_decisions.audio.bank import Album, Sound


@dataclass(frozen=True)
class Clips:
    sound: Sound
    streams: dict[tuple[int, int], AudioStreamWAV]
    """By step and take."""


def read_clips(album: Album) -> dict[str, Clips]:
    return {
        name: Clips(sound, {each: _read(album.folder / sound.file_name(*each), sound.loops) for each in sound.variants})
        for name, sound in album.sounds.items()
    }


def _read(path: Path, loops: bool) -> AudioStreamWAV:
    with wave.open(str(path), "rb") as reader:
        rate, length = reader.getframerate(), reader.getnframes()
        frames = reader.readframes(length)
    stream, data = counted(AudioStreamWAV), PackedByteArray.new0()
    data.resize(len(frames))
    data.get_memory_view()[: len(frames)] = frames
    stream.set_format(Format.FORMAT_16_BITS)
    stream.set_mix_rate(rate)
    stream.set_data(data)
    if loops:
        stream.set_loop_mode(LoopMode.LOOP_FORWARD)
        stream.set_loop_end(length - 1)
    return stream
