"""The one reason for a defeat that a player is told first."""

from enum import StrEnum

from pour_decisions.lab.game import LabGame
from pour_decisions.lab.post_mortem import PostMortem


class Cause(StrEnum):
    """The first of these that holds is the verdict."""

    BOSS = "boss"
    """The same pours pass without it."""
    MISSES = "misses"
    """Some pours set off nothing, and would have passed had they scored like the others."""
    UNSPENT = "unspent"
    """A slot was empty, and there was money for any common catalyst."""
    IDLE_CATALYSTS = "idle_catalysts"
    """At least half of the catalysts did nothing."""
    WEAK_POURS = "weak_pours"
    """Every pour as good as the best would have passed."""
    SHORT_CHAINS = "short_chains"
    """There was no catalyst to blame, so it was the chemistry."""
    OUTGROWN = "outgrown"


def main_cause(game: LabGame, report: PostMortem) -> Cause:
    state, pours = game.state, report.pours
    hits = sum(bool(log.families) for log in pours)
    common = (catalyst.price for catalyst in game.content.catalysts.values() if catalyst.rarity == "common")
    has_shopped = state.round_index > 0
    if report.boss_cost and report.boss_cost.decisive:
        return Cause.BOSS
    if not hits or report.score * (len(pours) / hits) >= report.target:
        return Cause.MISSES
    if has_shopped and len(state.catalysts) < game.stats.slots and state.money >= max(common, default=0):
        return Cause.UNSPENT
    if state.catalysts and 2 * len(report.idle_catalysts) >= len(state.catalysts):
        return Cause.IDLE_CATALYSTS
    if max(log.tally.score for log in pours) * len(pours) >= report.target:
        return Cause.WEAK_POURS
    return Cause.OUTGROWN if state.catalysts else Cause.SHORT_CHAINS
