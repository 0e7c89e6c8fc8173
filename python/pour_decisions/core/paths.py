"""Where the game's own files are."""

from pathlib import Path


def project_root() -> Path:
    """The folder that holds project.godot and data/."""
    return Path(__file__).resolve().parents[3]


def default_data_dir() -> Path:
    return project_root() / "data"
