"""Kills real processes while they play and save, and reads what each left. Run as a program, so that it may fork."""

import json
import os
import random
import signal
import sys
import time
from pathlib import Path

from pour_decisions.core.game import ask_bot, warm_up_mode
from pour_decisions.modes import get_mode
from pour_decisions.sand.warmup import warm_up
from pour_decisions.storage.notices import Trouble
from pour_decisions.storage.player import Player

LONGEST_LIFE_SECONDS = 0.04


def play_until_killed(mode, home, pipe, seed):
    """Reports each action that must survive, once `apply` has returned: the run's number, its length and its hash."""
    player = Player(home)
    bot = mode.new_bot("random", seed)
    while True:
        run = player.saved_run(mode) or player.start_run(mode, f"{seed}-{player.progress(mode.name).runs}")
        while True:
            player.catch_up()
            os.write(pipe, (json.dumps([run.number, len(run.recording.steps), run.game.hash()]) + "\n").encode())
            if run.game.over:
                break
            run.apply(ask_bot(bot, run.game))


def reports_of_a_victim(mode, home, seed, chance):
    reading, writing = os.pipe()
    if not (victim := os.fork()):
        try:
            play_until_killed(mode, home, writing, seed)
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        first = [pipe.readline() for _ in range(3)]
        time.sleep(chance.uniform(0, LONGEST_LIFE_SECONDS))
        os.kill(victim, signal.SIGKILL)
        assert os.waitpid(victim, 0)[1] == signal.SIGKILL, "it died by itself"
        return [json.loads(line) for line in (*first, *pipe)]


def actions_lost(mode, home, reports):
    """-1 if the kill came between an action's save and its report."""
    with Player(home) as player:
        run, history = player.saved_run(mode), player.history(mode)
        troubles = {notice.trouble for notice in player.take_notices()}
    assert troubles <= {Trouble.RECOVERED}, troubles
    number, length, _ = reports[-1]
    ended = [past.number for past in history]
    assert len(set(ended)) == len(ended)
    if run is None or run.number > number:
        assert number in ended or (length == 0 and number - 1 in ended), "a run vanished"
        return 0
    saved = [run.number, len(run.recording.steps), run.game.hash()]
    return len(reports) - 1 - reports.index(saved) if saved in reports else length - saved[1]


def main(mode_name, kills, home):
    mode, chance, home = get_mode(mode_name), random.Random(mode_name), Path(home)
    warm_up()
    warm_up_mode(mode, lambda share: None)
    losses, mid_write = [], 0
    for kill in range(int(kills)):
        reports = reports_of_a_victim(mode, home, f"K{kill}", chance)
        for partial in home.rglob("*.partial"):
            mid_write += 1
            partial.unlink()
        losses.append(actions_lost(mode, home, reports))
    print(json.dumps({"losses": losses, "mid_write": mid_write}))


if __name__ == "__main__":
    main(*sys.argv[1:])
