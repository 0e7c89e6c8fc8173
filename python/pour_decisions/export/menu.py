"""The desktop entry. Run in an exported build, this module adds the game to the player's applications menu."""

import argparse
import re
import sys
from pathlib import Path

import platformdirs

from pour_decisions.core.paths import project_root

ENTRY, ICON = "pour-decisions.desktop", "pour-decisions.svg"
_TEXT = """\
[Desktop Entry]
Type=Application
Name=Pour Decisions
Comment=A falling-sand roguelike deckbuilder
Comment[ja]=落ちる砂のローグライク・デッキ構築ゲーム
Exec={command}
Icon={icon}
Terminal=false
Categories=Game;StrategyGame;
StartupWMClass=Pour Decisions
"""


def desktop_entry(folder: Path | None = None) -> str:
    """For the build in `folder`, or else for one that is installed on PATH and in the icon theme."""
    if folder is None:
        return _TEXT.format(command="pour-decisions", icon="pour-decisions")
    quoted = re.sub(r'(["`$\\])', r"\\\1", str(folder / "pour-decisions")).replace("%", "%%")
    # Through sh, because desktops look for the program before they turn %% back into %.
    return _TEXT.format(command=_escaped(f'sh "{quoted}"'), icon=_escaped(str(folder / ICON)))


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n")


def main() -> int:
    parser = argparse.ArgumentParser("add-to-menu", description="Put the game in your applications menu.")
    parser.add_argument("--remove", action="store_true", help="take it out again")
    remove = parser.parse_args().remove
    entry = platformdirs.user_data_path() / "applications" / ENTRY
    try:
        if remove:
            entry.unlink(missing_ok=True)
        else:
            entry.parent.mkdir(parents=True, exist_ok=True)
            entry.write_text(desktop_entry(project_root().parent), encoding="utf-8", errors="surrogateescape")
    except OSError as error:
        print(f"error: cannot change {entry}: {error.strerror}", file=sys.stderr)
        return 2
    print(f"{'Removed' if remove else 'Wrote'} {entry}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
