"""Figures with their 95% intervals."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

_Z = 1.96
_RESAMPLES = 2_000


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    def __format__(self, style: str) -> str:
        return f"{self.value:{style}} ({self.low:{style}}–{self.high:{style}})"


def mean(values: Sequence[float]) -> Estimate:
    centre, reach = np.mean(values), _Z * np.std(values) / np.sqrt(max(len(values) - 1, 1))
    return _rounded(centre, centre - reach, centre + reach)


def median(values: Sequence[float]) -> Estimate:
    """By the bootstrap."""
    resampled = np.random.default_rng(0).choice(values, (_RESAMPLES, len(values)))
    return _rounded(np.median(values), *np.percentile(np.median(resampled, axis=1), [2.5, 97.5]))


def share(hits: Sequence[bool]) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    count, found = len(hits), float(np.mean(hits))
    centre = (found + _Z**2 / (2 * count)) / (1 + _Z**2 / count)
    reach = (
        _Z * np.sqrt(found * (1 - found) / count + (_Z / (2 * count)) ** 2) / (1 + _Z**2 / count)
    )
    return _rounded(found, max(centre - reach, 0), min(centre + reach, 1))


def _rounded(*values: float | np.floating) -> Estimate:
    return Estimate(*(round(float(value), 4) for value in values))
