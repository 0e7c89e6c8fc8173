"""Plays one note on a voice."""

import numpy as np

from pour_decisions.audio.pitch import frequency
from pour_decisions.audio.recipes import Layer, Voice
from pour_decisions.audio.signals import RATE, Samples, amplitude, band_pass, mix, noise, samples_in, times

_TURN = 2 * np.pi
# Harmonics are added one by one, and stop short of the rate's half, so nothing aliases.
_HIGHEST_HZ = 0.45 * RATE
_MOST_HARMONICS = 24
# The spacing of a wave's harmonics, and the power by which they weaken.
_HARMONICS = {"saw": (1, 1), "square": (2, 1), "triangle": (2, 2)}
_DECAYS_TO_SILENCE = 6
_LAST_FADE = 0.1


def play_note(voice: Voice, note: float, hold: float, random: np.random.Generator) -> Samples:
    return mix([(samples_in(layer.delay), _layer(layer, note, hold, random)) for layer in voice])


def _layer(layer: Layer, note: float, hold: float, random: np.random.Generator) -> Samples:
    hz = layer.hz or frequency(note) * layer.ratio
    if (grains := layer.grains) is None:
        return _tone(layer, hz, hold, random) * np.float32(amplitude(layer.gain))
    pieces = []
    for index in range(grains.count):
        # One grain in each slice of the time, so that they neither clump nor leave holes.
        done = (index + random.random()) / grains.count
        tone = _tone(layer, hz * 2 ** (random.uniform(-1, 1) * grains.scatter / 12), 0, random)
        gain = amplitude(layer.gain + grains.fade * done - random.uniform(0, 9))
        pieces.append((samples_in(done * (grains.over or hold)), tone * np.float32(gain)))
    return mix(pieces)


def _tone(layer: Layer, hz: float, hold: float, random: np.random.Generator) -> Samples:
    envelope = _envelope(layer, hold)
    time = times(len(envelope))
    if layer.tremolo:
        envelope *= 1 - min(layer.tremolo.depth, 1) * np.sin(np.pi * layer.tremolo.rate * time) ** 2
    if layer.wave == "noise":
        return noise(len(time), layer.above, layer.below, random) * envelope
    phase, top_hz = _phase(layer, hz, time)
    if top_hz > _HIGHEST_HZ:
        return np.zeros_like(time)
    if layer.wave == "band":
        wave = np.sin(phase) * noise(len(time), None, layer.width / 2, random) * 1.414
    elif layer.wave == "sine":
        wave = np.sin(phase)
    else:
        wave = _harmonics(layer, phase, top_hz, time)
    return band_pass(wave.astype(np.float32, copy=False), layer.above, layer.below) * envelope


def _envelope(layer: Layer, hold: float) -> Samples:
    """Attack and release are quarter sines, so that equal ones cross-fade at constant power."""
    rings = layer.attack + _DECAYS_TO_SILENCE * (layer.decay or np.inf)
    seconds = min(rings, hold + (layer.release or np.inf))
    release = layer.release if layer.release and seconds < rings else seconds * _LAST_FADE
    time = times(max(samples_in(seconds), 8))
    edges = np.minimum(time / layer.attack, 1), np.clip((time[-1] - time) / release, 0, 1)
    envelope: Samples = np.sin(edges[0] * (np.pi / 2)) * np.sin(edges[1] * (np.pi / 2))
    if layer.decay:
        envelope *= np.exp(-np.maximum(time - layer.attack, 0) / layer.decay)
    return envelope


def _phase(layer: Layer, hz: float, time: Samples) -> tuple[Samples, float]:
    """The angle at each sample, and the highest frequency on the way."""
    bend = np.zeros_like(time)
    if layer.glide:
        bend += layer.glide.start * np.exp(-time / layer.glide.time)
    if layer.vibrato:
        bend += layer.vibrato.depth * np.sin(_TURN * layer.vibrato.rate * time)
    rates = hz * np.exp2(bend / 12)
    turns = np.cumsum(rates, dtype=np.float64) / RATE
    phase = _angle(turns)
    if fm := layer.fm:
        phase += fm.index * np.exp(-time / (fm.decay or np.inf)) * np.sin(_angle(turns * fm.ratio))
    return phase, float(rates.max())


def _angle(turns: np.ndarray) -> Samples:
    """Whole turns are dropped while the numbers are still doubles."""
    angle: Samples = (turns - np.floor(turns)).astype(np.float32) * _TURN
    return angle


def _harmonics(layer: Layer, phase: Samples, top_hz: float, time: Samples) -> Samples:
    spacing, power = _HARMONICS[layer.wave]
    ceiling = min(_HIGHEST_HZ, 4 * (layer.below or np.inf))
    wave = np.sin(phase)
    dulling, brightness = np.exp(-np.minimum(layer.damping * spacing * time, 3)), np.ones_like(time)
    for harmonic in range(1 + spacing, min(int(ceiling / top_hz), _MOST_HARMONICS) + 1, spacing):
        brightness *= dulling
        wave += np.sin(phase * harmonic) * brightness / harmonic**power
    return wave
