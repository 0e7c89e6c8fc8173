"""Operations on arrays of samples. Time is the last axis."""

import zlib

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 32_000
_REVERB_BLOCK = 1 << 18
# Each band of the room: its edges, and its decay time as a share of the whole.
_ROOM_BANDS = ((180, 700, 1.0), (700, 2500, 0.75), (2500, 6000, 0.4))
_ROOM_DELAY = 0.02


def samples_in(seconds: float) -> int:
    return round(seconds * RATE)


def amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def generator(name: str) -> np.random.Generator:
    """The same name gives the same noise."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def times(count: int) -> Samples:
    return np.arange(count, dtype=np.float32) / np.float32(RATE)


def band_pass(signal: Samples, above: float | None, below: float | None) -> Samples:
    """Second-order slopes. They are causal, so nothing rings before an attack."""
    if above is None and below is None:
        return signal
    size = 1 << (len(signal) + 1024).bit_length()
    spectrum = np.fft.rfft(signal, size)
    axis = (1j * np.fft.rfftfreq(size, 1 / RATE)).astype(np.complex64)
    for corner, passes_highs in ((above, True), (below, False)):
        if corner is not None:
            s = axis / corner
            spectrum *= (s * s if passes_highs else 1) / (s * s + 1.414 * s + 1)
    return np.fft.irfft(spectrum, size)[: len(signal)].astype(np.float32)


def noise(count: int, above: float | None, below: float | None, random: np.random.Generator) -> Samples:
    """As strong as a sine of height 1, however narrow its band."""
    band = band_pass(random.standard_normal(count, dtype=np.float32), above, below)
    return band / np.float32(1.414 * band.std() + 1e-9)


def mix(pieces: list[tuple[int, Samples]]) -> Samples:
    """The sum of pieces that each start at their own sample."""
    total = np.zeros(max(start + len(piece) for start, piece in pieces), np.float32)
    for start, piece in pieces:
        total[start : start + len(piece)] += piece
    return total


def add_around(loop: Samples, start: int, piece: Samples) -> None:
    """What passes the loop's end comes in at its start, so the loop has no seam."""
    start %= len(loop)
    while len(piece):
        fits = min(len(piece), len(loop) - start)
        loop[start : start + fits] += piece[:fits]
        piece, start = piece[fits:], 0


def add_reverb(stereo: Samples, send: Samples, seconds: float) -> None:
    """Convolves `send` with a different burst of dying noise for each ear, a block at a time."""
    responses = [_room(seconds, generator(ear)) for ear in ("left", "right")]
    spectra = [np.fft.rfft(response, _REVERB_BLOCK) for response in responses]
    hop = _REVERB_BLOCK - len(responses[0])
    for start in range(0, len(send), hop):
        block = np.fft.rfft(send[start : start + hop], _REVERB_BLOCK)
        for channel, spectrum in zip(stereo, spectra, strict=True):
            add_around(channel, start, np.fft.irfft(block * spectrum).astype(np.float32, copy=False))


def _room(seconds: float, random: np.random.Generator) -> Samples:
    time = times(samples_in(seconds))
    bands = [
        (samples_in(_ROOM_DELAY), noise(len(time), above, below, random) * np.exp(-6.9 * time / (seconds * share)))
        for above, below, share in _ROOM_BANDS
    ]
    response = mix(bands)
    return response / np.float32(2 * np.linalg.norm(response))
