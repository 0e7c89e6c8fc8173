"""Gathers the licence of everything that a build carries."""

import json
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from pour_decisions.core.paths import project_root
from pour_decisions.launcher.errors import SetupError
from pour_decisions.launcher.process import Launch, run_quietly
from pour_decisions.launcher.progress import say

_ORIGINS = "origins.json"
# Debian's copyright files refer to these instead of quoting them.
_COMMON = Path("/usr/share/common-licenses")
_IS_NOTICE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|AUTHORS)", re.IGNORECASE)
_HEADING = """\
Pour Decisions carries the works below. Each one's licence is in the folder of its name.
Where a text refers to /usr/share/common-licenses, see the folder common-licenses.
The libraries are separate files, which you may replace with your own builds.

"""


@dataclass(frozen=True)
class Notice:
    name: str
    version: str
    source: str
    """Where its source code is to be had."""
    files: tuple[Path, ...] = ()
    text: str = ""


def write_licences(folder: Path, notices: Iterable[Notice]) -> None:
    by_name = {notice.name: notice for notice in notices}
    rows = []
    for name, notice in sorted(by_name.items(), key=lambda item: item[0].lower()):
        own = folder / name
        own.mkdir(parents=True)
        for number, file in enumerate(notice.files):
            shutil.copyfile(file, own / (f"{number}-{file.name}" if (own / file.name).exists() else file.name))
        if notice.text:
            (own / "LICENSE.txt").write_text(notice.text, encoding="utf-8")
        if not any(own.iterdir()):
            say(f"warning: no licence was found for {name}. Put it in {folder.name}/{name} before you publish")
        rows.append(f"{name:<28} {notice.version:<26} {notice.source}\n")
    if _COMMON.is_dir():
        shutil.copytree(_COMMON, folder / _COMMON.name)
    (folder / "README.txt").write_text(_HEADING + "".join(rows), encoding="utf-8")


def game_notice() -> Notice:
    root = project_root()
    assets = [path for path in sorted((root / "assets").rglob("*")) if path.suffix in (".txt", ".md")]
    return Notice("pour-decisions", metadata.version("pour-decisions"), "game/python", (root / "LICENSE", *assets))


def engine_notice(engine: Path) -> Notice:
    """The engine knows its own licence and those of the libraries built into it."""
    with tempfile.TemporaryDirectory() as name:
        empty = Path(name)
        script = shutil.copy(Path(__file__).with_name("engine_licences.gd"), empty)
        _, log = run_quietly(Launch([engine, "--headless", "--script", script], empty))
        if not (empty / "licences.txt").is_file():
            raise SetupError(f"Godot did not give its licences:\n{log}")
        version, _, text = (empty / "licences.txt").read_text(encoding="utf-8").partition("\n")
    return Notice("godot", version, "https://godotengine.org", text=text)


def python_notice(version: str, *folders: Path) -> Notice:
    files = tuple(file for folder in folders if (file := folder / "LICENSE.txt").is_file())
    return Notice("python", version, "https://www.python.org", files)


def upstream_notice(addon: Path) -> Notice:
    """A release holds no licence file, so its MIT licence is stated here."""
    terms = (project_root() / "LICENSE").read_text(encoding="utf-8").partition("Permission is hereby")
    text = f"MIT License\n\nCopyright (c) 2022 Niklas Zimmer\n\n{terms[1]}{terms[2]}"
    version = re.search(r'^version *= *"(.*)"', (addon / "python.gdextension").read_text(encoding="utf-8"), re.M)
    return Notice("py4godot", version[1] if version else "", "https://github.com/niklas2902/py4godot", text=text)


def package_notices(packages: Path) -> Iterator[Notice]:
    for found in metadata.distributions(path=[str(packages)]):
        listed = (
            packages / path for path in found.files or () if _IS_NOTICE.match(path.name) or "licenses" in path.parts
        )
        files = tuple(path for path in listed if path.is_file() and path.suffix not in (".py", ".pyc"))
        yield Notice(found.name, found.version, "the Python package of this name", files)


def write_origins(folder: Path, origins: Mapping[str, Notice]) -> None:
    """Records, for `file_notice`, which package each file of a fetched template came from."""
    (folder / "licences").mkdir()
    for notice in origins.values():
        (folder / "licences" / notice.name).mkdir(exist_ok=True)
        for file in notice.files:
            shutil.copyfile(file, folder / "licences" / notice.name / file.name)
    record = {file: (notice.name, notice.version, notice.source) for file, notice in origins.items()}
    (folder / _ORIGINS).write_text(json.dumps(record), encoding="ascii")


def file_notice(file: Path) -> Notice:
    """For a file of a fetched template, or a library of this machine."""
    for folder in file.parents[:2]:
        if (folder / _ORIGINS).is_file():
            name, version, source = json.loads((folder / _ORIGINS).read_bytes())[file.relative_to(folder).as_posix()]
            return Notice(name, version, source, tuple((folder / "licences" / name).iterdir()))
    real = file.resolve()
    # dpkg knows a file by the name that its package gave it, which may be through the link /lib.
    for known_as in (real, Path("/", *real.parts[2:])):
        if name := _answer("dpkg-query", "--search", known_as).partition(":")[0]:
            fields = _answer("dpkg-query", "--show", "--showformat=${Version} ${source:Package}\n", name).split()
            files = tuple(Path("/usr/share/doc", name).glob("copyright"))
            return Notice(f"{name}-{fields[0].rpartition(':')[2]}", fields[0], f"the source package {fields[1]}", files)
    if fields := _answer("rpm", "--query", "--queryformat=%{NAME} %{VERSION} %{SOURCERPM}", "--file", real).split():
        files = tuple(map(Path, _answer("rpm", "--query", "--licensefiles", fields[0]).splitlines()))
        return Notice(fields[0], fields[1], fields[2], tuple(filter(Path.is_file, files)))
    return Notice(file.name, "", "unknown")


def _answer(*command: str | Path) -> str:
    try:
        result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    except OSError:
        return ""
    return "" if result.returncode else result.stdout
