"""Thinking times, summed up in constant space."""

import math
from collections import Counter
from dataclasses import dataclass, field

_STEP = 1.05
"""Each bucket's times are this much longer than the last's, which bounds a percentile's error."""
_SHORTEST = 1e-6


@dataclass
class Timings:
    """The CPU time of a bot's decisions, in seconds."""

    total: float = 0
    buckets: Counter[int] = field(default_factory=Counter)

    def add(self, seconds: float) -> None:
        """Count one decision."""
        self.total += seconds
        self.buckets[math.ceil(math.log(max(seconds, _SHORTEST), _STEP))] += 1

    def __add__(self, other: "Timings") -> "Timings":
        return Timings(self.total + other.total, self.buckets + other.buckets)

    @property
    def mean(self) -> float:
        """The average."""
        return self.total / (self.buckets.total() or 1)

    def percentile(self, percent: float) -> float:
        """The time that so many in a hundred decisions kept within, rounded up."""
        wanted, passed = self.buckets.total() * percent / 100, 0
        for bucket, count in sorted(self.buckets.items()):
            passed += count
            if passed >= wanted:
                return _STEP**bucket
        return 0
