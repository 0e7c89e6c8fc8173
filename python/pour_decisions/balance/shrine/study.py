"""Watches Shrine runs and adds them up, round by round."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pour_decisions.balance.estimates import Rate, share
from pour_decisions.balance.results import BatchResult, Chart, Column, Figure, Goal, Table
from pour_decisions.balance.shrine.goals import Aims, goals_for
from pour_decisions.balance.study import Notes, ObserverFactory, Study
from pour_decisions.content.documents import load
from pour_decisions.core.paths import default_data_dir
from pour_decisions.shrine.actions import StartDefence
from pour_decisions.shrine.battle.kernel.units import TICKS_PER_SECOND
from pour_decisions.shrine.events import DefenceEnded
from pour_decisions.shrine.game import ShrineGame
from pour_decisions.shrine.mode import ShrineMode

_ROUND_COLUMNS = {
    "enemies": "Enemies",
    "seconds": "Seconds",
    "buildings_lost": "Buildings lost",
    "shrine_damage": "Damage to the shrine",
    "unspent": "Labour left unspent",
    "level": "Her level after it",
}


class ShrineObserver:
    def __init__(self, _mode: ShrineMode, _bot: str, _seed: str) -> None:
        self._rounds: list[dict[str, float]] = []
        self._unspent = 0

    def see(self, before: ShrineGame, action: Any, events: Sequence[Any], after: ShrineGame) -> None:
        if isinstance(action, StartDefence):
            self._unspent = before.state.labour
        for event in events:
            if isinstance(event, DefenceEnded):
                report = event.report
                self._rounds.append(
                    {
                        "held": event.held,
                        "faded": report.ticks > before.battle.dawn,
                        "enemies": report.enemies,
                        "seconds": report.ticks / TICKS_PER_SECOND,
                        "buildings_lost": sum(report.buildings_lost.values()),
                        "shrine_damage": sum(report.shrine_damage.values()),
                        "unspent": self._unspent,
                        "level": after.level,
                    }
                )

    def notes(self, game: ShrineGame) -> Notes:
        totals = game.state.totals
        lists = {"skills": list(game.state.skills), "reactions": list(totals.reactions)}
        return {"rounds": self._rounds, "points": totals.points, **lists}


class ShrineSummary:
    def __init__(self, aims: Aims) -> None:
        self._aims = aims
        self._games = 0
        self._rates: dict[str, Rate] = defaultdict(Rate)
        self._rounds: dict[int, dict[str, Rate]] = defaultdict(lambda: defaultdict(Rate))
        self._skills: dict[str, Rate] = defaultdict(Rate)
        self._reactions: Counter[str] = Counter()

    def add(self, won: bool, notes: Notes) -> None:
        rounds, rates = notes["rounds"], self._rates
        self._games += 1
        for number, played in enumerate(rounds, 1):
            for key, value in played.items():
                self._rounds[number][key].add(value)
        seconds = sum(played["seconds"] for played in rounds)
        rates["defence_seconds"].add(seconds, len(rounds))
        rates["faded"].add(sum(played["faded"] for played in rounds), len(rounds))
        rates["points"].add(notes["points"])
        if won:
            rates["winning_minutes"].add((seconds + len(rounds) * self._aims.build_seconds) / 60)
            rates["largest_wave"].add(max(played["enemies"] for played in rounds))
        for skill in notes["skills"]:
            self._skills[skill].add(won)
        self._reactions.update(notes["reactions"])

    def figures(self) -> dict[str, Figure]:
        means = {
            "defence_seconds": "Seconds in a defence",
            "largest_wave": "Enemies in a won run's largest wave",
            "winning_minutes": f"Minutes in a won run, at {self._aims.build_seconds:g} s a build phase",
            "points": "Permanent points from a run",
        }
        faded = Figure(label="Defences that lasted until dawn", unit="share", estimate=self._rates["faded"].share())
        numbers = {key: Figure(label=means[key], unit="number", estimate=self._rates[key].mean()) for key in means}
        return {**numbers, "faded": faded}

    def tables(self) -> dict[str, Table]:
        return {
            "waves": Table(
                title="Rounds",
                note="Of the runs that reached the round.",
                heading="Round",
                columns={"held": Column(label="Held", unit="share")}
                | {key: Column(label=label) for key, label in _ROUND_COLUMNS.items()},
                rows={
                    str(number): {"held": rates["held"].share()} | {key: rates[key].mean() for key in _ROUND_COLUMNS}
                    for number, rates in self._rounds.items()
                },
                charts=[Chart(kind="bars", title="Runs that hold each round", columns=["held"])],
            ),
            "skills": Table(
                title="Skills",
                note="A longer run learns more skills, so these rates are not their effects.",
                heading="Skill",
                columns={"wins": Column(label="Wins of the runs that had it", unit="share")},
                rows={skill: {"wins": self._skills[skill].share()} for skill in sorted(self._skills)},
            ),
            "reactions": Table(
                title="Reactions",
                heading="Reaction",
                columns={"runs": Column(label="Runs that saw it", unit="share")},
                rows={name: {"runs": share(runs, self._games)} for name, runs in self._reactions.most_common()},
            ),
        }


class ShrineStudy(Study):
    def __init__(self, mode: ShrineMode, aims: Aims) -> None:
        super().__init__(mode)
        self.aims = aims

    @classmethod
    def load(cls, data_dir: Path | None = None) -> "ShrineStudy":
        folder = data_dir or default_data_dir()
        return cls(ShrineMode.load(folder), load(folder / "shrine" / "balance.yaml", Aims))

    def observer(self) -> ObserverFactory:
        return ShrineObserver

    def summary(self) -> ShrineSummary:
        return ShrineSummary(self.aims)

    def goals(self, batches: Sequence[BatchResult]) -> list[Goal]:
        return list(goals_for(batches, self.aims))
