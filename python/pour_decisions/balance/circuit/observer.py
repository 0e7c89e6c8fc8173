"""Watches one game of the Circuit."""

from collections import Counter
from collections.abc import Sequence

from pour_decisions.balance.study import Notes
from pour_decisions.circuit import events
from pour_decisions.circuit.actions import Action, Pass
from pour_decisions.circuit.content.maps import SPECIAL_TILES
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.circuit.mode import CircuitMode
from pour_decisions.circuit.state import HUMAN, Phase


class CircuitObserver:
    def __init__(self, mode: CircuitMode, bot: str, seed: str) -> None:
        self._bot = bot
        self._counts = Counter[str]()
        self._visits, self._uses = Counter[str](), Counter[str]()
        self._cards: dict[int, Counter[str]] = {}
        self._traded = False

    def see(self, before: CircuitGame, action: Action, happened: Sequence[events.Event], after: CircuitGame) -> None:
        home = before.seat == before.home_seat
        self._counts["actions"] += 1
        self._counts["home_actions"] += home
        if home and before.phase in SPECIAL_TILES:
            self._see_tile(before.phase, action)
        for event in happened:
            match event:
                case events.Moved():
                    self._counts["steps"] += 1
                case events.CardPlayed(seat, card):
                    self._cards.setdefault(seat, Counter())[card] += 1
                case events.Poured(bonus=bonus):
                    self._counts.update(battles=1, home_battles=int(home), bonus=bonus.strike)
                    self._counts["capped"] += bonus.strike == bonus.cap
                case events.BattleEnded(outcome=outcome):
                    self._counts[outcome.value] += 1
                case events.TollPaid(amount=amount):
                    self._counts.update(tolls=1, toll_magic=amount)
                case events.Restarted():
                    self._counts["restarts"] += 1
                case events.GameEnded(by=by):
                    self._counts[f"ended_by_{by}"] += 1

    def notes(self, game: CircuitGame) -> Notes:
        state, seats = game.state, range(len(game.state.players))
        halfway = state.total_history[len(state.total_history) // 2]
        return {
            "bots": [self._bot if player.controller == HUMAN else player.controller for player in state.players],
            "decks": [player.deck_id for player in state.players],
            "first": state.first,
            "winner": state.winner,
            "halfway_leader": halfway.index(max(halfway)),
            "counts": dict(self._counts),
            "visits": dict(self._visits),
            "uses": dict(self._uses),
            "cards": [dict(self._cards.get(seat, {})) for seat in seats],
        }

    def _see_tile(self, phase: Phase, action: Action) -> None:
        """A visit to the stone market counts once, however many trades it has."""
        declined = isinstance(action, Pass)
        if phase == Phase.MAGIC_STONE and not declined:
            self._traded = True
            return
        self._visits[phase.value] += 1
        self._uses[phase.value] += self._traded or not declined
        self._traded = False
