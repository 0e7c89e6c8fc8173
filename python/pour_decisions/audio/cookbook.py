"""Loads all the recipes, and checks every name in them."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import ConfigDict

from pour_decisions.audio.notation import Score, read_score
from pour_decisions.audio.recipes import Cue, CuesFile, Voice, VoicesFile
from pour_decisions.audio.sources import Sources
from pour_decisions.content.chemistry import Family
from pour_decisions.content.documents import Document, load, unknown
from pour_decisions.content.schema import Model

REACTION = "reaction."


class _Families(Model):
    model_config = ConfigDict(extra="ignore")

    families: tuple[Family, ...]


@dataclass(frozen=True)
class Cookbook:
    voices: dict[str, Voice]
    scale: tuple[int, ...]
    cues: dict[str, Cue]
    roots: dict[str, int]
    """The step of the scale that a family's cue starts from."""
    scores: dict[str, Score]


def read_cookbook(data_dir: Path) -> Cookbook:
    sources = Sources(data_dir)
    voices = load(sources.voices, VoicesFile).voices
    document = Document.read(sources.cues)
    sheet = document.bind(CuesFile)
    for name, cue in sheet.cues.items():
        for index, phrase in enumerate(cue.play):
            if phrase.voice not in voices:
                raise document.problem(unknown("voice", phrase.voice, voices), "cues", name, "play", index)
    roots = {REACTION + family.id: family.pitch for family in load(sources.families, _Families).families}
    scores = {name: _read_track(path, voices) for name, path in sources.tracks.items()}
    return Cookbook(voices, sheet.scale, sheet.cues, roots, scores)


def _read_track(path: Path, voices: dict[str, Voice]) -> Score:
    document = Document.read(path)
    score = read_score(document)
    for name, part in score.track.parts.items():
        if part.voice not in voices:
            raise document.problem(unknown("voice", part.voice, voices), "parts", name)
    return score
