"""Adds up a batch of Circuit games."""

from collections import Counter, defaultdict

from pour_decisions.balance.circuit.aims import Seconds
from pour_decisions.balance.estimates import Rate
from pour_decisions.balance.results import Cell, Chart, Column, Figure, Table
from pour_decisions.balance.study import Notes
from pour_decisions.circuit.content.loading import CircuitContent
from pour_decisions.circuit.content.maps import SPECIAL_TILES

_SHARES = {
    "ended_by_goal": "Games won at a checkpoint",
    "halfway_leader": "Games won by the leader at halfway",
    "conquered": "Invasions that take the land",
    "capped": "Pours that reach their cap",
}
_MEANS = {
    "actions": "Actions a game",
    "battles": "Battles a game",
    "bonus": "Strike from a pour",
    "tolls": "Tolls a game",
    "toll_magic": "Magic in a toll",
    "restarts": "Restarts a game",
    "minutes_all_people": "Estimated minutes, with a person in every seat",
    "minutes_one_person": "Estimated minutes, with one person against bots",
}
_COUNTED_PER = {"conquered": "battles", "capped": "battles", "bonus": "battles", "toll_magic": "tolls"}
_WINS = Column(label="Wins", unit="share")


class CircuitSummary:
    def __init__(self, content: CircuitContent, seconds: Seconds) -> None:
        self._content, self._seconds = content, seconds
        self._rates = defaultdict[str, Rate](Rate)
        self._wins = {key: defaultdict[str, Rate](Rate) for key in ("bots", "decks", "order", "cards")}
        self._uses, self._accepted, self._plays = (defaultdict[str, Rate](Rate) for _ in range(3))

    def add(self, won: bool, notes: Notes) -> None:
        counts, seats = Counter[str](notes["counts"]), range(len(notes["bots"]))
        derived = {
            "halfway_leader": notes["halfway_leader"] == notes["winner"],
            "minutes_all_people": self._minutes(counts, counts["actions"], counts["battles"]),
            "minutes_one_person": self._minutes(counts, counts["home_actions"], counts["home_battles"]),
        }
        for key in (*_SHARES, *_MEANS):
            self._rates[key].add(derived.get(key, counts[key]), counts[_COUNTED_PER[key]] if key in _COUNTED_PER else 1)
        for seat in seats:
            place = str((seat - notes["first"]) % len(seats) + 1)
            rows = {"bots": [notes["bots"][seat]], "decks": [notes["decks"][seat]], "order": [place]}
            for key, names in (rows | {"cards": notes["cards"][seat]}).items():
                for name in names:
                    self._wins[key][name].add(seat == notes["winner"])
        for kind in SPECIAL_TILES:
            self._uses[kind].add(notes["uses"].get(kind, 0))
            self._accepted[kind].add(notes["uses"].get(kind, 0), notes["visits"].get(kind, 0))
        for card in self._content.cards:
            self._plays[card].add(sum(played.get(card, 0) for played in notes["cards"]))

    def figures(self) -> dict[str, Figure]:
        shares = {k: Figure(label=v, unit="share", estimate=self._rates[k].share()) for k, v in _SHARES.items()}
        return shares | {k: Figure(label=v, unit="number", estimate=self._rates[k].mean()) for k, v in _MEANS.items()}

    def tables(self) -> dict[str, Table]:
        return {
            "bots": self._win_table("bots", "Bots", "Bot"),
            "order": self._win_table("order", "Seats", "Place in the round"),
            "decks": self._win_table("decks", "Decks", "Deck"),
            "tiles": Table(
                title="Special tiles",
                note="For the seat that the win rate speaks for.",
                heading="Tile",
                columns={"uses": Column(label="Uses a game"), "accepted": Column(label="Visits used", unit="share")},
                rows={k: {"uses": self._uses[k].mean(), "accepted": self._accepted[k].share()} for k in SPECIAL_TILES},
            ),
            "cards": Table(
                title="Cards",
                note="Wins are those of the seats that played the card. A seat that is ahead can afford more cards.",
                heading="Card",
                columns={"plays": Column(label="Plays a game"), "wins": _WINS},
                rows={
                    card: {"plays": self._plays[card].mean(), "wins": self._wins["cards"][card].share()}
                    for card in self._content.cards
                },
            ),
        }

    def _win_table(self, key: str, title: str, heading: str) -> Table:
        rows: dict[str, dict[str, Cell]] = {name: {"wins": r.share()} for name, r in sorted(self._wins[key].items())}
        charts = [Chart(kind="bars", title="Wins by deck", columns=["wins"])] if key == "decks" else []
        return Table(title=title, heading=heading, columns={"wins": _WINS}, rows=rows, charts=charts)

    def _minutes(self, counts: Counter[str], actions: int, pours: int) -> float:
        """`actions` and `pours` are those that people make."""
        seconds = self._seconds
        deciding = (actions - pours) * seconds.decision + pours * seconds.pour
        shown = counts["steps"] * seconds.step + counts["battles"] * seconds.battle
        return (deciding + (counts["actions"] - actions) * seconds.bot_action + shown) / 60
