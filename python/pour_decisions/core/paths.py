"""Where the game's own files are: in a checkout, an installed package or an exported build."""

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
