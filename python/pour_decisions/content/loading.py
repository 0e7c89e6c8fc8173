"""Loads data/ for play, or checks it for a designer."""

from functools import cache
from pathlib import Path

from pour_decisions.content.checklist import checklist_problems
from pour_decisions.content.lab_content import ContentFiles, LabContent, read_files
from pour_decisions.content.references import broken_references
from pour_decisions.core.errors import InputError
from pour_decisions.core.paths import default_data_dir


def read_content(data_dir: Path) -> tuple[LabContent, list[InputError]]:
    """The content and every lint problem in it. A malformed file, or a name that refers to nothing, raises."""
    files = _read_sound_files(data_dir)
    return files.content, [*files.problems, *checklist_problems(files)]


@cache
def load_content(data_dir: Path | None = None) -> LabContent:
    """Content that can be played. The design checklist is left to `check`, so that a draft can be tried."""
    files = _read_sound_files(data_dir or default_data_dir())
    if files.problems:
        raise files.problems[0]
    return files.content


def _read_sound_files(data_dir: Path) -> ContentFiles:
    files = read_files(data_dir)
    for error in broken_references(files):
        raise error
    return files
