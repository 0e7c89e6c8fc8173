"""Writes the fixtures of today's formats: `python -m tests.shrine.write_fixtures`. Never redo a released version's."""

from pathlib import Path

from pour_decisions.core.game import ask_bot
from pour_decisions.modes import get_mode
from pour_decisions.storage.replays import replay_text
from pour_decisions.storage.run import Run
from pour_decisions.storage.saves import save_text

FIXTURES = Path(__file__).parent / "fixtures"


def main():
    run = Run.start(get_mode("shrine"), "FIXTURE", {"upgrades": "carpenters:1"})
    run.number, bot = 3, run.mode.new_bot("greedy", "FIXTURE")
    moments = {
        "save-in-defence": lambda state: state.battle and state.battle.tick >= 900,
        "save-in-build": lambda state: state.round == 2 and len(state.undo) == 4,
    }
    for name, has_come in moments.items():
        while not has_come(run.game.state):
            run.apply(ask_bot(bot, run.game))
        (FIXTURES / f"{name}.v1.yaml").write_text(save_text(run), encoding="utf-8")
    (FIXTURES / "replay.v1.yaml").write_text(replay_text(run.recording), encoding="utf-8")


if __name__ == "__main__":
    main()
