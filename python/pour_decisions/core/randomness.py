"""Seeded random streams. A stream's whole state is how many numbers it has given, which makes it trivial to save."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from pour_decisions.core.hashing import stable_hash

T = TypeVar("T")
_MASK = 2**64 - 1


@lru_cache(maxsize=64)
def _key(seed: str, name: str) -> int:
    return int(stable_hash([seed, name]), 16)


class RandomStream:
    """SplitMix64, keyed by a seed and a name. Python's own generator does not promise stable shuffles."""

    def __init__(self, seed: str, name: str, draws: dict[str, int] | None = None) -> None:
        """`draws` counts the numbers given by each name; the stream resumes from it and updates it."""
        self._key = _key(seed, name)
        self._name = name
        self._draws = {} if draws is None else draws

    def below(self, limit: int) -> int:
        if limit < 1:
            raise ValueError("there is nothing to choose from")
        count = self._draws[self._name] = self._draws.get(self._name, 0) + 1
        mixed = (self._key + count * 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        return (mixed ^ mixed >> 31) * limit >> 64

    def between(self, lowest: int, highest: int) -> int:
        return lowest + self.below(highest - lowest + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, items: Sequence[T], weights: Sequence[int]) -> T:
        roll = self.below(sum(weights))
        for item, weight in zip(items, weights, strict=True):
            roll -= weight
            if roll < 0:
                return item
        raise ValueError("weights must not be negative")

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for index in range(len(result) - 1, 0, -1):
            other = self.below(index + 1)
            result[index], result[other] = result[other], result[index]
        return result
