"""The Circuit locks nothing, so all that is kept of a game is its standings."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from pour_decisions.career.keeper import Turn
from pour_decisions.career.record import Career
from pour_decisions.circuit.content.rules import MAX_SEATS
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.core.game import Options

_STANDING = re.compile(rf"([1-{MAX_SEATS}]) (\w+) (\w+) ([0-9]{{1,15}})")


class Standing(NamedTuple):
    seat: int
    controller: str
    deck: str
    total: int


class CircuitKeeper:
    top_stake = 0

    def options(self, career: Career, chosen: Options) -> Options:
        return chosen

    def noting(self, career: Career, turn: Turn) -> Career:
        return career

    def unlocking_everything(self, career: Career) -> Career:
        return career

    def highlights(self, game: CircuitGame) -> dict[str, str]:
        players = game.state.players
        return {
            f"place{place}": f"{seat + 1} {players[seat].controller} {players[seat].deck_id} {game.wealth(seat).total}"
            for place, seat in enumerate(game.ranking(), start=1)
        }


def standings_in(highlights: Mapping[str, str]) -> list[Standing]:
    """Best first. One that was edited into nonsense is left out."""
    found = (_STANDING.fullmatch(highlights.get(f"place{place + 1}", "")) for place in range(MAX_SEATS))
    return [Standing(int(match[1]) - 1, match[2], match[3], int(match[4])) for match in found if match]
