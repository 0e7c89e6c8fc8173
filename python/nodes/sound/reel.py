"""A track that is fed to the engine from its file, so that only a few seconds of it are ever in memory."""

import wave

import numpy as np
from py4godot.classes.AudioStreamGenerator import AudioStreamGenerator
from py4godot.classes.AudioStreamGeneratorPlayback import AudioStreamGeneratorPlayback
from py4godot.classes.core import PackedByteArray
from py4godot.classes.Node import Node

from nodes.sound.buses import MUSIC
from nodes.sound.fader import Fader
from nodes.support.engine import counted

# The music carries on through a stall of the game that is shorter than this.
_SECONDS_AHEAD = 2.0
_FRAMES_AT_ONCE = 4096
_PIECES_A_FRAME = 4


class Reel:
    def __init__(self, parent: Node, path: str, start: float) -> None:
        self._reader = wave.open(path, "rb")  # noqa: SIM115 (open until `close`)
        self._rate, self._length = self._reader.getframerate(), self._reader.getnframes()
        self._reader.setpos(round(start * self._rate) % self._length)
        stream = counted(AudioStreamGenerator)
        stream.set_mix_rate(float(self._rate))
        stream.set_buffer_length(_SECONDS_AHEAD)
        self.fader = Fader(parent, stream, MUSIC)
        playback = self.fader.player.get_stream_playback()
        assert playback is not None
        self._playback = AudioStreamGeneratorPlayback.cast(playback)
        self._capacity = self._playback.get_frames_available()
        self._bytes = PackedByteArray.new0()

    @property
    def position(self) -> float:
        """Of what is being heard, in seconds."""
        waiting = self._capacity - self._playback.get_frames_available()
        return (self._reader.tell() - waiting) % self._length / self._rate

    def feed(self) -> None:
        for _ in range(min(self._playback.get_frames_available() // _FRAMES_AT_ONCE, _PIECES_A_FRAME)):
            if self._reader.tell() == self._length:
                self._reader.rewind()
            piece = np.frombuffer(self._reader.readframes(_FRAMES_AT_ONCE), np.int16) / np.float32(1 << 15)
            if not len(piece):
                return
            self._bytes.resize(piece.nbytes)
            self._bytes.get_memory_view()[: piece.nbytes] = piece.tobytes()
            self._playback.push_buffer(self._bytes.to_vector2_array())

    def close(self) -> None:
        self.fader.close()
        self._reader.close()
