"""16-bit WAV files."""

import wave
from pathlib import Path

import numpy as np

from pour_decisions.audio.signals import RATE, Samples

_FULL_SCALE = 32_767
_FRAMES_AT_ONCE = 1 << 18


def write_wav(path: Path, signal: Samples) -> None:
    channels = np.atleast_2d(signal)
    with path.open("wb") as file, wave.open(file, "wb") as writer:
        writer.setparams((len(channels), 2, RATE, channels.shape[1], "NONE", ""))
        for start in range(0, channels.shape[1], _FRAMES_AT_ONCE):
            frames = channels[:, start : start + _FRAMES_AT_ONCE].T
            writer.writeframesraw(np.rint(frames * _FULL_SCALE).astype(np.int16).tobytes())


def write_frames(path: str, frames: memoryview, channels: int, rate: int) -> None:
    """For samples that are 16-bit already."""
    with Path(path).open("wb") as file, wave.open(file, "wb") as writer:
        writer.setparams((channels, 2, rate, len(frames) // (2 * channels), "NONE", ""))
        writer.writeframesraw(frames)


def read_wav(path: Path) -> tuple[Samples, int]:
    """A row of samples for each channel, and the rate."""
    with path.open("rb") as file, wave.open(file, "rb") as reader:
        frames = np.frombuffer(reader.readframes(reader.getnframes()), np.int16).reshape(-1, reader.getnchannels())
        return (frames.T / np.float32(_FULL_SCALE)).astype(np.float32, copy=False), reader.getframerate()
