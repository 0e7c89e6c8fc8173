"""Writes the Circuit's save and replay fixtures: `python -m tests.circuit.write_fixtures`.

A released version's fixtures stand for players' files, so never rewrite them.
"""

from pathlib import Path

from pour_decisions.circuit.options import make_options
from pour_decisions.core.game import ask_bot
from pour_decisions.modes import get_mode
from pour_decisions.storage.replays import replay_text
from pour_decisions.storage.run import Run
from pour_decisions.storage.saves import save_text

FIXTURES = Path(__file__).with_name("fixtures")
SAVE, REPLAY = FIXTURES / "circuit-save.v1.yaml", FIXTURES / "circuit-replay.v1.yaml"


def main():
    mode = get_mode("circuit")
    seats = [("human", list(mode.content.cards)[::2]), ("speculator", "high_tide"), ("greedy", "wildfire")]
    run, bot = Run.start(mode, "石 1", make_options(seats, "crossroads")), mode.new_bot("greedy", "A")
    while not (run.game.phase == "defender_item" and run.game.state.battle.invader_item):
        run.apply(ask_bot(bot, run.game))
    SAVE.write_bytes(save_text(run).encode())
    REPLAY.write_bytes(replay_text(run.recording).encode())


if __name__ == "__main__":
    main()
