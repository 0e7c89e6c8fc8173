"""How often each object is taken, and what it does to the win rate."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from pour_decisions.balance.estimates import Estimate, Outcomes, Spread, share, stratified_effect
from pour_decisions.balance.lab.aims import OBJECT_KINDS, Aims
from pour_decisions.balance.results import Cell, Chart, Column, Table
from pour_decisions.balance.study import Notes
from pour_decisions.content.lab_content import LabContent

_NOTE = (
    "**Effect** is in points of win rate: among runs first offered the object before the same boss, those that took it "
    "against those that passed. **Offer effect** compares runs that had it on a shop's opening shelf with runs in the "
    "same shop that had not yet seen it. Only chance decides that, so it is free of the bot's choice and purse, and it "
    "works for an object that is never passed; it is smaller, since only those who take the offer gain from it."
)


def all_objects(content: LabContent) -> Iterator[tuple[str, Any]]:
    """Everything that a shop or a pack can offer, as `kind.id`."""
    return ((f"{kind}.{name}", item) for kind in OBJECT_KINDS for name, item in content.collection(kind).items())


class _History:
    """One object's."""

    def __init__(self) -> None:
        self.offers = self.picks = 0
        self.by_ante: dict[int, tuple[Outcomes, Outcomes]] = defaultdict(lambda: (Outcomes(), Outcomes()))
        """Runs that took it at first sight, and runs that passed."""
        self.shown: dict[int, Outcomes] = defaultdict(Outcomes)
        """By shop: runs whose first sight of it was that opening shelf."""
        self.aware: dict[int, Outcomes] = defaultdict(Outcomes)
        """By shop: those, and runs that had seen it before."""
        self.counters = Spread()


class ObjectSummary:
    def __init__(self, content: LabContent, aims: Aims) -> None:
        self._objects = dict(all_objects(content))
        self._aims = aims
        self._histories = {key: _History() for key in self._objects}
        self._visitors: dict[int, Outcomes] = defaultdict(Outcomes)
        self._in_wins = Counter[str]()
        self._games = 0

    def add(self, won: bool, notes: Notes) -> None:
        self._games += 1
        shops, seen = notes["shops"], set()
        for number, shop in enumerate(shops):
            self._visitors[number].add(won)
            for key in shop["offered"]:
                history, taken = self._histories[key], key in shop["taken"]
                history.offers += 1
                history.picks += taken
                if key not in seen:
                    seen.add(key)
                    history.by_ante[shop["ante"]][not taken].add(won)
                    if by_chance := key in shop["opening"]:
                        history.shown[number].add(won)
                    for later in range(number if by_chance else number + 1, len(shops)):
                        history.aware[later].add(won)
        for name, counter in notes["build"].items():
            self._histories[f"catalyst.{name}"].counters.add(counter)
            self._in_wins[f"catalyst.{name}"] += won

    def role_effect(self, role: str) -> Estimate | None:
        keys = (key for key, item in self._objects.items() if getattr(item, "role", None) == role)
        strata = (pair for key in keys for pair in self._histories[key].by_ante.values())
        return stratified_effect(strata, self._games)

    def tables(self) -> dict[str, Table]:
        roles = sorted({item.role for item in self._objects.values() if hasattr(item, "role")})
        effect = Column(label="Effect", unit="points")
        limit = self._aims.effect_points / 100
        return {
            "roles": Table(
                title="Roles",
                note="The effects of all the objects of a role, pooled.",
                heading="Role",
                columns={"effect": effect},
                rows={role: {"effect": self.role_effect(role)} for role in roles},
            ),
            "objects": Table(
                title="Objects",
                note=_NOTE,
                heading="Object",
                columns={
                    **{key: Column(label=key.title(), unit="text") for key in ("rarity", "role", "archetype")},
                    "offers": Column(label="Offers"),
                    "pick_rate": Column(label="Pick rate", unit="share"),
                    "effect": effect,
                    "offer_effect": Column(label="Offer effect", unit="points"),
                    "in_wins": Column(label="Winning builds"),
                    "counter": Column(label="Median final counter"),
                },
                rows={key: self._row(key) for key in self._objects},
                charts=[
                    Chart(kind="ranking", title="Effect on the win rate", columns=["effect"], guides=[0, limit]),
                    Chart(kind="ranking", title="Effect of an offer", columns=["offer_effect"], guides=[0, limit]),
                    Chart(
                        kind="ranking",
                        title="Pick rate",
                        columns=["pick_rate"],
                        guides=[self._aims.dead_pick_percent / 100],
                    ),
                ],
            ),
        }

    def _row(self, key: str) -> dict[str, Cell]:
        history, counter = self._histories[key], self._histories[key].counters.median()
        strata = []
        for number, shown in history.shown.items():
            everyone, aware = self._visitors[number], history.aware[number]
            strata.append((shown, Outcomes(everyone.runs - aware.runs, everyone.wins - aware.wins)))
        return {
            **{trait: getattr(self._objects[key], trait, None) for trait in ("rarity", "role", "archetype")},
            "offers": history.offers,
            "pick_rate": share(history.picks, history.offers),
            "effect": stratified_effect(history.by_ante.values(), self._games),
            "offer_effect": stratified_effect(strata, self._games),
            "in_wins": self._in_wins[key] if key.startswith("catalyst.") else None,
            "counter": counter.value if counter and counter.value else None,
        }
