"""95% intervals. The games of one deal are not independent, so each deal counts as one sample."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """A mean and its interval, which takes at least two deals."""

    mean: float
    low: float | None
    high: float | None


def of_mean(values: Sequence[float], per_deal: int) -> Estimate:
    """The normal interval of a mean."""
    mean, variance = fmean(values), _variance_of_mean(values, per_deal)
    if variance is None:
        return Estimate(mean, None, None)
    margin = _Z * math.sqrt(variance)
    return Estimate(mean, mean - margin, mean + margin)


def of_share(values: Sequence[float], per_deal: int) -> Estimate:
    """Wilson's interval of a share, which stays honest near 0 and 1."""
    share, variance = fmean(values), _variance_of_mean(values, per_deal)
    # As many independent games as would vary as much, but never more than were played.
    games = min(share * (1 - share) / variance, len(values)) if variance else len(values)
    weight = _Z**2 / games
    centre = (share + weight / 2) / (1 + weight)
    margin = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return Estimate(share, max(centre - margin, 0), min(centre + margin, 1))


def _variance_of_mean(values: Sequence[float], per_deal: int) -> float | None:
    mean = fmean(values)
    deals = [values[start : start + per_deal] for start in range(0, len(values), per_deal)]
    if len(deals) < 2:
        return None
    squares = sum((sum(deal) - mean * len(deal)) ** 2 for deal in deals)
    return squares / len(values) ** 2 * len(deals) / (len(deals) - 1)
