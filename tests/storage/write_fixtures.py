"""Writes a fixture of each stored format at its current version: `python -m tests.storage.write_fixtures`.

Run it when a format gets a new version. A released version's fixtures stand for players' files, so never rewrite them.
"""

from datetime import date
from pathlib import Path

from tests.storage.toy import ToyMode, roll

from pour_decisions.career.record import Career
from pour_decisions.core.game import ask_bot
from pour_decisions.modes import get_mode
from pour_decisions.storage.history import PastRun, history_text
from pour_decisions.storage.profile import Progress, profile_text
from pour_decisions.storage.replays import replay_text
from pour_decisions.storage.run import Run
from pour_decisions.storage.saves import save_text

FIXTURES = Path(__file__).with_name("fixtures")
PROGRESS = Progress(
    open_stake=2,
    runs=14,
    wins=3,
    last_won_run=12,
    career=Career(
        found={"reaction": {"water_sand": 1, "fire_oil": 14}, "unlock": {"blast": 2}, "hint": {"boss": 0}},
        unread={"reaction": ("fire_oil",)},
        latest_run=14,
        latest_counts={"trials": 3, "reactions": 1},
        earlier_counts={"trials": 150, "wins": 3},
        celebrated_counts={"trials": 150},
        everything_unlocked=True,
    ),
)
PAST_RUN = PastRun(
    number=14,
    day=date(2026, 3, 1),
    seed="1E3",
    options={"stake": "1", "tutorial": "no"},
    outcome="lost",
    rounds=3,
    replay="lab-0014-1E3-1a2b3c.yaml",
    content_hash="0123456789012345",
    highlights={"best_pour": "1,250", "catalysts": "bellows domino"},
)


def write(name, text):
    version = text.splitlines()[1].removeprefix("version: ")
    (FIXTURES / f"{name}.v{version}.yaml").write_bytes(text.encode())


def lab_run_until(is_wanted):
    mode = get_mode("lab")
    for number in range(50):
        run = Run.start(mode, f"砂 {number}", {"stake": "1"})
        run.number = 3
        careful, careless = mode.new_bot("greedy", "A"), mode.new_bot("random", "A")
        while not run.game.over and run.game.rounds < 6:
            run.apply(ask_bot(careless if run.game.phase == "shop" else careful, run.game))
            if run.game.state.catalysts and is_wanted(run.game):
                return run
    raise LookupError("no run reached the wanted state")


def main():
    FIXTURES.mkdir(exist_ok=True)
    write("profile", profile_text({"lab": PROGRESS}))
    write("history", history_text([PAST_RUN]))
    write("toy-replay", replay_text(roll(Run.start(ToyMode(), "1e3", {"stake": "2"}), 6).recording))
    in_round = lab_run_until(lambda game: game.phase == "pouring" and game.state.current_round.history)
    write("lab-save-in-round", save_text(in_round))
    write("lab-replay", replay_text(in_round.recording))
    in_pack = lab_run_until(lambda game: game.phase == "pack")
    in_pack.recording.note_content("0123456789abcdef")
    write("lab-save-in-pack", save_text(in_pack))


if __name__ == "__main__":
    main()
