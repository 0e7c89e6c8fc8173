"""Figures with 95% confidence intervals, from sums that do not grow with the number of games."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import NormalDist

from pydantic import BaseModel, ConfigDict

Z = NormalDist().inv_cdf(0.975)
# Student's t for 1 to 4 degrees of freedom, where its series is too coarse.
_SMALL_T = (12.706, 4.303, 3.182, 2.776)


class Estimate(BaseModel):
    """A bound is None where the sample is too small to give one. `n` counts what the figure rests on."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    value: float
    low: float | None
    high: float | None
    n: int

    def surely_above(self, limit: float) -> bool:
        return self.low is not None and self.low > limit

    def surely_below(self, limit: float) -> bool:
        return self.high is not None and self.high < limit

    def minus(self, other: "Estimate") -> "Estimate":
        """The difference of independent figures, by Newcombe's method, which respects lopsided intervals."""
        value, low, high = self.value - other.value, None, None
        if self.low is not None and other.high is not None:
            low = value - math.hypot(self.value - self.low, other.high - other.value)
        if self.high is not None and other.low is not None:
            high = value + math.hypot(self.high - self.value, other.value - other.low)
        return Estimate(value=value, low=low, high=high, n=min(self.n, other.n))

    def inverse(self) -> "Estimate":
        low, high = (1 / bound if bound and bound > 0 else None for bound in (self.high, self.low))
        return Estimate(value=1 / self.value, low=low, high=high, n=self.n)


def share(hits: float, trials: float) -> Estimate | None:
    return _wilson(hits / trials, trials, round(trials)) if trials else None


def _wilson(rate: float, trials: float, n: int) -> Estimate:
    """Wilson's interval stays honest at 0% and 100%."""
    rate = min(max(rate, 0), 1)
    centre = rate + Z * Z / (2 * trials)
    reach = Z * math.sqrt(rate * (1 - rate) / trials + (Z / (2 * trials)) ** 2)
    scale = 1 + Z * Z / trials
    low, high = (centre - reach) / scale, (centre + reach) / scale
    return Estimate(value=rate, low=low if rate > 0 else 0, high=high if rate < 1 else 1, n=n)


def _student(freedom: int) -> float:
    if freedom <= len(_SMALL_T):
        return _SMALL_T[freedom - 1]
    return Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)


class Rate:
    """So much per so many, added a game at a time: one game's pours are alike, so the game is the unit of error."""

    def __init__(self) -> None:
        self._games = 0
        self._amount = self._count = self._amount_squares = self._count_squares = self._products = 0.0

    def add(self, amount: float, count: float = 1) -> None:
        if count:
            self._games += 1
            self._amount += amount
            self._count += count
            self._amount_squares += amount * amount
            self._count_squares += count * count
            self._products += amount * count

    def mean(self) -> Estimate | None:
        """For amounts that are never negative."""
        if not self._games:
            return None
        value = self._amount / self._count
        if self._games == 1:
            return Estimate(value=value, low=None, high=None, n=1)
        reach = _student(self._games - 1) * math.sqrt(self._variance())
        return Estimate(value=value, low=max(value - reach, 0), high=value + reach, n=self._games)

    def share(self) -> Estimate | None:
        """Wilson's interval for as many independent trials as would vary this much."""
        if not self._games:
            return None
        rate, variance = self._amount / self._count, self._variance()
        trials = min(rate * (1 - rate) / variance, self._count) if variance > 1e-12 else self._games
        if self._games > 1:
            trials *= (Z / _student(self._games - 1)) ** 2
        return _wilson(rate, max(trials, 1), self._games)

    def _variance(self) -> float:
        value = self._amount / self._count
        residuals = self._amount_squares - 2 * value * self._products + value * value * self._count_squares
        return max(residuals, 0) * self._games / max(self._games - 1, 1) / self._count**2


class Spread:
    """A histogram of values kept to three significant digits."""

    def __init__(self, values: Iterable[float] = ()) -> None:
        self.counts = Counter[float]()
        for value in values:
            self.add(value)

    def add(self, value: float) -> None:
        self.counts[float(f"{min(value, 1e300):.3g}")] += 1

    def median(self) -> Estimate | None:
        """Its interval comes from ranks, so it assumes no shape."""
        if not (total := self.counts.total()):
            return None
        outer = math.floor((total + 1 - Z * math.sqrt(total)) / 2)
        low, high = (self._ranked(outer), self._ranked(total + 1 - outer)) if outer >= 1 else (None, None)
        value = (self._ranked((total + 1) // 2) + self._ranked(total // 2 + 1)) / 2
        return Estimate(value=value, low=low, high=high, n=total)

    def _ranked(self, rank: int) -> float:
        for value in sorted(self.counts):
            if (rank := rank - self.counts[value]) <= 0:
                break
        return value


@dataclass
class Outcomes:
    runs: int = 0
    wins: int = 0

    def add(self, won: bool) -> None:
        self.runs += 1
        self.wins += won


def stratified_effect(strata: Iterable[tuple[Outcomes, Outcomes]], games: int) -> Estimate | None:
    """The first group's win rate less the second's, comparing only within a stratum (Mantel-Haenszel weights).

    A run may stand in several strata, so neither side is trusted as more than `games` runs.
    """
    pairs = [pair for pair in strata if pair[0].runs and pair[1].runs]
    if not pairs:
        return None
    weights = [first.runs * second.runs / (first.runs + second.runs) for first, second in pairs]
    total = sum(weights)

    def side(groups: list[Outcomes]) -> Estimate:
        weighted = [(weight / total, group) for weight, group in zip(weights, groups, strict=True)]
        rate = sum(weight * group.wins / group.runs for weight, group in weighted)
        trials = 1 / sum(weight * weight / group.runs for weight, group in weighted)
        return _wilson(rate, min(trials, games), min(sum(group.runs for group in groups), games))

    return side([pair[0] for pair in pairs]).minus(side([pair[1] for pair in pairs]))
