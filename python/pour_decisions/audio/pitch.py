"""Notes as MIDI numbers, in equal temperament."""

import re
from collections.abc import Sequence

_LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_NOTE = re.compile(r"([a-g])([#b]?)([0-8])")


def is_note(name: str) -> bool:
    return _NOTE.fullmatch(name.lower()) is not None


def note_number(name: str) -> int:
    """`C4` is middle C, 60."""
    if not (match := _NOTE.fullmatch(name.lower())):
        raise ValueError(f"'{name[:20]}' is not a note such as C4, F#3 or Bb2")
    letter, accidental, octave = match.groups()
    return 12 * (int(octave) + 1) + _LETTERS[letter] + _ACCIDENTALS[accidental]


def on_scale(scale: Sequence[int], step: int) -> int:
    """The note that many steps up a scale which repeats at the octave."""
    octaves, place = divmod(step, len(scale))
    return scale[place] + 12 * octaves


def frequency(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))
