"""Plays cues."""

import wave
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from time import monotonic

from py4godot.classes.AudioStreamPlayer import AudioStreamPlayer
from py4godot.classes.AudioStreamWAV import AudioStreamWAV, Format, LoopMode
from py4godot.classes.core import PackedByteArray
from py4godot.classes.Node import Node

from nodes.sound.buses import bus_at
from nodes.sound.fader import Fader
from nodes.sound.library import Library
from pour_decisions.audio.bank import UNREADABLE, Album, Sound
from pour_decisions.audio.polyphony import Polyphony

CHANNELS = 16
_LOOP_LINGERS = 0.12
_LOOP_FADES_IN, _LOOP_FADES_OUT = 0.05, 0.2


@dataclass
class _Loop:
    fader: Fader
    seconds_left: float = 0.0


class Effects:
    def __init__(self, parent: Node, library: Library, duck: Callable[[float], None]) -> None:
        self._parent, self._library, self._duck = parent, library, duck
        self._polyphony = Polyphony(CHANNELS)
        self._players = [AudioStreamPlayer.new() for _ in range(CHANNELS)]
        for player in self._players:
            parent.add_child(player)
        self._loops: dict[str, _Loop] = {}
        self._streams: dict[str, AudioStreamWAV] = {}

    def play(self, cue: str, step: int, pan: float, strength: float) -> None:
        """Silent until the cues are made, and for one that has no recipe, such as a new family's."""
        album = self._library.cues.result() if self._library.cues.done() else None
        if album is None or (sound := album.sounds.get(cue)) is None:
            return
        try:
            if sound.loops:
                self._keep_looping(album, sound, pan)
            else:
                self._strike(album, sound, int(step), pan, float(strength))
        except UNREADABLE as error:
            self._library.complain(error)

    def stop(self, cue: str) -> None:
        if loop := self._loops.get(cue):
            loop.seconds_left = 0

    def tick(self, delta: float) -> None:
        for cue, loop in list(self._loops.items()):
            wanted = loop.seconds_left > 0
            loop.seconds_left -= delta
            if not loop.fader.move(float(wanted), delta / (_LOOP_FADES_IN if wanted else _LOOP_FADES_OUT)):
                self._loops.pop(cue).fader.close()

    def close(self) -> None:
        for player in self._players:
            player.stop()
        for loop in self._loops.values():
            loop.fader.close()
        self._streams.clear()

    def _strike(self, album: Album, sound: Sound, step: int, pan: float, strength: float) -> None:
        if strike := self._polyphony.request(sound, step, strength, monotonic()):
            player = self._players[strike.channel]
            player.set_stream(self._stream(album, sound, strike.step, strike.take))
            player.set_bus(bus_at(pan))
            player.set_volume_linear(strike.gain)
            player.play(0.0)
            self._duck(sound.ducks)

    def _keep_looping(self, album: Album, sound: Sound, pan: float) -> None:
        if sound.name not in self._loops:
            # From wherever the clock is, so that no two pours start alike.
            start = monotonic() % sound.seconds
            self._loops[sound.name] = _Loop(Fader(self._parent, self._stream(album, sound), bus_at(pan), start))
        self._loops[sound.name].seconds_left = _LOOP_LINGERS

    def _stream(self, album: Album, sound: Sound, step: int = 0, take: int = 0) -> AudioStreamWAV:
        """Read on first use: a file is small, and most runs never need the highest steps."""
        name = sound.file_name(step, take)
        if name not in self._streams:
            self._streams[name] = _read(album.folder / name, sound.loops)
        return self._streams[name]


def _read(path: Path, loops: bool) -> AudioStreamWAV:
    with wave.open(str(path), "rb") as reader:
        rate, length = reader.getframerate(), reader.getnframes()
        frames = reader.readframes(length)
    stream, data = AudioStreamWAV.new(), PackedByteArray.new0()
    data.resize(len(frames))
    data.get_memory_view()[: len(frames)] = frames
    stream.set_format(Format.FORMAT_16_BITS)
    stream.set_mix_rate(rate)
    stream.set_data(data)
    if loops:
        stream.set_loop_mode(LoopMode.LOOP_FORWARD)
        stream.set_loop_end(length - 1)
    return stream
