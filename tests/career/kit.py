"""Runs that are arranged by hand, so that no test depends on a tuned number."""

from pour_decisions.career.keeper import keeper_of
from pour_decisions.core.score import Score
from pour_decisions.lab.actions import Collect, LeaveShop, Pour, SkipPack, StartRound
from pour_decisions.lab.state import Phase
from pour_decisions.modes import get_mode

LAB = get_mode("lab")
CONTENT = LAB.content
KEEPER = keeper_of(LAB)


def pass_round(run):
    run.apply(StartRound())
    played = run.game.state.current_round
    played.score = played.target
    run.apply(Pour(0, 48))


def go_on(run):
    run.apply(Collect())
    if run.game.phase is Phase.PACK:
        run.apply(SkipPack())
    run.apply(LeaveShop())


def lose_round(run):
    run.apply(StartRound())
    played = run.game.state.current_round
    played.target, played.pours_left = Score.of(1e30), 1
    run.apply(Pour(0, 48))


def play_lessons(player):
    run = player.start_run(LAB, CONTENT.tutorial.seed, {"tutorial": "yes"})
    run.apply(StartRound())
    firsts = []
    while lesson := run.game.lesson:
        run.apply(Pour(0, lesson.x))
        firsts.append(run.firsts)
    return run, firsts
