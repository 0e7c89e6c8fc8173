"""The models of `data/sound`. Times are in seconds, gains in decibels, and intervals in semitones."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from pour_decisions.audio.pitch import note_number
from pour_decisions.content.schema import DataFile, Folded, Id, Model


def _note_numbers(names: Any) -> Any:
    return [note_number(name) for name in names.split()] if isinstance(names, str) else names


Seconds = Annotated[float, Field(ge=0, le=12)]
Span = Annotated[float, Field(gt=0, le=12)]
Hertz = Annotated[float, Field(gt=0, le=16_000)]
Decibels = Annotated[float, Field(ge=-80, le=24)]
Interval = Annotated[float, Field(ge=-60, le=60)]
Share = Annotated[float, Field(ge=0, le=1)]
Loudness = Annotated[float, Field(ge=-60, le=-10)]
Notes = Annotated[tuple[int, ...], BeforeValidator(_note_numbers), Field(min_length=1)]
Notation = Annotated[str, Field(max_length=4000)]
CueName = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*(\.[a-z][a-z0-9_]*)?$", max_length=64), Folded]


class Glide(Model):
    start: Interval = Field(description="How far from its pitch the layer starts.")
    time: Span


class Modulation(Model):
    ratio: float = Field(gt=0, le=32)
    index: float = Field(ge=0, le=32)
    decay: Span | None = None


class Wobble(Model):
    rate: float = Field(gt=0, le=400)
    depth: float = Field(ge=0, le=12)


class Grains(Model):
    """Copies of the layer at random moments: bubbles, crackle, a rattle."""

    count: int = Field(ge=1, le=1000)
    over: Span | None = Field(None, description="By default, for as long as the note is held.")
    scatter: Interval = 0
    fade: Decibels = Field(0, description="The last grain against the first.")


class Layer(Model):
    wave: Annotated[Literal["sine", "triangle", "square", "saw", "band", "noise"], Folded] = "sine"
    ratio: float = Field(1, gt=0, le=64, description="Its frequency over the note's.")
    hz: Hertz | None = Field(None, description="A fixed frequency, whatever the note.")
    width: Hertz = Field(200, description="Of a band, which is noise around the pitch.")
    damping: float = Field(0, ge=0, le=200, description="How much sooner each higher harmonic dies, per second.")
    glide: Glide | None = None
    fm: Modulation | None = None
    vibrato: Wobble | None = None
    tremolo: Wobble | None = None
    delay: Seconds = 0
    attack: Span = 0.002
    decay: Span | None = Field(None, description="The time in which it falls by 8.7 dB.")
    release: Span | None = Field(None, description="With one, the layer ends with its note. Without, it rings out.")
    above: Hertz | None = None
    below: Hertz | None = None
    gain: Decibels = 0
    grains: Grains | None = None

    @model_validator(mode="after")
    def _ends(self) -> Self:
        if self.decay is None and self.release is None:
            raise ValueError("a layer needs a decay or a release, or it would never end")
        return self


Voice = Annotated[tuple[Layer, ...], Field(min_length=1)]


class VoicesFile(DataFile):
    voices: dict[Id, Voice]


class Phrase(Model):
    voice: Id
    notes: tuple[Annotated[int, Field(ge=-15, le=35)], ...] = Field((0,), min_length=1, description="Scale steps.")
    at: Seconds = 0
    every: Seconds = Field(0, description="Between its notes. With 0 they are a chord.")
    hold: Span = 0.1
    gain: Decibels = 0


class Cue(Model):
    play: tuple[Phrase, ...] = Field(min_length=1)
    loudness: Loudness = Field(description="LUFS over its loudest 0.2 s.")
    steps: int = Field(1, ge=1, le=16, description="How many steps of the scale it can climb through.")
    takes: int = Field(1, ge=1, le=8, description="Versions with other noise, played in turn.")
    gap: Seconds = Field(0.04, description="A repeat that comes sooner is dropped.")
    voices: int = Field(2, ge=1, le=8, description="How many of it may sound at once.")
    loop: Span | None = Field(None, description="It repeats at this length for as long as it is asked for.")
    ducks: Seconds = Field(0, description="The music makes way for this long.")


class CuesFile(DataFile):
    scale: Notes
    cues: dict[CueName, Cue]


class Part(Model):
    voice: Id
    gain: Decibels = 0
    pan: float = Field(0, ge=-1, le=1)
    spread: Share = Field(0, description="How far its notes stray to either side.")
    room: Share = 0.2
    echo: Share = Field(0, description="The strength of each repeat, three quarters of a beat later.")
    strum: Seconds = 0
    shift: int = Field(0, ge=-36, le=36)


class Track(DataFile):
    tempo: float = Field(ge=30, le=240)
    beats: int = Field(4, ge=2, le=12)
    swing: float = Field(0, ge=0, le=0.25, description="How late an off-beat falls, in beats.")
    key: Notes
    loudness: Loudness
    reverb: float = Field(2, ge=0.1, le=5, description="The time in which the room falls by 60 dB.")
    parts: dict[Id, Part]
    chords: dict[Id, Notes] = Field(description="The bass note, then the voicing from the bottom up.")
    progressions: dict[Id, Notation]
    lines: dict[Id, Notation]
    form: tuple[dict[Id, Id], ...] = Field(min_length=1, max_length=64)
