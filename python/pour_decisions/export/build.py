"""Makes the desktop build: Godot's exporter writes the program and its pack, and the rest is put around them."""

import shutil
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from pour_decisions.core.paths import project_root
from pour_decisions.export import libraries, licences, menu, runtimes
from pour_decisions.export.archives import write_archive
from pour_decisions.export.licences import Notice
from pour_decisions.export.runtimes import Runtime
from pour_decisions.export.starters import NAME, write_starters
from pour_decisions.export.templates import Template, find_template
from pour_decisions.launcher import exported, start, upstream, workspace
from pour_decisions.launcher.errors import SetupError
from pour_decisions.launcher.locking import exclusive
from pour_decisions.launcher.platforms import LINUX, MACOS, WINDOWS, Platform, this_platform
from pour_decisions.launcher.process import Launch, has_faults, run_quietly
from pour_decisions.launcher.progress import say

# Python reads these from disk. All else that the game shows is in the engine's pack.
_LOOSE = ("python/nodes", "data", "examples", "assets/fonts/*.otf", "assets/fonts/*.ttf")
_FOR_THE_EDITOR = (".uid", ".gdignore")


@dataclass(frozen=True)
class Build:
    folder: Path
    starter: Path
    archive: Path | None
    host: str


def export_game(platform: Platform, out: Path, *, archive: bool) -> Build:
    """The last build in `out` stays whole until the new one is."""
    here, release = this_platform(), upstream.named_release()
    if release is None and (platform, here) != (LINUX, LINUX):
        raise SetupError(f"our Python host runs only on Linux. Set {upstream.VARIABLE} to an unpacked py4godot release")
    if platform == LINUX and here != LINUX:
        raise SetupError("a Linux build carries libraries of the machine that makes it, so make it on Linux")
    folder = out / (NAME if platform == here else f"{NAME}-{platform.name}")
    with exclusive(out / ".export.lock", f"exporting to {out}"):
        if folder.exists() and not (_game_folder(folder, platform) / exported.MANIFEST).is_file():
            raise SetupError(f"{folder} is not a build of this game, so it is left alone. Move it, or choose --out")
        if out.is_relative_to(project_root()) and out != project_root():
            (out / ".gdignore").touch()
        scratch = out / ".partial"
        shutil.rmtree(scratch, ignore_errors=True)
        try:
            starter = _assemble(scratch / folder.name, platform, release)
            packed = scratch / _archive_name(platform)
            if archive:
                write_archive(scratch / folder.name, packed)
            if folder.exists():
                folder.rename(scratch / "replaced")
            (scratch / folder.name).rename(folder)
            (out / packed.name).unlink(missing_ok=True)
            published = packed.rename(out / packed.name) if archive else None
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
    return Build(folder, folder / starter.name, published, "python_host" if release is None else "py4godot")


def _archive_name(platform: Platform) -> str:
    cpu, ending = ("x86_64", "zip") if platform == WINDOWS else (platform.cpu, "tar.xz")
    return f"{NAME}-{metadata.version(NAME)}-{platform.name}-{cpu}.{ending}"


def _game_folder(top: Path, platform: Platform) -> Path:
    """Where an exported engine works, and so where both hosts look for the scripts."""
    return top / platform.program / "Contents" / "Resources" if platform == MACOS else top / "game"


