"""What pours do: chains, reactions, and how much aim matters."""

from collections import Counter
from statistics import fmean

from pour_decisions.balance.estimates import Rate, share
from pour_decisions.balance.results import Chart, Column, Figure, Table
from pour_decisions.balance.study import Notes
from pour_decisions.content.lab_content import LabContent

DEEP = 3
_DEEPEST_ROW = 8
_MOST_OF_A_SCORE = 0.5


class PourSummary:
    def __init__(self, content: LabContent) -> None:
        self._reactions = content.chemistry.reactions
        self._games = 0
        self._games_with, self._pours_with = Counter[str](), Counter[str]()
        self._depths = [Rate() for _ in range(_DEEPEST_ROW + 1)]
        self._deep, self._capped, self._duds = Rate(), Rate(), Rate()
        self._random, self._own_kept, self._best_kept = Rate(), Rate(), Rate()

    def add(self, won: bool, notes: Notes) -> None:
        depths = Counter[int]()
        for depth, count in notes["depths"].items():
            depths[min(int(depth), _DEEPEST_ROW)] += count
        pours = depths.total()
        self._games += 1
        self._games_with.update(notes["reactions"].keys())
        self._pours_with.update(notes["reactions"])
        for depth, rate in enumerate(self._depths):
            rate.add(depths[depth], pours)
        self._deep.add(sum(count for depth, count in depths.items() if depth >= DEEP), pours)
        self._capped.add(notes["capped"], pours)
        self._duds.add(notes["duds"], pours)
        if probe := notes["probe"]:
            samples = (
                (self._random, probe["random"]),
                (self._own_kept, [kept > _MOST_OF_A_SCORE for kept in probe["own_nudged"]]),
                (self._best_kept, [kept > _MOST_OF_A_SCORE for kept in probe["best_nudged"]]),
            )
            # The one probed pour stands for all of its run's, or short runs would count too much.
            for rate, values in samples:
                if values:
                    rate.add(fmean(values) * pours, pours)

    def figures(self) -> dict[str, Figure]:
        random = self._random.share()
        shares = {
            "robustness": ("The bot's pours that keep most of their score two cells off", self._own_kept),
            "best_robustness": ("Best pours that keep most of their score two cells off", self._best_kept),
            "deep_pours": (f"Pours that chain {DEEP} deep", self._deep),
            "dud_pours": ("Pours with no reaction", self._duds),
            "capped_pours": ("Pours at the tick cap", self._capped),
        }
        return {
            "skill_ratio": Figure(label="Skill ratio", unit="number", estimate=random.inverse() if random else None),
            **{key: Figure(label=label, unit="share", estimate=rate.share()) for key, (label, rate) in shares.items()},
        }

    def tables(self) -> dict[str, Table]:
        rarest_first = sorted(self._reactions, key=lambda reaction: self._pours_with[reaction.id])
        return {
            "depths": Table(
                title="Chains",
                heading="Depth",
                columns={"pours": Column(label="Share of pours", unit="share")},
                rows={
                    f"{depth}{'+' if depth == _DEEPEST_ROW else ''}": {"pours": rate.share()}
                    for depth, rate in enumerate(self._depths)
                },
                charts=[Chart(kind="bars", title="Chain depth", columns=["pours"])],
            ),
            "reactions": Table(
                title="Reactions",
                note="The rarest first. Only real pours count, and not those that a bot merely tried.",
                heading="Reaction",
                columns={
                    "family": Column(label="Family", unit="text"),
                    "pours": Column(label="Pours"),
                    "runs": Column(label="Share of runs", unit="share"),
                },
                rows={
                    reaction.id: {
                        "family": reaction.family,
                        "pours": self._pours_with[reaction.id],
                        "runs": share(self._games_with[reaction.id], self._games),
                    }
                    for reaction in rarest_first
                },
            ),
        }
