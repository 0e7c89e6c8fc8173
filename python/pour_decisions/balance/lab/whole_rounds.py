"""Runs that measure what a bot could score: a lost round is forgiven, and a won one is poured to its end on a copy."""

from collections.abc import Sequence

from pour_decisions.balance.study import Notes
from pour_decisions.core.game import Bot, Options, ask_bot
from pour_decisions.core.score import Score
from pour_decisions.lab import progress
from pour_decisions.lab.actions import Action
from pour_decisions.lab.events import Event, RoundEnded
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.mode import LabMode
from pour_decisions.lab.state import Phase

_OUT_OF_REACH = Score.of(1e300)
# An object that gives pours back could otherwise keep a round without a target going for ever.
_MOST_POURS = 30


class _ForgivingGame(LabGame):
    def apply(self, action: Action) -> list[Event]:
        events = super().apply(action)
        if self.phase == Phase.DEFEAT:
            state, played = self.state, self.state.current_round
            state.phase = Phase.POURING
            state.rounds_played -= 1
            score, played.score = played.score, played.target
            progress.end_round(self.content, state)
            played.score = score
        return events


class ForgivingMode(LabMode):
    """Its runs reach every ante, however hard the targets are now."""

    def new_game(self, seed: str, options: Options | None = None) -> LabGame:
        game = super().new_game(seed, options)
        return _ForgivingGame(game.content, game.state)


def without_target(game: LabGame) -> LabGame:
    twin = game.copy()
    twin.state.current_round.target = _OUT_OF_REACH
    return twin


def pour_out(game: LabGame, bot: Bot[LabGame, Action]) -> list[Event]:
    """Plays a round without a target to its last pour."""
    events: list[Event] = []
    while game.phase == Phase.POURING and len(game.state.current_round.history) < _MOST_POURS:
        events += game.apply(ask_bot(bot, game))
    return events


class WholeRoundObserver:
    """The run itself stops at each target, so its income and its purchases are those of real play."""

    def __init__(self, mode: LabMode, bot: str, seed: str) -> None:
        self._mode, self._bot, self._seed = mode, bot, seed
        self._rounds: list[Notes] = []

    def see(self, before: LabGame, action: Action, events: Sequence[Event], after: LabGame) -> None:
        if not any(isinstance(event, RoundEnded) for event in events):
            return
        played = after.state.current_round
        score = played.score
        if played.pours_left:
            rest = without_target(before)
            rest.apply(action)
            pour_out(rest, self._mode.new_bot(self._bot, self._seed))
            score = rest.state.current_round.score
        self._rounds.append({"score": float(score), "target": float(played.target)})

    def notes(self, game: LabGame) -> Notes:
        return {"rounds": self._rounds}
