"""Every kind of YAML file that the game reads: a clean sample, its loader, and what the game then does with it."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice
from pathlib import Path

from tests.files import trials

from pour_decisions.audio.cookbook import read_cookbook
from pour_decisions.balance.circuit.aims import Aims as CircuitAims
from pour_decisions.balance.lab.aims import load_aims
from pour_decisions.balance.shrine.goals import Aims as ShrineAims
from pour_decisions.career.lab_keeper import LabKeeper
from pour_decisions.content.documents import load
from pour_decisions.content.loading import load_content
from pour_decisions.core.game import ask_bot
from pour_decisions.core.paths import default_data_dir, project_root
from pour_decisions.lab.mode import LabMode
from pour_decisions.modes import MODE_NAMES, get_mode, load_mode
from pour_decisions.sand.scene import load_scene
from pour_decisions.sand.scene_text import scene_text
from pour_decisions.sandbox.notebook import Notebook
from pour_decisions.storage.circuit_decks import deck_text, read_deck
from pour_decisions.storage.history import history_text, read_history
from pour_decisions.storage.profile import profile_text, read_profile
from pour_decisions.storage.replays import read_replay, replay_text, verify
from pour_decisions.storage.run import Run
from pour_decisions.storage.saves import read_save, save_text
from pour_decisions.storage.settings import read_settings, settings_text

TESTS, DATA = Path(__file__).parents[1], default_data_dir()
ONE_FILE = "見本 1.yaml"


@dataclass(frozen=True)
class Kind:
    samples: Callable[[], dict[str, str]]
    """The text of each file that may be edited, by its path in the folder."""
    load: Callable[[Path], object]
    """Given the folder."""
    meaning: Callable[[object], object] = lambda loaded: loaded
    """Equal for two files that say the same."""
    use: Callable[[object, trials.Edit], None] = lambda loaded, edit: None
    needs_data: bool = False

    def lay_out(self, folder):
        if self.needs_data:
            shutil.copytree(DATA, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("locale"))
        for name, text in self.samples().items():
            (folder / name).write_bytes(text.encode())
        return folder


def one_file(sample, read, *others):
    text = sample if callable(sample) else partial(sample.read_text, encoding="utf-8")
    return Kind(cache(lambda: {ONE_FILE: text()}), lambda folder: read(folder / ONE_FILE), *others)


def data_files(patterns, read, *others, but=()):
    paths = sorted(path for pattern in patterns for path in DATA.glob(pattern) if path.stem not in but)
    samples = cache(lambda: {path.relative_to(DATA).as_posix(): path.read_text(encoding="utf-8") for path in paths})
    return Kind(samples, read, *others, needs_data=True)


def save(name, fixture):
    return one_file(TESTS / fixture, lambda path: read_save(path, get_mode(name)), save_text, trials.play_on)


def replay(name):
    """Recorded now, because only a replay of today's content can be verified."""

    def record():
        run = Run.start(get_mode(name), "files")
        bot = run.mode.new_bot("random", "files")
        for action in islice(iter(lambda: None if run.game.over else ask_bot(bot, run.game), None), 5):
            run.apply(action)
        return replay_text(run.recording)

    return one_file(record, lambda path: verify(read_replay(path), get_mode(name)), Run.summary)


def read_lab(folder):
    return LabMode(load_content.__wrapped__(folder))


def read_mode(name, folder):
    mode = load_mode(name, folder)
    mode.problems()
    return mode


def read_all_aims(folder):
    circuit, shrine = (folder / name / "balance.yaml" for name in ("circuit", "shrine"))
    return load_aims(folder, load_content()), load(circuit, CircuitAims), load(shrine, ShrineAims)


def hash_of(mode):
    return mode.content_hash


def sounds_of(book):
    return book.voices, book.scale, book.cues, {name: score.notes for name, score in book.scores.items()}


def scene(path):
    def read(path):
        return load_scene(path, load_content().chemistry)

    return one_file(path, read, lambda scene: scene_text(scene, load_content().chemistry), trials.run_briefly)


STORED = TESTS / "storage" / "fixtures"
KINDS = {
    "lab data": data_files(["*.yaml"], read_lab, hash_of, trials.play_lab, but=("balance", "research", "achievements")),
    "career data": data_files(
        ["research.yaml", "achievements.yaml"],
        lambda folder: LabKeeper(load_content(), folder),
        lambda keeper: (keeper.research, keeper.achievements),
        trials.keep_career,
    ),
    "circuit data": data_files(
        ["circuit/*.yaml"], partial(read_mode, "circuit"), hash_of, trials.play_circuit, but=("balance",)
    ),
    "maps": data_files(["circuit/maps/*"], partial(read_mode, "circuit"), hash_of, trials.play_circuit),
    "ready decks": data_files(["circuit/decks/*"], partial(read_mode, "circuit"), hash_of, trials.play_circuit),
    "shrine data": data_files(
        ["shrine/*.yaml"], partial(read_mode, "shrine"), hash_of, trials.play_shrine, but=("balance",)
    ),
    "sound data": data_files(["sound/**/*.yaml"], read_cookbook, sounds_of),
    "balance aims": data_files(["**/balance.yaml"], read_all_aims),
    "example scene": scene(project_root() / "examples" / "mud.yaml"),
    "sandbox scene": scene(TESTS / "sandbox" / "fixtures" / "beaker.v1.yaml"),
    "notebook": one_file(TESTS / "sandbox" / "fixtures" / "notebook.v1.yaml", Notebook.read, Notebook.text),
    "own deck": one_file(
        STORED / "circuit-deck.v1.yaml", lambda path: read_deck(path, get_mode("circuit").content.cards), deck_text
    ),
    "profile": one_file(STORED / "profile.v1.yaml", read_profile, profile_text, trials.carry_on_career),
    "history": one_file(STORED / "history.v1.yaml", read_history, history_text),
    "settings": one_file(STORED / "settings.v1.yaml", read_settings, settings_text),
    "lab save in a round": save("lab", "storage/fixtures/lab-save-in-round.v1.yaml"),
    "lab save in a shop": save("lab", "storage/fixtures/lab-save-in-pack.v1.yaml"),
    "circuit save": save("circuit", "circuit/fixtures/circuit-save.v1.yaml"),
    "shrine save in a build phase": save("shrine", "shrine/fixtures/save-in-build.v1.yaml"),
    "shrine save in a defence": save("shrine", "shrine/fixtures/save-in-defence.v1.yaml"),
    **{f"{name} replay": replay(name) for name in MODE_NAMES},
}
