"""Turns footage into a looping GIF: the pour, the tally line by line, and a rest on the score."""

from collections.abc import Iterator, Sequence
from io import BytesIO

import numpy as np
from PIL import Image, ImageColor

from pour_decisions.content.chemistry import AIR
from pour_decisions.gif.footage import Footage
from pour_decisions.gif.poster import INKS, Poster
from pour_decisions.lab.scoring import plain_tally
from pour_decisions.sand.record import FamilyRecord

_OPENING_MS, _SHOT_MS, _STEP_MS, _SCORE_MS = 400, 40, 220, 2000
_SHOTS_TO_NAME = 22
_SAMPLES = 8
_PLACES = np.array([64 * 64, 64, 1])  # Pillow matches colours to six bits a channel


def encode_gif(footage: Footage) -> bytes:
    chemistry = footage.content.chemistry
    inks = [*INKS, chemistry.materials[AIR].colour, *(family.colour for family in chemistry.families)]
    palette = shared_palette(list(_samples(footage)), inks)
    frames, durations = [], []
    for frame, milliseconds in _frames(footage):
        frames.append(frame.quantize(palette=palette, dither=Image.Dither.NONE))
        durations.append(milliseconds)
    file = BytesIO()
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return file.getvalue()


def shared_palette(samples: Sequence[Image.Image], inks: Sequence[str] = ()) -> Image.Image:
    """One palette for every frame, so that still parts neither flicker nor cost bytes.

    It leaves one place free, for the transparency that marks unchanged pixels.
    """
    # Counting each colour once keeps a small bright cell from losing its place to the acres of background.
    used = np.zeros(64**3, np.bool_)
    for sample in samples:
        used[(np.asarray(sample)[::2, ::2] >> 2) @ _PLACES] = True
    colours = np.flatnonzero(used)
    strip = Image.fromarray((colours[None, :, None] // _PLACES % 64 * 4 + 1).astype(np.uint8))
    fixed = [channel for ink in inks for channel in ImageColor.getrgb(ink)]
    palette = strip.quantize(255 - len(inks), Image.Quantize.MEDIANCUT)
    palette.putpalette(fixed + (palette.getpalette() or [])[: 3 * (255 - len(inks))])
    return palette


def _samples(footage: Footage) -> Iterator[Image.Image]:
    shots = footage.shots
    few = Footage(footage.content, (*shots[:: -(-len(shots) // _SAMPLES)], shots[-1]), footage.tally)
    return (frame for frame, _ in _frames(few, counting=False))


def _frames(footage: Footage, counting: bool = True) -> Iterator[tuple[Image.Image, int]]:
    poster = Poster(footage.content, footage.shots[0].cells.shape)
    first_seen: dict[str, tuple[FamilyRecord, int]] = {}
    for beat, shot in enumerate(footage.shots):
        first_seen = {entry.family: first_seen.get(entry.family, (entry, beat)) for entry in shot.record.families}
        frame = poster.beaker(shot.cells, beat)
        ages = [(entry, (beat - since) / _SHOTS_TO_NAME) for entry, since in first_seen.values()]
        poster.mark(frame, [(entry, age) for entry, age in ages if age < 1])
        steps = plain_tally(shot.record, footage.content).steps[: len(shot.record.families)]
        poster.tally(frame, shot.record.depth, steps, shot.banked or None)
        yield frame, _SHOT_MS if beat else _OPENING_MS

    steps, still = footage.tally.steps, poster.beaker(shot.cells, beat)
    for count in range(len(shot.record.families) + 1, len(steps) + 1) if counting else ():
        frame = still.copy()
        poster.tally(frame, shot.record.depth, steps[:count], shot.banked or None)
        yield frame, _STEP_MS
    poster.tally(still, shot.record.depth, steps, footage.score)
    yield still, _SCORE_MS
