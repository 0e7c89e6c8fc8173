import shutil

import pytest

from pour_decisions.audio.cookbook import read_cookbook
from pour_decisions.core.paths import default_data_dir

CUES = """\
scale: C3 D3 E3 G3 A3
cues:
  ping: {loudness: -20, steps: 2, play: [{voice: glass, notes: [10]}]}
"""
TUNE = """\
tempo: 120
key: C4 D4 E4 G4 A4
loudness: -24
parts:
  lead: {voice: flute}
chords:
  am: A2 A3 C4 E4
  c: C2 G3 C4 E4
progressions:
  two: am | c am
lines:
  tune: 0 - . 2+12' | * . E5 -
form:
  - {chords: two, lead: tune}
"""


@pytest.fixture(scope="session")
def book():
    return read_cookbook(default_data_dir())


@pytest.fixture
def small_data(tmp_path):
    """The real voices, with one cue and four seconds of music."""
    data = tmp_path / "data"
    (data / "sound" / "music").mkdir(parents=True)
    for name in ("families.yaml", "sound/voices.yaml"):
        shutil.copy(default_data_dir() / name, data / name)
    (data / "sound" / "cues.yaml").write_text(CUES)
    (data / "sound" / "music" / "tune.yaml").write_text(TUNE)
    return data
