"""Packs a build's folder into one file."""

import tarfile
import zipfile
from pathlib import Path

from pour_decisions.launcher.progress import progress_bar


def write_archive(folder: Path, archive: Path) -> None:
    """A .zip, or else a .tar.gz. Either unpacks into one folder."""
    paths = [folder, *sorted(folder.rglob("*"))]
    total, done = sum(path.stat().st_size for path in paths), 0
    with (
        progress_bar(f"Packing {archive.name}") as report,
        zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False)
        if archive.suffix == ".zip"
        else tarfile.open(archive, "w:gz", compresslevel=5) as packed,
    ):
        for path in paths:
            name = path.relative_to(folder.parent).as_posix()
            if isinstance(packed, zipfile.ZipFile):
                packed.write(path, name)
            else:
                packed.add(path, name, recursive=False, filter=_for_anyone)
            done += path.stat().st_size
            report(done / total)


def _for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mtime = int(member.mtime)
    member.mode = 0o755 if member.isdir() or member.mode & 0o100 else 0o644
    return member
