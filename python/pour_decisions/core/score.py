"""Scores of any size."""

import decimal
import math
import re
import sys
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import total_ordering

ABBREVIATE_ABOVE = 1e6
SCIENTIFIC_ABOVE = 1e11

_EXACT_BITS = 53
_TEXT = re.compile(r"(\d+(?:\.\d+)?(?:e[+-]?\d{1,3})?)(?: \* 2\^(-?\d{1,18}))?")


def wide_context(digits: int = 40, rounding: str = decimal.ROUND_HALF_EVEN) -> decimal.Context:
    """Decimal arithmetic gives the same logarithms and powers everywhere; the C library's does not."""
    return decimal.Context(prec=digits, rounding=rounding, Emax=decimal.MAX_EMAX, Emin=decimal.MIN_EMIN)


@total_ordering
@dataclass(frozen=True, slots=True)
class Score:
    """A non-negative double with the whole part of its logarithm kept apart, so that it never overflows.

    Within a double's range every sum and product is exactly the double's.
    """

    mantissa: float = 0.0
    exponent: int = 0

    @classmethod
    def of(cls, value: float, exponent: int = 0) -> "Score":
        """`value` times two to the `exponent`."""
        if not 0 <= value < math.inf:
            raise ValueError(f"a score cannot be {value}")
        mantissa, shift = math.frexp(value)
        return cls(mantissa, exponent + shift) if mantissa else cls()

    @classmethod
    def from_log10(cls, logarithm: Decimal, digits: int) -> "Score":
        """Ten to the `logarithm`, rounded to `digits` significant digits."""
        wide = wide_context()
        value = wide_context(digits).plus(wide.power(10, logarithm))
        shift = max(0, int(wide.divide(logarithm, wide.log10(2))) - 900)
        return cls.of(float(wide.divide(value, wide.power(2, shift))), shift)

    @classmethod
    def parse(cls, text: str) -> "Score":
        """Reads what `exact` wrote."""
        if not (match := _TEXT.fullmatch(text.strip())):
            raise ValueError(f"'{text[:40]}' is not a score")
        return cls.of(float(match[1]), int(match[2] or 0))

    def exact(self) -> str:
        """Text that loses nothing."""
        if abs(self.exponent) > 1000:
            return f"{self.mantissa!r} * 2^{self.exponent}"
        return repr(float(self)).removesuffix(".0")

    def __float__(self) -> float:
        """The nearest finite double."""
        return sys.float_info.max if self.exponent > 1024 else math.ldexp(self.mantissa, self.exponent)

    def __bool__(self) -> bool:
        return bool(self.mantissa)

    @property
    def sort_key(self) -> tuple[bool, int, float]:
        return self.mantissa > 0, self.exponent, self.mantissa

    def __lt__(self, other: "Score") -> bool:
        return self.sort_key < other.sort_key

    def __add__(self, other: "Score") -> "Score":
        small, large = (other, self) if other < self else (self, other)
        return Score.of(large.mantissa + small._scaled_to(large), large.exponent)

    def __sub__(self, other: "Score") -> "Score":
        """The difference, or zero when `other` is larger."""
        return Score.of(self.mantissa - other._scaled_to(self), self.exponent) if other < self else Score()

    def __mul__(self, factor: "Score | float") -> "Score":
        other = factor if isinstance(factor, Score) else Score.of(factor)
        return Score.of(self.mantissa * other.mantissa, self.exponent + other.exponent)

    def ratio(self, other: "Score") -> float:
        """This score as a multiple of a non-zero one."""
        return float(Score.of(self.mantissa / other.mantissa, self.exponent - other.exponent))

    def rounded(self) -> "Score":
        return self if self.exponent >= _EXACT_BITS else Score.of(math.floor(float(self) + 0.5))

    def __str__(self) -> str:
        """As a player reads it: 4,180 and 2.25, then 1.23M above a million, then 1.23e11."""
        value = float(self)
        if value < 1000:
            return f"{value:,.2f}".rstrip("0").removesuffix(".")
        if value <= ABBREVIATE_ABOVE:
            return f"{int(value):,}"
        # Rounding down never shows a missed target as met.
        if value <= SCIENTIFIC_ABOVE:
            unit, letter = (10**6, "M") if value < 1e9 else (10**9, "B")
            return f"{math.floor(Fraction(value) * 100 / unit) / 100:g}{letter}"
        wide = wide_context()
        digits = wide_context(15).plus(wide.multiply(Decimal(self.mantissa), wide.power(2, self.exponent)))
        return f"{wide_context(3, decimal.ROUND_DOWN).plus(digits):.2e}".replace("e+", "e")

    def _scaled_to(self, larger: "Score") -> float:
        return math.ldexp(self.mantissa, max(self.exponent - larger.exponent, -2000))
