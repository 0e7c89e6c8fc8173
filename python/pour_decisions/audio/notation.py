"""Reads a track's text into notes. docs/sound.md describes the notation."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice

from pour_decisions.audio.pitch import is_note, note_number
from pour_decisions.audio.recipes import Track
from pour_decisions.content.documents import Document, unknown

Chord = tuple[int, ...]

HARMONY = "chords"
LONGEST_SECONDS = 360
MOST_NOTES = 20_000
_SOFT = 0.5
_DRUM_NOTE = 60
_CHORD_TONE = re.compile(r"([0-9])([+-][0-9]{1,2})?")


@dataclass(frozen=True)
class Note:
    part: str
    beat: float
    beats: float
    pitches: tuple[int, ...]
    force: float


@dataclass(frozen=True)
class Score:
    track: Track
    notes: tuple[Note, ...]
    bars: int

    @property
    def seconds(self) -> float:
        return self.bars * self.track.beats * 60 / self.track.tempo


def read_score(document: Document) -> Score:
    track = document.bind(Track)
    notes: list[Note] = []
    bars = 0
    for index, section in enumerate(track.form):
        _check_names(document, track, index)
        harmony = _harmony(document, track, section[HARMONY])
        for part, line in section.items():
            if part != HARMONY:
                try:
                    notes += islice(_play_line(track, part, track.lines[line], harmony, bars), MOST_NOTES + 1)
                except ValueError as error:
                    raise document.problem(f"{line}: {error}", "lines", line) from error
            if len(notes) > MOST_NOTES:
                raise document.problem(f"a track has at most {MOST_NOTES:,} notes", "form", index)
        bars += len(harmony)
    score = Score(track, tuple(notes), bars)
    if not notes or score.seconds > LONGEST_SECONDS:
        raise document.problem(f"a track needs some notes, and lasts at most {LONGEST_SECONDS} seconds", "form")
    return score


def _check_names(document: Document, track: Track, index: int) -> None:
    section = track.form[index]
    if HARMONY not in section:
        raise document.problem(f"the key '{HARMONY}' is missing", "form", index)
    for part, name in section.items():
        if part != HARMONY and part not in track.parts:
            raise document.problem(unknown("part", part, track.parts), "form", index, part)
        kind, known = ("progression", track.progressions) if part == HARMONY else ("line", track.lines)
        if name not in known:
            raise document.problem(unknown(kind, name, known), "form", index, part)


def _bars(text: str) -> list[list[str]]:
    return [tokens for bar in text.lower().split("|") if (tokens := bar.split())]


def _harmony(document: Document, track: Track, name: str) -> list[list[Chord]]:
    bars = _bars(track.progressions[name])
    for chord in (chord for bar in bars for chord in bar if chord not in track.chords):
        raise document.problem(unknown("chord", chord, track.chords), "progressions", name)
    return [[track.chords[chord] for chord in bar] for bar in bars]


def _play_line(track: Track, part: str, text: str, harmony: list[list[Chord]], first_bar: int) -> Iterator[Note]:
    """A line shorter than its section repeats."""
    bars = _bars(text)
    if not bars or len(harmony) % len(bars):
        raise ValueError(f"its {len(bars)} bars do not fit a section of {len(harmony)}")
    held: Note | None = None
    for bar, (chords, tokens) in enumerate(zip(harmony, cycle(bars)), first_bar):
        length = track.beats / len(tokens)
        for place, token in enumerate(tokens):
            if token == "-":
                held = held and replace(held, beats=held.beats + length)
                continue
            if held:
                yield held
            held = None
            if token != ".":
                chord = chords[place * len(chords) // len(tokens)]
                pitches = tuple(pitch + track.parts[part].shift for pitch in _pitches(token.rstrip("'"), chord))
                held = Note(part, bar * track.beats + place * length, length, pitches, _SOFT ** token.count("'"))
    if held:
        yield held


def _pitches(token: str, chord: Chord) -> Sequence[int]:
    if token == "x":
        return (_DRUM_NOTE,)
    if token == "*":
        return chord[1:]
    if is_note(token):
        return (note_number(token),)
    if (tone := _CHORD_TONE.fullmatch(token)) and int(tone[1]) < len(chord):
        return (chord[int(tone[1])] + int(tone[2] or 0),)
    raise ValueError(f"'{token[:20]}' is neither a note, a tone of its chord, nor one of * x - .")
