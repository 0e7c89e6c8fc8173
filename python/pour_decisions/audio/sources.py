"""The files that the sounds are made from, and a fingerprint of them that needs no parsing."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pour_decisions.core.errors import InputError


@dataclass(frozen=True)
class Sources:
    data_dir: Path

    @property
    def voices(self) -> Path:
        return self.data_dir / "sound" / "voices.yaml"

    @property
    def cues(self) -> Path:
        return self.data_dir / "sound" / "cues.yaml"

    @property
    def music(self) -> Path:
        return self.data_dir / "sound" / "music"

    @property
    def families(self) -> Path:
        return self.data_dir / "families.yaml"

    @cached_property
    def tracks(self) -> dict[str, Path]:
        return {path.stem.lower(): path for path in sorted(self.music.glob("[!.]*.yaml"))}

    def fingerprint(self, *recipes: Path) -> str:
        """It changes with those recipes, with the voices and with the synthesiser."""
        digest = self._common.copy()
        for path in recipes:
            digest.update(_read(path))
        return digest.hexdigest()

    @cached_property
    def _common(self) -> hashlib.blake2s:
        paths = [self.voices, *sorted(Path(__file__).parent.glob("*.py"))]
        return hashlib.blake2s(b"".join(map(_read, paths)), digest_size=8)


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", path) from error
