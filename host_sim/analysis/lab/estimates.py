"""Shares and means with their 95% intervals."""

import math
from collections import Counter
from dataclasses import dataclass
from statistics import NormalDist


@dataclass(frozen=True)
class Estimate:
    """A measured value, and the interval in which the true one probably lies."""

    value: float
    low: float
    high: float

    def split(self, parts: int) -> "Estimate":
        """This estimate divided by a number of equal parts."""
        return Estimate(self.value / parts, self.low / parts, self.high / parts)

    def excludes(self, value: float) -> bool:
        """Whether that value lies outside the interval."""
        return not self.low <= value <= self.high


def share(hits: float, games: int, among: int = 1) -> Estimate:
    """A share of the games, with Wilson's interval. Shared wins only make that too wide.

    With `among`, it is widened so that so many intervals all hold together, 95 times in 100.
    """
    z = _quantile(among)
    value = hits / games
    centre = (hits + z * z / 2) / (games + z * z)
    reach = z * math.sqrt(hits * (1 - value) + z * z / 4) / (games + z * z)
    # Rounding must not push a bound past the value, nor out of 0 to 1.
    low, high = max(0, centre - reach), min(1, centre + reach)
    return Estimate(value, min(value, low), max(value, high))


def mean(counts: Counter[int]) -> Estimate:
    """The mean of values that are never negative, from how often each came up: twice or more."""
    games = counts.total()
    value = sum(number * count for number, count in counts.items()) / games
    squares = math.fsum(count * (number - value) ** 2 for number, count in counts.items())
    reach = _quantile(1) * math.sqrt(squares / (games - 1) / games)
    return Estimate(value, max(0, value - reach), value + reach)


def _quantile(among: int) -> float:
    return NormalDist().inv_cdf(1 - 0.025 / among)
