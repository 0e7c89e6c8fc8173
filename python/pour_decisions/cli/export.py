"""`export`: the desktop build."""

from pathlib import Path
from typing import Annotated

from typer import Option

from pour_decisions.cli import flags, output


def export(
    platform: Annotated[
        str | None, Option(metavar="NAME", help="linux, windows or macos; by default this machine's.")
    ] = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="Write the build here instead of dist/.")] = None,
    archive: Annotated[bool, Option(help="Also pack the folder into one file.")] = True,
    as_json: flags.Json = False,
) -> None:
    """Make a desktop build that needs nothing installed."""
    from pour_decisions.core.paths import output_root
    from pour_decisions.launcher.platforms import named_platform, this_platform
    from pour_decisions.launcher.start import refuse_in_export

    refuse_in_export("exporting")

    from pour_decisions.export.build import export_game

    target = this_platform() if platform is None else named_platform(platform)
    build = export_game(target, (out or output_root() / "dist").resolve(), archive=archive)
    summary = {
        "host": build.host,
        "folder": str(build.folder),
        "start": str(build.starter),
        "folder_mb": round(sum(path.stat().st_size for path in build.folder.rglob("*") if path.is_file()) / 1e6),
        "archive": str(build.archive) if build.archive else None,
        "archive_mb": round(build.archive.stat().st_size / 1e6) if build.archive else None,
    }
    output.report(summary, as_json=as_json)
