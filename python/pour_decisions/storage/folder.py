"""Where the player's data is."""

import os
from pathlib import Path

import platformdirs

HOME_VARIABLE = "POUR_DECISIONS_HOME"


def player_folder() -> Path:
    """It may not exist yet: the first write makes it."""
    if home := os.environ.get(HOME_VARIABLE):
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111 (Path's raises for an unknown user)
    return platformdirs.user_data_path("pour-decisions", appauthor=False)
