"""Reduces a post-mortem to a few named causes, so that a player's own account can be checked against it."""

from enum import StrEnum
from statistics import median

from pour_decisions.core.score import Score
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.post_mortem import PostMortem

SHORT_CHAIN = 2
UNSURE = "unsure"


class Cause(StrEnum):
    """The weightiest first."""

    BOSS = "boss"
    DUDS = "duds"
    IDLE_CATALYSTS = "idle_catalysts"
    UNSPENT_MONEY = "unspent_money"
    SHORT_CHAINS = "short_chains"
    OUTGROWN = "outgrown"


def causes_of_loss(game: LabGame, report: PostMortem) -> tuple[Cause, ...]:
    """At least one."""
    state = game.state
    boss = report.boss_cost is not None and report.boss_cost.decisive
    duds = _duds_lost_it(report)
    usual_price = median(catalyst.price for catalyst in game.content.catalysts.values())
    had_a_shop_and_room = state.round_index > 0 and len(state.catalysts) < game.stats.slots
    holds = {
        Cause.BOSS: boss,
        Cause.DUDS: duds,
        Cause.IDLE_CATALYSTS: 2 * len(report.idle_catalysts) >= max(len(state.catalysts), 1),
        Cause.UNSPENT_MONEY: had_a_shop_and_room and state.current_round.opening_money >= usual_price,
        Cause.SHORT_CHAINS: all(log.depth <= SHORT_CHAIN for log in report.pours),
        Cause.OUTGROWN: not boss and not duds,
    }
    return tuple(cause for cause in Cause if holds[cause])


def _duds_lost_it(report: PostMortem) -> bool:
    """Whether the round would have passed, had the pours that set nothing off been as good as the rest."""
    reacted = [log.tally.score for log in report.pours if log.families]
    if not reacted:
        return True
    total = sum(reacted, Score())
    return len(reacted) < len(report.pours) and total * (len(report.pours) / len(reacted)) >= report.target
