"""Where the game's own files are: in a checkout, an installed package or an exported build."""

import tempfile
from functools import cache
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).resolve().parents[1]


def project_root() -> Path:
    """The folder that holds data/, examples/ and assets/. Only a checkout's may be written to."""
    packaged = PACKAGE / "project"
    return packaged if packaged.is_dir() else PACKAGE.parents[1]


def is_checkout() -> bool:
    return (project_root() / "pyproject.toml").is_file()


def default_data_dir() -> Path:
    return project_root() / "data"


def output_root() -> Path:
    """Where reports/ and dist/ go."""
    return project_root() if is_checkout() else Path.cwd()


def cache_root() -> Path:
    """For what can be fetched or made again. It may not exist yet."""
    return platformdirs.user_cache_path("pour-decisions", appauthor=False)


@cache
def jit_cache_folder() -> str | None:
    """As numba takes it: in a checkout "", for beside the source. None if there is nowhere to write."""
    if is_checkout():
        return ""
    folder = cache_root() / "jit"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return str(folder)
