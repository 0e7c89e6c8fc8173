"""Times the round screen's scripts on the worst pour that it can find: xvfb-run -a python -m tests.window.worst_pour

The beaker is packed with blocks of every material, which is far worse than any that a run furnishes. The rack holds
the catalysts that make the tally longest, and the profile is new, so every reaction is also a discovery.
"""

import os
import tempfile
from itertools import product
from pathlib import Path

import numpy as np
from tests.window.driver import Window

from pour_decisions.content.chemistry import WALL
from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.core.score import Score
from pour_decisions.lab.actions import Pour, StartRound
from pour_decisions.lab.grid_text import Grid
from pour_decisions.lab.state import OwnedCatalyst
from pour_decisions.launcher.start import prepare_project
from pour_decisions.modes import get_mode
from pour_decisions.storage.player import Player

SEED, OPTIONS = "WORST", {"locked": "none"}
BLOCK_SIDES, MOSAICS = (4, 8, 16), 6
HEADROOM = 16
SLOTS = 7
POUR = Pour(0, WIDTH // 2)


def mosaic(chemistry, side, seed):
    blocks = np.random.default_rng(seed).integers(WALL + 1, len(chemistry.materials), (HEIGHT // side, WIDTH // side))
    cells = blocks.repeat(side, 0).repeat(side, 1).astype(np.uint8)
    cells[:HEADROOM] = 0
    return Grid(cells, chemistry)


def widen_rack(game):
    """The upgrade and the deck that each add a slot."""

    def adding_slots(things):
        return [thing.id for thing in things.values() if any(getattr(e, "stat", "") == "slots" for e in thing.effects)]

    game.state.upgrades = tuple(adding_slots(game.content.upgrades))
    game.state.deck_id = adding_slots(game.content.decks)[0]


def arrange(game, beaker, catalysts):
    widen_rack(game)
    game.state.catalysts = tuple(OwnedCatalyst(name, 4) for name in catalysts)
    game.apply(StartRound())
    played = game.state.current_round
    played.layout = played.beaker = beaker
    # Out of reach, so that the screen stays.
    played.target = Score.of(10**15)
    return game


def outcome(beaker, catalysts):
    return arrange(get_mode("lab").new_game(SEED, OPTIONS), beaker, catalysts).apply(POUR)[0]


def find_worst():
    content = get_mode("lab").content

    def chaos(beaker):
        record = outcome(beaker, ()).record
        return len(record.families), record.depth, len(record.reactions)

    beaker = max((mosaic(content.chemistry, *each) for each in product(BLOCK_SIDES, range(MOSAICS))), key=chaos)

    def work(catalyst):
        poured = outcome(beaker, [catalyst])
        return len(poured.tally.steps), poured.record.ticks

    preview = next(c.id for c in content.catalysts.values() if getattr(c.effects[0], "stat", "") == "score_preview")
    return beaker, [preview, *sorted(content.catalysts.keys() - {preview}, key=lambda c: (work(c), c))[1 - SLOTS :]]


def save_round(beaker, catalysts):
    with Player() as player:
        run = player.start_run(get_mode("lab"), SEED, OPTIONS)
        arrange(run.game, beaker, catalysts)
        run.after_action(run)
        return run.game.copy()


def time_in_engine(engine, worst, speed, job, *arguments):
    with tempfile.TemporaryDirectory() as home:
        os.environ["POUR_DECISIONS_HOME"] = home
        save_round(*worst)
        window = Window(engine, os.environ["DISPLAY"], Path(home, "window"), draw=False, speed=speed)
        try:
            window.settle("title")
            window.keys("Return")
            window.settle("round")
            return window.call(f"round_jobs.{job}", *arguments)
        finally:
            window.kill()


def main():
    engine, worst = prepare_project(), find_worst()
    poured = outcome(*worst)
    record = poured.record
    print(
        f"{len(record.families)} families, {len(record.reactions)} reactions, a chain of {record.depth}, "
        f"{record.ticks} ticks, {len(poured.tally.steps)} tally steps; catalysts: {', '.join(worst[1])}\n"
    )
    cases = {
        "Aiming": (1, "time_aiming", POUR.slot),
        "The pour at ×1": (1, "time_pour", str(POUR), False),
        "The pour at ×4": (4, "time_pour", str(POUR), False),
        "The pour at ×1, while its GIF is made": (1, "time_pour", str(POUR), True),
    }
    print("| Script ms a frame | Frames | Median | 99th percentile | Longest | CPU, 99th percentile |")
    print("|---|---|---|---|---|---|")
    for name, case in cases.items():
        times = time_in_engine(engine, worst, *case)
        figures = " | ".join(f"{times[key]:.1f}" for key in ("wall_p50", "wall_p99", "wall_p100", "cpu_p99"))
        print(f"| {name} | {times['frames']} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
