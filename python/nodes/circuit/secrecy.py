"""Whose hand may be face up."""

from pour_decisions.circuit.game import CircuitGame
from pour_decisions.circuit.state import HUMAN, Phase

_WITHOUT_CARDS = (Phase.BRANCH, Phase.POUR, Phase.DEBT)


class Secrecy:
    def __init__(self, game: CircuitGame, watching: bool) -> None:
        self.people = [seat for seat, player in enumerate(game.state.players) if player.controller == HUMAN]
        self._shared = len(self.people) > 1 and not watching
        self.viewer: int | None = self.people[0] if len(self.people) == 1 else None
        self.attend(game.seat)

    def attend(self, seat: int) -> None:
        """It is this seat's turn, or its decision."""
        if self._shared:
            self.viewer = self.viewer if self.viewer == seat else None
        elif seat in self.people or not self.people:
            self.viewer = seat

    def needs_hand_over(self, game: CircuitGame) -> bool:
        return self._shared and self.viewer != game.seat and game.phase not in _WITHOUT_CARDS

    def show_to(self, seat: int) -> None:
        self.viewer = seat
