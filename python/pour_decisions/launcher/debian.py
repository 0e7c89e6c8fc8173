"""The engine from Debian testing, unpacked with its own libraries. Needs no root and leaves the system alone."""

import os
import platform
import shutil
import subprocess
import sysconfig
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pour_decisions.launcher.errors import SetupError
from pour_decisions.launcher.progress import progress_bar

# The first Debian with Godot 4. Its codename stays right after it stops being "testing".
SUITE = "forky"
KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")
_ADVICE = "Run again, or set GODOT to an engine binary of your own"

# The machine's apt settings still apply, for its proxy. Its hooks and release pin are about the system's packages.
_CLEARED_SETTINGS = (
    "APT::Default-Release",
    "APT::Architectures",
    "APT::Update::Pre-Invoke",
    "APT::Update::Post-Invoke",
    "APT::Update::Post-Invoke-Success",
    "APT::Update::Post-Invoke-Stats",
    "APT::Install::Pre-Invoke",
    "APT::Install::Post-Invoke-Success",
    "AptCli::Hooks",
)


def is_debian() -> bool:
    return _os_release().get("ID") == "debian"


def machine_mirrors() -> list[str]:
    """The addresses of the Debian archive in this machine's own apt sources."""
    listing = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Created-By: Packages", "Component: main"]
    mirrors = output_of([*listing, "Origin: Debian", "Label: Debian"]).split()
    if not mirrors:
        # Origins are unknown before the first `apt-get update`. A wrong guess fails the signature check.
        for release in (_os_release().get("VERSION_CODENAME", SUITE), "stable", "oldstable", "testing", "unstable"):
            mirrors += output_of([*listing, "--no-release-info", f"Release: {release}"]).split()
    return list(dict.fromkeys(mirrors))


@dataclass(frozen=True)
class DebianTesting:
    mirrors: Callable[[], Sequence[str]] = machine_mirrors
    keyring: Path = KEYRING
    folder_name: str = f"debian-{SUITE}"
    binary: Path = Path("usr/bin/godot")

    def fetch(self, scratch: Path, destination: Path) -> Path:
        patchelf = _find_patchelf()
        packages = download_packages("godot", scratch, self.mirrors(), self.keyring)
        root = scratch / "root"
        with progress_bar("Unpacking Godot") as report:
            for done, package in enumerate(packages, 1):
                output_of(["dpkg-deb", "--extract", package, root])
                report(done / len(packages))
        _relocate(patchelf, root, self.binary, destination)
        return root


def download_packages(name: str, scratch: Path, mirrors: Sequence[str], keyring: Path) -> list[Path]:
    """The package, and every one that it depends on."""
    apt = _PrivateApt(scratch / "apt")
    apt.read_lists(mirrors, keyring)
    return apt.download(name)


class _PrivateApt:
    """apt-get with its own sources, lists and cache. It believes nothing is installed, so it brings every library."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        for name in ("lists/partial", "archives/partial", "empty"):
            (folder / name).mkdir(parents=True)
        (folder / "status").touch()
        (folder / "apt.conf").write_text("".join(f"#clear {name};\n" for name in _CLEARED_SETTINGS), encoding="ascii")

    def read_lists(self, mirrors: Sequence[str], keyring: Path) -> None:
        failure = SetupError(f"this machine's apt sources name no Debian mirror. Add one. {_ADVICE}")
        for mirror in mirrors:
            source = f"deb [signed-by={keyring} target=Packages] {mirror} {SUITE} main\n"
            (self._folder / "sources.list").write_bytes(os.fsencode(source))
            try:
                self._run(f"Reading the package list of Debian {SUITE}", "update")
            except SetupError as error:
                failure = error
            else:
                return
        raise failure

    def download(self, package: str) -> list[Path]:
        title = f"Downloading {package} from Debian {SUITE}"
        self._run(title, "install", "--yes", "--download-only", "--no-install-recommends", package)
        return sorted((self._folder / "archives").glob("*.deb"))

    def _run(self, title: str, *arguments: str) -> None:
        settings = {
            "Dir::Etc::SourceList": self._folder / "sources.list",
            "Dir::Etc::SourceParts": self._folder / "empty",
            "Dir::Etc::Preferences": self._folder / "preferences",
            "Dir::Etc::PreferencesParts": self._folder / "empty",
            "Dir::State": self._folder,
            "Dir::State::lists": self._folder / "lists",
            "Dir::State::status": self._folder / "status",
            "Dir::Cache": self._folder,
            "Dir::Cache::archives": self._folder / "archives",
            "Dir::Log": self._folder,
            "Acquire::Retries": 3,
            "APT::Update::Error-Mode": "any",
            "APT::Status-Fd": 1,
        }
        command = ["apt-get", "-qq", f"--config-file={self._folder / 'apt.conf'}"]
        command += [f"--option={name}={value}" for name, value in settings.items()]
        messages = []
        with (
            progress_bar(title) as report,
            subprocess.Popen(
                [*command, *arguments],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
                env={**os.environ, "LC_ALL": "C"},  # percentages with a decimal point
            ) as apt,
        ):
            for line in apt.stdout or ():
                if line.startswith("dlstatus:"):
                    report(float(line.split(":")[2]) / 100)
                else:
                    messages.append(line)
        if apt.returncode:
            raise SetupError(f"could not fetch Godot from Debian {SUITE}:\n{''.join(messages[-10:])}{_ADVICE}")


def _relocate(patchelf: str, root: Path, binary: Path, destination: Path) -> None:
    """Makes the binary use the unpacked loader and libraries, with no LD_LIBRARY_PATH to leak into its children."""
    loader_name = Path(output_of([patchelf, "--print-interpreter", root / binary]).strip()).name
    loader = next(root.glob(f"usr/lib/*/{loader_name}"), None)
    if loader is None:
        raise SetupError(f"Debian's packages did not bring {loader_name}. {_ADVICE}")
    libraries = f"$ORIGIN/../lib/{loader.parent.name}"
    # RPATH, unlike RUNPATH, also serves the libraries' own dependencies.
    output_of([patchelf, "--force-rpath", "--set-rpath", f"{libraries}:{libraries}/pulseaudio", root / binary])
    # The kernel needs an absolute loader, so this names the place that `root` is about to be renamed to.
    output_of([patchelf, "--set-interpreter", destination / loader.relative_to(root), root / binary])
    # These point at the system's libpulsecommon, and having a RUNPATH hides the binary's RPATH from them.
    for library in loader.parent.glob("libpulse*.so.*"):
        if not library.is_symlink():
            output_of([patchelf, "--remove-rpath", library])


def _find_patchelf() -> str:
    patchelf = shutil.which("patchelf", path=sysconfig.get_path("scripts")) or shutil.which("patchelf")
    if patchelf is None:
        raise SetupError("patchelf is missing. Install it with:\n  pip install patchelf")
    return patchelf


def _os_release() -> dict[str, str]:
    try:
        return platform.freedesktop_os_release()
    except OSError:
        return {}


def output_of(command: Sequence[str | Path]) -> str:
    result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace")
    if result.returncode:
        raise SetupError(f"{Path(command[0]).name} failed while fetching Godot:\n{result.stderr}{_ADVICE}")
    return result.stdout
