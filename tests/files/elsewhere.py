"""Plays a sitting of each mode through the player's folder, and prints all that came of it."""

import json
import locale
import sys

from pour_decisions.core.game import ask_bot
from pour_decisions.core.hashing import stable_hash
from pour_decisions.core.score import Score
from pour_decisions.modes import get_mode
from pour_decisions.storage.player import Player

# A sitting lasts until the mode's kernel has been run this often.
ACTIONS = {"lab": ("pour", 1), "circuit": ("pour", 1), "shrine": ("advance", 8)}


def sitting(name, folder=None):
    mode, (word, times) = get_mode(name), ACTIONS[name]
    bot = mode.new_bot("greedy", "砂 1")
    with Player(folder) as player:
        run = player.start_run(mode, "砂 1")
        run.after_action, autosave = None, run.after_action
        while sum(step.action.startswith(word) for step in run.recording.steps) < times:
            run.apply(ask_bot(bot, run.game))
        autosave(run)
    with Player(folder) as player:
        saved = (player.folder / "saves" / f"{name}.yaml").read_bytes()
        return {
            "played": run.game.hash(),
            "loaded": player.saved_run(mode).game.hash(),
            "file": stable_hash(saved.decode()),
        }


def numbers():
    return [str(Score.parse("1234.5")), str(Score.parse("2.25")), str(Score.of(1.5e6)), Score.of(0.5).exact()]


if __name__ == "__main__":
    # As the engine does when it starts.
    locale.setlocale(locale.LC_ALL, "")
    system = {"point": locale.localeconv()["decimal_point"], "names": sys.getfilesystemencoding()}
    print(json.dumps({"system": system, "numbers": numbers(), **{name: sitting(name) for name in ACTIONS}}))
