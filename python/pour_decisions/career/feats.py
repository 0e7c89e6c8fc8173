"""The measures that achievements are earned by."""

from collections.abc import Callable

from pour_decisions.career.discoveries import discovered
from pour_decisions.career.keeper import Turn
from pour_decisions.career.record import Career
from pour_decisions.content.lab_content import LabContent
from pour_decisions.lab.actions import Action, RemoveVial
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.schedule import kind_of
from pour_decisions.lab.state import Phase, PourLog

_PASSED = (Phase.CASH_OUT, Phase.VICTORY)


def times_played(turn: Turn, kind: type[Action]) -> int:
    return sum(action.startswith(f"{kind.word} ") for action in turn.actions)


def _families_found(content: LabContent, career: Career) -> int:
    return len({reaction.family for reaction in content.chemistry.reactions if career.has("reaction", reaction.id)})


def _found(kind: str) -> Callable[[LabContent, Career], int]:
    return lambda content, career: len(discovered(content, career, kind))


def _total(count: str) -> Callable[[LabContent, Career], int]:
    return lambda content, career: career.total(count)


CAREER_MEASURES: dict[str, Callable[[LabContent, Career], int]] = {
    "reactions_found": _found("reaction"),
    "families_found": _families_found,
    "materials_found": _found("material"),
    "catalysts_found": _found("catalyst"),
    "decks_won": lambda content, career: len(career.all_of("winning_deck")),
    "pours": _total("pours"),
    "bosses": _total("bosses"),
    "wins": _total("wins"),
}
"""These add up over runs, so a screen can show how far along each is."""


def _pours(game: LabGame) -> tuple[PourLog, ...]:
    return game.state.round.history if game.state.round else ()


def _best_pour(measure: Callable[[PourLog], float]) -> Callable[[Turn], float]:
    return lambda turn: max(map(measure, _pours(turn.game)), default=0)


def _on_passing(measure: Callable[[LabGame], float]) -> Callable[[Turn], float]:
    return lambda turn: measure(turn.game) if turn.game.phase in _PASSED else 0


def _targets_scored(game: LabGame) -> float:
    return game.state.current_round.score.ratio(game.state.current_round.target)


def _saved_by_last_pour(game: LabGame) -> bool:
    played = game.state.current_round
    return not played.pours_left and (played.score - played.history[-1].tally.score) * 2 < played.target


def _boss_in_one_pour(game: LabGame) -> bool:
    return kind_of(game.content, game.state.round_index).boss and len(_pours(game)) == 1


def _legendaries(turn: Turn) -> int:
    return sum(turn.game.content.catalysts[held.id].rarity == "legendary" for held in turn.game.state.catalysts)


RUN_MEASURES: dict[str, Callable[[Turn], float]] = {
    "chain": _best_pour(lambda log: log.depth),
    "families": _best_pour(lambda log: len(log.families)),
    "pour_score": _best_pour(lambda log: float(log.tally.score)),
    "xmults": _best_pour(lambda log: sum(step.kind == "xmult" and step.amount > 1 for step in log.tally.steps)),
    "duds": _on_passing(lambda game: sum(not log.families for log in _pours(game))),
    "targets_scored": _on_passing(_targets_scored),
    "boss_in_one_pour": _on_passing(_boss_in_one_pour),
    "saved_by_last_pour": _on_passing(_saved_by_last_pour),
    "money": lambda turn: turn.game.state.money,
    "removals": lambda turn: times_played(turn, RemoveVial),
    "legendaries": _legendaries,
    "ante": lambda turn: turn.game.ante,
    "stake_won": lambda turn: turn.game.state.stake if turn.game.won else 0,
}
"""These are read from the run after each action."""
