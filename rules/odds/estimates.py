"""Chances, and how far to trust those that come from sampling."""

import math
from collections.abc import Mapping
from typing import NamedTuple

_Z = 1.96  # 95% confidence


class Estimate(NamedTuple):
    """A sampled figure, with its 95% confidence interval."""

    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        """The distance to the further end of the interval."""
        return max(self.high - self.value, self.value - self.low)


def proportion(hits: float, trials: int) -> Estimate:
    """The share of trials that hit, by Wilson's interval, which stays sensible near 0 and 1."""
    share, spread = hits / trials, _Z**2 / trials
    middle = (share + spread / 2) / (1 + spread)
    half = _Z * math.sqrt(share * (1 - share) / trials + spread / (4 * trials)) / (1 + spread)
    return Estimate(share, max(0.0, middle - half), min(1.0, middle + half))


def average(counts: Mapping[int, int]) -> Estimate:
    """The mean of a sample that is given as how often each value came up."""
    trials = sum(counts.values())
    mean = sum(value * count for value, count in counts.items()) / trials
    squares = sum(count * (value - mean) ** 2 for value, count in counts.items())
    variance = squares / max(1, trials - 1)
    half = _Z * math.sqrt(variance / trials)
    return Estimate(mean, mean - half, mean + half)


def quantile(weights: Mapping[int, float], share: float) -> int:
    """The least value with this share of the weight at or below it."""
    left = share * sum(weights.values())
    for value in sorted(weights):
        left -= weights[value]
        if left <= 0:
            return value
    return max(weights)
