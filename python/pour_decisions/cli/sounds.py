"""`sounds`: makes the sounds from their recipes, and measures them."""

import shutil
import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from pour_decisions.cli import flags, output
from pour_decisions.core.errors import InputError


def sounds(
    data: Annotated[Path | None, Option(metavar="DIR", help="A copy of data/ to read the recipes from.")] = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="Copy every WAV file here.")] = None,
    as_json: flags.Json = False,
) -> None:
    """Make the sounds and the music from their recipes, and list how loud each is."""
    from pour_decisions.audio import loudness
    from pour_decisions.audio.bank import Bank, cache_folder
    from pour_decisions.audio.wav import read_wav
    from pour_decisions.core.paths import default_data_dir

    bank = Bank(data or default_data_dir(), cache_folder())
    print("Making whatever has changed...", file=sys.stderr)
    try:
        cues, tracks = bank.cues(), [bank.track(name) for name in bank.track_names]
        for album in (cues, *tracks) if out else ():
            shutil.copytree(album.folder, str(out), dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.json"))
    except OSError as error:
        raise InputError(f"cannot write the sounds: {error}") from error
    report: dict[str, dict[str, dict[str, float]]] = {}
    for kind, albums, measure in (("cues", [cues], loudness.loudest_moment), ("music", tracks, loudness.overall)):
        report[kind] = {}
        for album in albums:
            for name, sound in album.sounds.items():
                samples, rate = read_wav(album.folder / sound.file_name())
                figures = {
                    "seconds": samples.shape[1] / rate,
                    "lufs": measure(samples),
                    "peak_db": loudness.peak(samples),
                }
                report[kind][name] = {key: round(figure, 1) for key, figure in figures.items()}
    if as_json:
        output.print_json(report)
        return
    for kind, listed in report.items():
        rows = ((name, *figures.values()) for name, figures in listed.items())
        output.print_table(rows, (kind.capitalize(), "Seconds", "LUFS", "Peak dB"))
