"""What a player starts: the scripts at the top of a build, and the page that explains them."""

import posixpath
from pathlib import Path

from pour_decisions.export.runtimes import RUNTIME, Runtime
from pour_decisions.launcher.exported import CARRIED_LOADER, OWN_LIBRARIES, SHARED_LIBRARIES
from pour_decisions.launcher.platforms import LINUX, WINDOWS, Platform

NAME = "pour-decisions"
_SHELL = '#!/bin/sh\nhere=$(dirname -- "$(readlink -f -- "$0")")\n'
_OPTIONS = "-I -B -X utf8"
_README = """\
Pour Decisions

Start {starter} to play. It needs nothing installed but a graphics driver with OpenGL 3.3, and it never
writes to this folder. The first start takes longer, because it compiles the sand for your processor.
{menu}
Saves, settings and logs:   {data}
Compiled code and sounds:   {cache}

Set POUR_DECISIONS_HOME to keep the saves elsewhere. `{starter} play --help` lists the options.
The licences of everything in this folder are in the folder licences.
"""
_MENU = "\nadd-to-menu puts the game in your applications menu, and `add-to-menu --remove` takes it out again.\n"
_FOLDERS = {
    "linux": (f"~/.local/share/{NAME}", f"~/.cache/{NAME}"),
    "windows": (rf"%LOCALAPPDATA%\{NAME}", rf"%LOCALAPPDATA%\{NAME}\Cache"),
    "macos": (f"~/Library/Application Support/{NAME}", f"~/Library/Caches/{NAME}"),
}


def write_starters(top: Path, game: Path, runtime: Runtime, platform: Platform) -> Path:
    """Returns the one that plays."""
    inside = game.relative_to(top).as_posix()
    if platform == WINDOWS:
        starter = top / f"{NAME}.cmd"
        python = f"{inside}/{runtime.interpreter}".replace("/", "\\")
        starter.write_text(f'@"%~dp0{python}" {_OPTIONS} -m pour_decisions %*\n', encoding="ascii", newline="\r\n")
    else:
        starter = top / NAME
        python = f"{inside}/{_write_python(game, runtime) if platform == LINUX else runtime.interpreter}"
        _write_script(starter, f'exec "$here/{python}" {_OPTIONS} -m pour_decisions "$@"')
        if platform == LINUX:
            _write_script(top / "add-to-menu", f'exec "$here/{python}" {_OPTIONS} -m pour_decisions.export.menu "$@"')
    data, cache = _FOLDERS[platform.name]
    page = _README.format(starter=starter.name, data=data, cache=cache, menu=_MENU if platform == LINUX else "")
    (top / "README.txt").write_text(page, encoding="utf-8")
    return starter


def _write_python(game: Path, runtime: Runtime) -> str:
    """A script that stands for the interpreter, and runs it on the carried glibc."""
    folders = (f"{RUNTIME}/lib", OWN_LIBRARIES, SHARED_LIBRARIES)
    origin = posixpath.dirname(runtime.interpreter)
    libraries = ":".join(f"$ORIGIN/{posixpath.relpath(folder, origin)}" for folder in folders)
    # Python then takes the script for its executable, so its child processes start the same way.
    identity = ' --argv0 "$here/python"' if runtime.search_path else ""
    command = f"""exec "$here/../{CARRIED_LOADER}" --library-path '{libraries}'{identity}"""
    _write_script(game / RUNTIME / "python", f'{command} "${{here%/*}}/{runtime.interpreter}" "$@"')
    if runtime.search_path:
        lines = "".join(f"{posixpath.relpath(folder, RUNTIME)}\n" for folder in runtime.search_path)
        (game / RUNTIME / "python._pth").write_text(lines, encoding="ascii")
    return f"{RUNTIME}/python"


def _write_script(path: Path, command: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"{_SHELL}{command}\n", encoding="ascii", newline="\n")
    path.chmod(0o755)
