"""Finds or fetches Godot's export template: the engine without its editor."""

import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from pour_decisions.export.libraries import needed_libraries
from pour_decisions.export.licences import Notice, write_origins
from pour_decisions.launcher import debian, official
from pour_decisions.launcher.engine import cache_folder, engine_version
from pour_decisions.launcher.errors import SetupError
from pour_decisions.launcher.exported import SYSTEM_LOADER
from pour_decisions.launcher.locking import exclusive
from pour_decisions.launcher.platforms import LINUX, PLATFORMS, Platform
from pour_decisions.launcher.progress import progress_bar

VARIABLE = "GODOT_TEMPLATE"
_PACKAGE = "godot-template-release"


@dataclass(frozen=True)
class Template:
    file: Path
    libraries: Path | None = None
    """Debian's template needs newer libraries than the machine has. They are here, with their loader."""

    @property
    def loader(self) -> Path:
        return SYSTEM_LOADER if self.libraries is None else self.libraries / SYSTEM_LOADER.name


def find_template(platform: Platform, engine: Path) -> Template:
    """The first of: `GODOT_TEMPLATE`, one that the editor has installed, the cached one, a freshly fetched one."""
    if named := os.environ.get(VARIABLE):
        file = Path(os.path.expanduser(named)).absolute()  # noqa: PTH111 (Path's raises for an unknown user)
        if not file.is_file():
            raise SetupError(f"{VARIABLE} names {file}, which is not a file. Point it at {platform.template}")
        return Template(file)
    if (installed := _installed_folder(engine) / platform.template).is_file():
        return Template(installed)
    if platform == LINUX and debian.is_debian():
        folder = _cached(cache_folder() / f"debian-{debian.SUITE}-template", _fetch_from_debian)
        template, version = Template(folder / platform.template, folder / "libraries"), (folder / "version").read_text()
    else:
        template, version = official_template(platform, official.RELEASE_URL, cache_folder()), official.VERSION
    if version.replace("-", ".").replace("+", ".").split(".")[:2] != [*map(str, engine_version(engine) or ())]:
        raise SetupError(
            f"the export template is Godot {version}, which does not suit {engine}. "
            f"Delete {cache_folder()} to fetch both again, or set {VARIABLE} to that engine's template"
        )
    return template


def official_template(platform: Platform, url: str, cache: Path) -> Template:
    def fetch(scratch: Path, folder: Path) -> None:
        archive = official.OfficialRelease(url, official.Asset(official.TEMPLATES, "")).download(scratch)
        try:
            with zipfile.ZipFile(archive) as contents:
                for name in (each.template for each in PLATFORMS.values()):
                    Path(contents.extract(f"templates/{name}", scratch)).rename(folder / name)
                    (folder / name).chmod(0o755)
        except (zipfile.BadZipFile, KeyError) as error:
            raise SetupError(f"{archive.name} cannot be unpacked: {error}") from error

    return Template(_cached(cache / f"templates-{official.VERSION}", fetch) / platform.template)


def _installed_folder(engine: Path) -> Path:
    answer = subprocess.run([engine, "--version"], stdin=subprocess.DEVNULL, capture_output=True, text=True).stdout
    parts = answer.strip().rpartition("\n")[2].split(".")
    numbers = sum(1 for part in parts[:3] if part.isdigit())
    data = platformdirs.user_data_path("godot" if sys.platform == "linux" else "Godot", appauthor=False, roaming=True)
    return data / "export_templates" / ".".join(parts[: numbers + 1])


def _cached(destination: Path, fetch: Callable[[Path, Path], None]) -> Path:
    """One rename publishes the folder, so it is either whole or absent."""
    if not destination.is_dir():
        with exclusive(destination.with_name("lock"), "fetching the export template"):
            if not destination.is_dir():
                with tempfile.TemporaryDirectory(prefix="partial-", dir=destination.parent) as name:
                    folder = Path(name, "assembled")
                    folder.mkdir()
                    fetch(Path(name), folder)
                    folder.rename(destination)
    return destination


def _fetch_from_debian(scratch: Path, folder: Path) -> None:
    packages = debian.download_packages(_PACKAGE, scratch, debian.machine_mirrors(), debian.KEYRING)
    root = scratch / "root"
    owners: dict[Path, Path] = {}
    with progress_bar("Unpacking the export template") as report:
        for done, package in enumerate(packages, 1):
            listing = debian.output_of(["dpkg-deb", "--vextract", package, root])
            owners |= {root / line: package for line in listing.splitlines()}
            report(done / len(packages))
    program = root / "usr" / "bin" / _PACKAGE
    loader = next(root.glob(f"usr/lib/*/{SYSTEM_LOADER.name}"))
    libraries = needed_libraries([program], loader, [loader.parent, loader.parent / "pulseaudio"])
    kept = {f"libraries/{name}": path for name, path in {**libraries, loader.name: loader}.items()}
    (folder / "libraries").mkdir()
    origins = {}
    for name, path in {**kept, LINUX.template: program}.items():
        shutil.copy(path, folder / name)
        fields = "--showformat=${Package} ${Version} ${source:Package}"
        package_name, version, source = debian.output_of(["dpkg-deb", "--show", fields, owners[path]]).split()
        notice = root / "usr" / "share" / "doc" / package_name / "copyright"
        origins[name] = Notice(package_name, version, f"Debian's source package {source}", (notice,))
    write_origins(folder, origins)
    (folder / "version").write_text(origins[LINUX.template].version)
