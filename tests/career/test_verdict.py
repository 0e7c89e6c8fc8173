from dataclasses import replace

import pytest
from tests.career.kit import CONTENT, LAB, lose_round

from pour_decisions.career.verdict import Cause, main_cause
from pour_decisions.core.score import Score
from pour_decisions.lab.post_mortem import BossCost, PostMortem
from pour_decisions.lab.state import OwnedCatalyst
from pour_decisions.storage.run import Run

TARGET = Score.of(100)


@pytest.mark.parametrize(
    ("cause", "scores", "facts"),
    [
        (Cause.BOSS, [0, 0, 40, 40], {"without_boss": 100}),
        (Cause.MISSES, [0, 0, 25, 25], {"without_boss": 99, "money": 99}),
        (Cause.MISSES, [0, 0, 0, 0], {}),
        (Cause.UNSPENT, [0, 5, 5, 5], {"money": 99, "held": 2, "idle": 2}),
        (Cause.IDLE_CATALYSTS, [5, 5, 5, 50], {"held": 2, "idle": 1}),
        (Cause.WEAK_POURS, [5, 5, 5, 25], {"held": 3, "idle": 1}),
        (Cause.SHORT_CHAINS, [5, 5, 5, 24], {"money": 99, "round_index": 0}),
        (Cause.OUTGROWN, [5, 5, 5, 24], {"held": 1}),
    ],
)
def test_the_weightiest_cause_is_the_verdict(cause, scores, facts):
    run = Run.start(LAB, "A")
    lose_round(run)
    state, log = run.game.state, run.game.state.current_round.history[0]
    held = tuple(CONTENT.catalysts)[: facts.get("held", 0)]
    state.catalysts = tuple(OwnedCatalyst(name, 0) for name in held)
    state.money, state.round_index = facts.get("money", 0), facts.get("round_index", 1)
    pours = tuple(
        replace(log, families=("burn",) * bool(n), tally=replace(log.tally, score=Score.of(n))) for n in scores
    )
    boss = BossCost((), Score.of(facts.get("without_boss", 0)), TARGET, 0, 0, 0, 0)
    report = PostMortem(Score.of(sum(scores)), TARGET, pours, boss, held[: facts.get("idle", 0)], (), 0)
    assert main_cause(run.game, report) is cause
