"""The engine as the Godot project releases it, checked against its published SHA-512."""

import hashlib
import platform
import sys
import zipfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from pour_decisions.launcher.errors import SetupError
from pour_decisions.launcher.progress import progress_bar

VERSION = "4.6.3-stable"
RELEASE_URL = f"https://github.com/godotengine/godot-builds/releases/download/{VERSION}"
CHECKSUMS = "SHA512-SUMS.txt"
_STEM = f"Godot_v{VERSION}"
_ADVICE = "Run again, or set GODOT to an engine binary of your own"
TEMPLATES = f"{_STEM}_export_templates.tpz"


@dataclass(frozen=True)
class Asset:
    archive: str
    binary: str


def asset_for(system: str, machine: str) -> Asset:
    """The download for a `sys.platform` and a `platform.machine()`."""
    cpu = {"x86_64": "x86_64", "amd64": "x86_64", "aarch64": "arm64", "arm64": "arm64"}.get(machine.lower())
    if cpu and system == "linux":
        return Asset(f"{_STEM}_linux.{cpu}.zip", f"{_STEM}_linux.{cpu}")
    if cpu and system == "darwin":
        return Asset(f"{_STEM}_macos.universal.zip", "Godot.app/Contents/MacOS/Godot")
    if cpu and system == "win32":
        name = f"{_STEM}_win64" if cpu == "x86_64" else f"{_STEM}_windows_arm64"
        return Asset(f"{name}.exe.zip", f"{name}_console.exe")
    raise SetupError(f"no Godot download is known for {system} on {machine}. Set GODOT to an engine binary")


@dataclass(frozen=True)
class OfficialRelease:
    url: str = RELEASE_URL
    asset: Asset = field(default_factory=lambda: asset_for(sys.platform, platform.machine()))

    @property
    def folder_name(self) -> str:
        return self.asset.archive.removesuffix(".zip")

    @property
    def binary(self) -> Path:
        return Path(self.asset.binary)

    def fetch(self, scratch: Path, destination: Path) -> Path:
        archive = self.download(scratch)
        unpacked = scratch / "unpacked"
        try:
            with zipfile.ZipFile(archive) as contents:
                contents.extractall(unpacked)
        except zipfile.BadZipFile as error:
            raise SetupError(f"{archive.name} cannot be unpacked: {error}. {_ADVICE}") from error
        (unpacked / self.binary).chmod(0o755)  # zipfile drops permissions
        return unpacked

    def download(self, scratch: Path) -> Path:
        with progress_bar(f"Downloading {self.asset.archive}") as report:
            published = self._published_digest(self._download(CHECKSUMS, scratch, lambda _fraction: None))
            archive = self._download(self.asset.archive, scratch, report)
        with archive.open("rb") as file:
            if hashlib.file_digest(file, "sha512").hexdigest() != published:
                raise SetupError(f"{archive.name} does not match its published SHA-512 and was discarded. {_ADVICE}")
        return archive

    def _published_digest(self, checksums: Path) -> str:
        for line in checksums.read_text(encoding="utf-8", errors="replace").splitlines():
            digest, _, name = line.partition(" ")
            if name.strip(" *") == self.asset.archive:
                return digest.lower()
        raise SetupError(f"{CHECKSUMS} does not list {self.asset.archive}. {_ADVICE}")

    def _download(self, name: str, folder: Path, report: Callable[[float], None]) -> Path:
        # Imported here: they load TLS, which a start with a cached engine never needs.
        import http.client
        import urllib.request

        url, target = f"{self.url}/{name}", folder / name
        try:
            with urllib.request.urlopen(url, timeout=60) as response, target.open("wb") as file:
                size = int(response.headers.get("Content-Length", 0))
                while chunk := response.read(1 << 18):
                    file.write(chunk)
                    report(file.tell() / size if size else 0)
                if file.tell() < size:
                    raise ConnectionError(f"the connection closed after {file.tell()} of {size} bytes")
        except (OSError, http.client.HTTPException) as error:
            raise SetupError(f"could not download {url}: {error}. {_ADVICE}") from error
        return target
