"""Plays the exported archive in a minimal Debian root, and compares the game with `simulate`.

    sudo .venv/bin/python -m tests.ship.minimal_root dist/pour-decisions-*.tar.xz [--suite trixie]

It needs root, debootstrap and unshare. The game has no network, no rights, and only a read-only mount to run from.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from tests.ship.kit import answer, here, run

from pour_decisions.launcher.debian import machine_mirrors

PLACE = "opt/私の ゲーム"
ABSENT = ("python", "python3", "godot", "cc", "gcc", "clang")
# The mounts are private to this shell, and go with it.
ENTER = """
root=$1 games=$2; shift 2
mount -t proc proc "$root/proc"
mount -t tmpfs tmpfs "$root/dev/shm"
mount --bind -o ro "$games" "$games"
exec chroot --userspec=1000:1000 "$root" /usr/bin/env -i HOME=/home/player PATH=/usr/bin:/bin LANG=C "$@"
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("archive", type=Path)
    parser.add_argument("--suite", default="bookworm")
    parser.add_argument("--bot", default="greedy")
    parser.add_argument("--seed", default="minimal")
    arguments = parser.parse_args()
    game = ("--seed", arguments.seed, "--bot", arguments.bot, "--json")
    if not arguments.archive.is_file() or os.geteuid() != 0:
        parser.error("this needs root, and the archive that ./run export wrote")

    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder, "root")
        print(f"Installing a minimal Debian {arguments.suite}", file=sys.stderr)
        run("debootstrap", "--variant=minbase", arguments.suite, root, machine_mirrors()[0])
        assert not [name for name in ABSENT if (root / "usr" / "bin" / name).exists()]
        for made in (PLACE, "home/player"):
            (root / made).mkdir()
        os.chown(root / "home/player", 1000, 1000)
        run("tar", "--extract", "--file", arguments.archive, "--directory", root / PLACE)

        print("Playing", file=sys.stderr)
        inside = ("unshare", "--mount", "--net", "sh", "-ec", ENTER, "sh", root, root / PLACE)
        played = answer(*inside, f"/{PLACE}/pour-decisions/pour-decisions", *game, "--headless", "--speed", "0")

    simulated = here("simulate", *game)
    for name, result in (("export", played), ("simulate", simulated)):
        print(f"{name:<9} hash {result['hash']}, {result['rounds']} rounds")
    return 0 if played["hash"] == simulated["hash"] else 1


if __name__ == "__main__":
    sys.exit(main())