def _assemble(top: Path, platform: Platform, release: upstream.Release | None) -> Path:
    editor = start.on_our_host() if release is None else start.on_upstream(release, platform)
    engine, project, game = Path(editor.command[0]), editor.folder, _game_folder(top, platform)
    assert project is not None
    template = find_template(platform, engine)
    program = _run_exporter(editor, project, platform, template, top if platform == MACOS else game)

    say("Copying Python and the game")
    if release is None:
        runtime = runtimes.our_runtime(project)
    else:
        runtime = runtimes.upstream_runtime(
            project, release.interpreter(platform), release.interpreter(this_platform())
        )
    for name, source in (workspace.project_files(_LOOSE) | workspace.package_files() | runtime.files).items():
        if not name.endswith(_FOR_THE_EDITOR):
            workspace.copy_file(source, game / name)
    notices = [licences.game_notice(), licences.engine_notice(engine), *runtime.notices]
    notices += licences.package_notices(game / runtime.packages)
    glibc = None
    if platform == LINUX:
        notices += _carry_libraries(game, runtime, template)
        glibc = exported.glibc_version(template.loader)
        _strip(game / name for name in runtime.strippable)
        (top / menu.ENTRY).write_text(menu.desktop_entry(), encoding="utf-8")
        workspace.copy_file(project_root() / "assets" / "art" / "icon.svg", top / menu.ICON)
    _compile(game, runtime.compiler)
    licences.write_licences(top / "licences", notices)
    exported.Manifest(program, upstream=release is not None, glibc=glibc).write(game)
    return write_starters(top, game, runtime, platform)


def _run_exporter(editor: Launch, project: Path, platform: Platform, template: Template, folder: Path) -> str:
    """Returns the program, relative to the game's folder."""
    say("Exporting with Godot")
    program = folder / platform.program
    # Relative to the project, because the engine would read `%20` in any other path as a space.
    draft = Path("build", "exported")
    with exclusive(project / "build" / "project.lock", "exporting the project"):
        # The presets name this place, so they hold no path of one machine and work from the editor too.
        templates = project / "build" / "templates"
        workspace.mirror({platform.template: template.file}, templates, templates / f"{platform.name}.json")
        shutil.rmtree(project / draft, ignore_errors=True)
        (project / draft).mkdir()
        flags = ("--headless", "--quiet", "--export-release", platform.preset, draft / platform.program)
        status, log = run_quietly(editor.plus(*flags))
        folder.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(project / draft, folder)
    # A script that fails to load is left out of its scenes, and the exporter still reports success.
    if status or not program.exists() or has_faults(log):
        raise SetupError(f"Godot could not export the game:\n{log}")
    # It copies the host's first library beside the program, but that works only from its place in addons/.
    for stray in (*folder.glob("*.so"), *folder.glob("*.dll")):
        stray.unlink()
    return f"../MacOS/{program.stem}" if platform == MACOS else program.name


def _carry_libraries(game: Path, runtime: Runtime, template: Template) -> list[Notice]:
    sources = {path.resolve() for path in runtime.files.values()}
    programs = [path for name, path in runtime.files.items() if name == runtime.interpreter or name.endswith(".so")]
    # An extension module finds libpython, and py4godot's own library, already loaded.
    loaded = [runtime.files[runtime.interpreter].parent, runtime.files[runtime.interpreter].parent.with_name("lib")]
    first = [] if template.libraries is None else [template.libraries]
    first += [] if runtime.search_path else loaded
    needed = libraries.needed_libraries([template.file, *filter(libraries.is_elf, programs)], template.loader, first)
    carried = {name: path for name, path in needed.items() if path.resolve() not in sources}
    for name, path in carried.items():
        place = exported.SHARED_LIBRARIES if libraries.is_shared_with_drivers(name) else exported.OWN_LIBRARIES
        workspace.copy_file(path, game / place / name)
    workspace.copy_file(template.loader, game / exported.CARRIED_LOADER)
    return [*map(licences.file_notice, [*carried.values(), *([template.file] if template.libraries else [])])]


def _strip(files: Iterable[Path]) -> None:
    if (strip := shutil.which("strip")) and (names := list(files)):
        subprocess.run([strip, "--strip-debug", *names], check=True)


def _compile(game: Path, python: Path) -> None:
    """The build may be read-only. Checked by hash, byte code survives a copy that changes the files' times."""
    say("Compiling the byte code")
    options = ["-q", "-f", "-j0", "--invalidation-mode=checked-hash", "-s", str(game)]
    status, log = run_quietly(Launch([python, "-I", "-W", "ignore", "-m", "compileall", *options, game]))
    if status:
        raise SetupError(f"a Python file does not compile:\n{log}")
