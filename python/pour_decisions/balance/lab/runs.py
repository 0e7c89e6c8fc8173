"""How far runs get: scores against targets, where they end, what wins, and how long they take."""

from collections import Counter, defaultdict

from pour_decisions.balance.estimates import Outcomes, Rate, Spread, share
from pour_decisions.balance.lab.aims import Aims
from pour_decisions.balance.results import Cell, Chart, Column, Figure, Table
from pour_decisions.balance.study import Notes
from pour_decisions.content.lab_content import LabContent
from pour_decisions.lab.schedule import ante_of, kind_of

NO_ARCHETYPE = "none"


class _RoundHistory:
    def __init__(self) -> None:
        self.outcomes = Outcomes()
        self.scores, self.targets, self.margins = Spread(), Spread(), Spread()
        self.pours = Rate()


class RunSummary:
    def __init__(self, content: LabContent, aims: Aims) -> None:
        self._content, self._aims = content, aims
        self._rounds: dict[int, _RoundHistory] = defaultdict(_RoundHistory)
        self._bosses: dict[str, Outcomes] = defaultdict(Outcomes)
        self._deaths = Counter[int]()
        self._archetypes = dict.fromkeys(content.rules.archetypes, 0.0)
        self._runs = Outcomes()
        self._minutes, self._winning_minutes, self._opening_minutes = Rate(), Rate(), Rate()

    def add(self, won: bool, notes: Notes) -> None:
        rounds = notes["rounds"]
        self._runs.add(won)
        for index, played in enumerate(rounds):
            history = self._rounds[index]
            history.outcomes.add(played["won"])
            history.scores.add(played["score"])
            history.targets.add(played["target"])
            history.margins.add(played["score"] / played["target"])
            history.pours.add(played["pours"])
            for boss in played["bosses"]:
                self._bosses[boss].add(played["won"])
        self._minutes.add(self._duration(rounds))
        if len(rounds) >= (per_ante := len(self._content.rules.rounds)):
            self._opening_minutes.add(self._duration(rounds[:per_ante]))
        if won:
            self._winning_minutes.add(self._duration(rounds))
            self._credit_archetypes(notes["build"])
        else:
            self._deaths[ante_of(self._content, len(rounds) - 1)] += 1

    def _duration(self, rounds: list[Notes]) -> float:
        pours: int = sum(played["pours"] for played in rounds)
        return (pours * self._aims.pour_seconds + (len(rounds) - 1) * self._aims.shop_seconds) / 60

    def _credit_archetypes(self, build: list[str]) -> None:
        counts = Counter(self._content.catalysts[name].archetype for name in build) or Counter([NO_ARCHETYPE])
        leaders = [archetype for archetype, count in counts.items() if count == max(counts.values())]
        for archetype in leaders:
            self._archetypes[archetype] = self._archetypes.get(archetype, 0) + 1 / len(leaders)

    def figures(self) -> dict[str, Figure]:
        first, last = self._aims.losing_antes
        early = share(sum(n for ante, n in self._deaths.items() if first <= ante <= last), self._deaths.total())
        durations = {
            "minutes": ("a run", self._minutes),
            "winning_minutes": ("a won run", self._winning_minutes),
            "opening_minutes": ("the first ante", self._opening_minutes),
        }
        return {
            "early_losses": Figure(label=f"Losses in antes {first:g}-{last:g}", unit="share", estimate=early),
            **{
                key: Figure(label=f"Estimated minutes for {what}", unit="number", estimate=rate.mean())
                for key, (what, rate) in durations.items()
            },
        }

    def tables(self) -> dict[str, Table]:
        cleared = Column(label="Cleared", unit="share")
        ranked = sorted(self._archetypes.items(), key=lambda pair: -pair[1])
        return {
            "antes": Table(
                title="The ante of death",
                heading="Ante",
                columns={
                    "reached": Column(label="Reached"),
                    "survival": Column(label="Survival", unit="share"),
                    "losses": Column(label="Share of losses", unit="share"),
                },
                rows=self._ante_rows(),
                charts=[Chart(kind="bars", title="Where lost runs end", columns=["losses"])],
            ),
            "rounds": Table(
                title="Scores against targets",
                note="Medians. A round ends when its target is met, so the pours that it took show the room to spare.",
                heading="Round",
                columns={
                    "reached": Column(label="Reached"),
                    "cleared": cleared,
                    "target": Column(label="Target"),
                    "score": Column(label="Score"),
                    "margin": Column(label="Score / target"),
                    "pours": Column(label="Mean pours"),
                },
                rows=dict(map(self._round_row, sorted(self._rounds))),
                charts=[Chart(kind="lines", title="Median score and target", columns=["score", "target"])],
            ),
            "bosses": Table(
                title="Bosses",
                heading="Boss",
                columns={"met": Column(label="Met"), "cleared": cleared},
                rows={
                    name: {"met": met.runs, "cleared": share(met.wins, met.runs)}
                    for name, met in sorted(self._bosses.items())
                },
            ),
            "archetypes": Table(
                title="Archetypes",
                note="A win goes to the archetype with the most catalysts in the final build; a tie splits it.",
                heading="Archetype",
                columns={"wins": Column(label="Share of wins", unit="share")},
                rows={name: {"wins": share(wins, self._runs.wins)} for name, wins in ranked},
                charts=[
                    Chart(
                        kind="bars",
                        title="Wins by archetype",
                        columns=["wins"],
                        guides=[self._aims.archetype_percent / 100],
                    )
                ],
            ),
        }

    def _ante_rows(self) -> dict[str, dict[str, Cell]]:
        rows: dict[str, dict[str, Cell]] = {}
        reached = self._runs.runs
        for ante in range(1, len(self._content.rules.antes) + 1):
            died = self._deaths[ante]
            rows[str(ante)] = {
                "reached": reached,
                "survival": share(reached - died, reached),
                "losses": share(died, self._deaths.total()),
            }
            reached -= died
        return rows

    def _round_row(self, index: int) -> tuple[str, dict[str, Cell]]:
        history = self._rounds[index]
        target = history.targets.median()
        return f"{ante_of(self._content, index)} {kind_of(self._content, index).id}", {
            "reached": history.outcomes.runs,
            "cleared": share(history.outcomes.wins, history.outcomes.runs),
            "target": target.value if target else None,
            "score": history.scores.median(),
            "margin": history.margins.median(),
            "pours": history.pours.mean(),
        }
