"""Targets from measurement: T(a) = M(a) x k(a), with k fitted so that the wanted share of runs survives each ante."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from pour_decisions.balance.batch import Batch
from pour_decisions.balance.lab.study import LabStudy
from pour_decisions.balance.lab.whole_rounds import ForgivingMode, WholeRoundObserver
from pour_decisions.balance.runner import Runner
from pour_decisions.balance.study import Notes
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.lab_rules import Ante

_LARGEST_TARGET = 1e15


@dataclass(frozen=True)
class AnteFit:
    ante: int
    runs: int
    """Those that the new targets let reach this ante."""
    median: float
    k: float | None
    old_target: int
    target: int
    wanted_survival: float
    survival: float
    """Of the measured runs, under the new target."""
    raised: bool
    """The fit was no higher than the ante before, and targets must rise."""


def calibrate(runner: Runner, study: LabStudy, bot: str, seed: str, games: int, passes: int) -> list[list[AnteFit]]:
    """Each pass plays under the last one's targets, because unused pours pay and so targets change builds."""
    content = study.content
    fits: list[list[AnteFit]] = []
    for number in range(1, passes + 1):
        batch = Batch.of(ForgivingMode(content), bot, seed, {}, WholeRoundObserver)
        runs = (record["notes"]["rounds"] for record in runner.records(batch, games, f"pass {number}"))
        fits.append(fit_targets(content, runs, [percent / 100 for percent in study.aims.survival_percent]))
        rules = content.rules.model_copy(update={"antes": new_antes(study.content.rules.antes, fits[-1])})
        content = replace(content, rules=rules)
    return fits


def fit_targets(content: LabContent, runs: Iterable[list[Notes]], survival: Sequence[float]) -> list[AnteFit]:
    """Ante by ante, among the runs that the targets fitted so far would have let through."""
    antes = content.rules.antes
    measured = np.array([[(played["score"], played["target"]) for played in rounds] for rounds in runs])
    alive = measured.reshape(len(measured), len(antes), len(content.rules.rounds), 2)
    fits: list[AnteFit] = []
    for index, ante in enumerate(antes):
        scores, targets = alive[:, index, :, 0], alive[:, index, :, 1]
        # The highest ante target that a run would have met in all three rounds, bosses' and objects' changes included.
        limits = (scores / targets).min(axis=1) * ante.target
        fitted = round_target(float(np.quantile(limits, 1 - survival[index], method="weibull")))
        lowest = _next_target(fits[-1].target) if fits else 1
        target, median = max(fitted, lowest), float(np.median(scores))
        survivors = limits >= target
        k = target / median if median else None
        share = float(survivors.mean())
        fits.append(
            AnteFit(index + 1, len(alive), median, k, ante.target, target, survival[index], share, fitted < lowest)
        )
        if survivors.any():
            alive = alive[survivors]
    return fits


def new_antes(antes: Sequence[Ante], fits: Sequence[AnteFit]) -> tuple[Ante, ...]:
    """The steep curve keeps its ratio to the plain one, to three digits so that repeated calibration does not drift."""
    return tuple(
        Ante(target=fit.target, steep_target=round_target(fit.target * ante.steep_target / ante.target, digits=3))
        for ante, fit in zip(antes, fits, strict=True)
    )


def round_target(value: float, digits: int = 2) -> int:
    """A number that a player can keep in mind."""
    return max(round(float(f"{min(value, _LARGEST_TARGET):.{digits}g}")), 1)


def _next_target(target: int) -> int:
    return target + int(10 ** max(math.floor(math.log10(target)) - 1, 0))
