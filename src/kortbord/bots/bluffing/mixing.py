"""Choosing among moves of nearly the same worth, so that a move does not give the hand away."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def pick(options: Iterable[tuple[T, float]], spread: float, dice: Random) -> T:
    """Mostly the best. One worth a share `spread` less is about 1/e times as likely."""
    return max(options, key=lambda it: it[1] / (dice.expovariate(1) + 1e-12) ** spread)[0]


def scale_odds(chance: float, factor: float) -> float:
    """The chance whose odds are `factor` times as high."""
    return chance * factor / (chance * factor + max(1 - chance, 0.0))
