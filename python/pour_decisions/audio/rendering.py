"""Turns a cue or a score into samples."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache

import numpy as np

from pour_decisions.audio import loudness
from pour_decisions.audio.cookbook import Cookbook
from pour_decisions.audio.notation import Note
from pour_decisions.audio.pitch import on_scale
from pour_decisions.audio.recipes import Part, Track
from pour_decisions.audio.signals import Samples, add_around, add_reverb, amplitude, generator, mix, samples_in
from pour_decisions.audio.synthesis import play_note

_INAUDIBLE = amplitude(-60)
_ECHO_BEATS = 0.75
_ECHO_PANS = (-0.6, 0.6, -0.3)
# A player's hands: seconds early or late, and decibels louder or softer.
_LOOSE_TIME = 0.004
_LOOSE_GAIN = 1.2
_NOTES_KEPT = 40


def render_cue(book: Cookbook, name: str, step: int = 0, take: int = 0) -> Samples:
    """Mono. Each step is played afresh, so a rising chain keeps its timbre and its length."""
    cue, random = book.cues[name], generator(f"{name}/{step}/{take}")
    root = book.roots.get(name, 0) + step
    pieces = []
    for phrase in cue.play:
        for index, note in enumerate(phrase.notes):
            pitch = on_scale(book.scale, root + note)
            played = play_note(book.voices[phrase.voice], pitch, cue.loop or phrase.hold, random)
            pieces.append((samples_in(phrase.at + index * phrase.every), played * np.float32(amplitude(phrase.gain))))
    sound = mix(pieces)
    if cue.loop:
        once, sound = sound, np.zeros(max(samples_in(cue.loop), 1), np.float32)
        add_around(sound, 0, once)
    loudness.turn_to(sound, loudness.loudest_moment(sound), cue.loudness)
    return sound if cue.loop else sound[: len(sound) - int(np.argmax(abs(sound[::-1]) > _INAUDIBLE))]


def render_track(book: Cookbook, name: str, checkpoint: Callable[[], None] = lambda: None) -> Samples:
    """A stereo loop. `checkpoint` is called often, and may raise to give up."""
    score, random = book.scores[name], generator(name)
    track = score.track
    stereo = np.zeros((2, samples_in(score.seconds)), np.float32)
    send = np.zeros_like(stereo[0])

    @lru_cache(_NOTES_KEPT)
    def played(voice: str, pitch: int, hold: float) -> Samples:
        return play_note(book.voices[voice], pitch, hold, generator(f"{voice}/{pitch}"))

    for note in sorted(score.notes, key=lambda note: note.part):
        checkpoint()
        part = track.parts[note.part]
        rings_out = all(layer.release is None for layer in book.voices[part.voice])
        for index, pitch in enumerate(note.pitches):
            sound = played(part.voice, pitch, 1 if rings_out else note.beats * 60 / track.tempo)
            for seconds, gain, pan in _strokes(track, part, note, random):
                start, angle = samples_in(seconds + index * part.strum), (pan + 1) * math.pi / 4
                for loop, share in ((stereo[0], math.cos(angle)), (stereo[1], math.sin(angle)), (send, part.room)):
                    add_around(loop, start, sound * np.float32(gain * share))
    played.cache_clear()
    add_reverb(stereo, send, track.reverb)
    loudness.turn_to(stereo, loudness.overall(stereo), track.loudness)
    return stereo


def _strokes(track: Track, part: Part, note: Note, random: np.random.Generator) -> Iterator[tuple[float, float, float]]:
    """When, how strongly and where a note sounds: once, and then once for each echo."""
    beat_seconds = 60 / track.tempo
    swung = note.beat + track.swing * (1 - abs(2 * (note.beat % 1) - 1))
    seconds = swung * beat_seconds + random.normal(0, _LOOSE_TIME)
    gain = note.force * amplitude(part.gain + random.normal(0, _LOOSE_GAIN))
    yield seconds, gain, min(max(part.pan + part.spread * random.uniform(-1, 1), -1), 1)
    for repeat, pan in enumerate(_ECHO_PANS if part.echo else (), 1):
        yield seconds + repeat * _ECHO_BEATS * beat_seconds, gain * part.echo**repeat, pan
