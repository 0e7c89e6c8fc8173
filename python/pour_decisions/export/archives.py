"""Packs a build's folder into one file."""

import lzma
import os
import shutil
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pour_decisions.launcher.progress import progress_bar, say

_PIECE = 16 << 20


def write_archive(folder: Path, archive: Path) -> None:
    """A .zip, or else a .tar.xz. Either unpacks into one folder."""
    if archive.suffix == ".zip":
        say(f"Packing {archive.name}")
        shutil.make_archive(str(archive.with_suffix("")), "zip", folder.parent, folder.name)
        return
    plain = archive.with_suffix("")
    with progress_bar(f"Packing {archive.name}") as report:
        with tarfile.open(plain, "w") as tar:
            tar.add(folder, folder.name, filter=_for_anyone)

        def compress(start: int) -> bytes:
            with plain.open("rb") as file:
                file.seek(start)
                # The next preset saves 5% and doubles the time.
                return lzma.compress(file.read(_PIECE), preset=0)

        # An .xz file may be a row of streams, so every core can make some.
        starts = range(0, plain.stat().st_size, _PIECE)
        with archive.open("wb") as packed, ThreadPoolExecutor(os.cpu_count()) as pool:
            for done, piece in enumerate(pool.map(compress, starts), 1):
                packed.write(piece)
                report(done / len(starts))
    plain.unlink()


def _for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mtime = int(member.mtime)
    member.mode = 0o755 if member.isdir() or member.mode & 0o100 else 0o644
    return member
