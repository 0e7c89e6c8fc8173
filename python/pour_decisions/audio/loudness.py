"""How loud a sound is to the ear: LUFS, with the K-weighting of ITU-R BS.1770 and no gating."""

import numpy as np

from pour_decisions.audio.signals import RATE, Samples, amplitude

SILENCE = -120.0
CEILING = -3.0
_BLOCKS_A_SECOND = 20
_BLOCKS_IN_A_MOMENT = 4
_BLOCKS_AT_ONCE = 40
# The standard's two filters at 48 kHz: a shelf for the head, and a cut of the lowest bass.
_K_FILTERS = (
    ((1.53512486, -2.69169619, 1.19839281), (1.0, -1.69065929, 0.73248077)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745, 0.99007225)),
)


def overall(signal: Samples, rate: int = RATE) -> float:
    return _lufs(_powers(signal, rate).mean())


def loudest_moment(signal: Samples, rate: int = RATE) -> float:
    """Over 0.2 s, which is about as long as the ear adds up a short sound."""
    return _lufs(np.convolve(_powers(signal, rate), np.ones(_BLOCKS_IN_A_MOMENT)).max() / _BLOCKS_IN_A_MOMENT)


def by_second(signal: Samples, rate: int = RATE) -> list[float]:
    powers = _powers(signal, rate)
    whole = len(powers) // _BLOCKS_A_SECOND * _BLOCKS_A_SECOND
    return [_lufs(power) for power in powers[:whole].reshape(-1, _BLOCKS_A_SECOND).mean(axis=1)]


def peak(signal: Samples) -> float:
    """In decibels below full scale."""
    return float(20 * np.log10(max(signal.max(), -signal.min(), amplitude(SILENCE))))


def turn_to(signal: Samples, measured: float, wanted: float) -> None:
    """Scales it to the wanted loudness, or as near as its peak allows."""
    signal *= np.float32(amplitude(min(wanted - measured, CEILING - peak(signal))))


def _powers(signal: Samples, rate: int) -> np.ndarray:
    """The weighted power of each block, summed over two speakers. A mono sound plays from both."""
    size = rate // _BLOCKS_A_SECOND
    delay = np.exp(-2j * np.pi * np.fft.rfftfreq(size, 1 / rate) / 48_000)
    weights = np.prod([abs(np.polyval(b, delay) / np.polyval(a, delay)) ** 2 for b, a in _K_FILTERS], axis=0)
    channels = np.atleast_2d(signal)
    powers = []
    for start in range(0, channels.shape[1], size * _BLOCKS_AT_ONCE):
        part = channels[:, start : start + size * _BLOCKS_AT_ONCE]
        blocks = np.pad(part, ((0, 0), (0, -part.shape[1] % size))).reshape(len(channels), -1, size)
        powers.append((abs(np.fft.rfft(blocks)) ** 2 * weights).sum(axis=2).mean(axis=0) * 4 / size**2)
    return np.concatenate(powers)


def _lufs(power: float) -> float:
    return max(float(10 * np.log10(power + 1e-30)) - 0.691, SILENCE)
