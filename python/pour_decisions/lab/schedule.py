"""Which ante and kind each round is, and its target."""

from decimal import Decimal, localcontext
from functools import lru_cache

from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.lab_rules import RoundKind
from pour_decisions.content.stats import Stats
from pour_decisions.core.score import Score, wide_context


def ante_of(content: LabContent, round_index: int) -> int:
    """Counted from 1."""
    return round_index // len(content.rules.rounds) + 1


def kind_of(content: LabContent, round_index: int) -> RoundKind:
    return content.rules.rounds[round_index % len(content.rules.rounds)]


def final_round(content: LabContent) -> int:
    return len(content.rules.antes) * len(content.rules.rounds) - 1


def target_of(content: LabContent, round_index: int, stats: Stats) -> Score:
    base = _ante_target(content, ante_of(content, round_index), bool(stats.steep_curve))
    percent = kind_of(content, round_index).target_percent * stats.target_percent
    return max((base * (percent / 10_000)).rounded(), Score.of(1))


@lru_cache(maxsize=256)
def _ante_target(content: LabContent, ante: int, steep: bool) -> Score:
    antes, endless = content.rules.antes, content.rules.endless
    listed = antes[min(ante, len(antes)) - 1]
    base = listed.steep_target if steep else listed.target
    beyond = ante - len(antes)
    if beyond <= 0:
        return Score.of(base)
    with localcontext(wide_context()):
        steady = beyond * Decimal(endless.step).log10()
        surge = Decimal(endless.surge) * beyond**2 * Decimal(beyond + 1).log10()
        return Score.from_log10(Decimal(base).log10() + steady + surge, digits=2)
