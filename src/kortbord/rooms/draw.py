"""Dividing people among tables, so that they meet new opponents and share the short tables."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import islice, permutations
from math import ceil, exp
from random import Random
from typing import NamedTuple

_DEVICE_COST = 30
"""Over a table's devices and a half. So a table with none costs as much as 40 repeated meetings
more than one with one, and the second device is worth 8."""
_TRIALS = 20_000
_FIRST_TEMPERATURE = 0.6


class EarlierDraw(NamedTuple):
    """The tables of an earlier sitting, those who had no seat, and how much it still matters."""

    tables: Sequence[Sequence[str]]
    resting: Sequence[str]
    weight: float


def table_sizes(people: int, most: int) -> list[int]:
    """As few tables as will do, and as even as can be: 13 at tables of four is 4+3+3+3."""
    tables = ceil(people / most)
    return [people // tables + (number < people % tables) for number in range(tables)]


def choose_resting(
    people: Sequence[str], count: int, earlier: Iterable[EarlierDraw], rng: Random
) -> list[str]:
    """Those who have rested least."""
    rested = defaultdict[str, float](float)
    for sitting in earlier:
        for person in sitting.resting:
            rested[person] += sitting.weight
    return sorted(rng.sample(people, len(people)), key=rested.__getitem__)[:count]


def draw(
    people: Sequence[str],
    sizes: Sequence[int],
    earlier: Iterable[EarlierDraw],
    rng: Random,
    borrowers: Collection[str] = (),
) -> list[list[str]]:
    """Tables of the given sizes, each in a random order, found by simulated annealing.

    The `borrowers`, who have to play on another's device, are spread over the tables.
    """
    shuffled = iter(rng.sample(people, len(people)))
    tables = [list(islice(shuffled, size)) for size in sizes]
    costs = _Costs(earlier, max(sizes), borrowers)
    if len(tables) == 1 or not (costs.met or borrowers):
        return tables
    best, excess = [table.copy() for table in tables], 0.0
    for trial in range(_TRIALS):
        one, other = rng.sample(tables, 2)
        here, there = rng.randrange(len(one)), rng.randrange(len(other))
        change = costs.of_swap(one, here, other[there]) + costs.of_swap(other, there, one[here])
        temperature = _FIRST_TEMPERATURE * (1 - trial / _TRIALS)
        if change <= 0 or rng.random() < exp(-change / temperature):
            one[here], other[there] = other[there], one[here]
            excess += change
            if excess < 0:
                best, excess = [table.copy() for table in tables], 0
    return [rng.sample(table, len(table)) for table in best]


class _Costs:
    """What speaks against seating somebody at a table."""

    def __init__(
        self, earlier: Iterable[EarlierDraw], full_size: int, borrowers: Collection[str]
    ) -> None:
        self._borrowers = borrowers
        self.met = defaultdict[tuple[str, str], float](float)
        self._short = defaultdict[str, float](float)
        self._full_size = full_size
        for sitting in earlier:
            largest = max(map(len, sitting.tables), default=0)
            for table in sitting.tables:
                for pair in permutations(table, 2):
                    self.met[pair] += sitting.weight
                for person in table if len(table) < largest else ():
                    self._short[person] += sitting.weight

    def of_swap(self, table: Sequence[str], seat: int, newcomer: str) -> float:
        """How much worse a table gets if a newcomer takes the place of the person in a seat."""
        leaver, met = table[seat], self.met
        # Squared, so that a third time for one is worse than a second time for two.
        change = sum(
            met.get((newcomer, other), 0) ** 2 - met.get((leaver, other), 0) ** 2
            for other in table
            if other != leaver
        )
        if len(table) < self._full_size:
            change += self._short[newcomer] ** 2 - self._short[leaver] ** 2
        if step := (newcomer in self._borrowers) - (leaver in self._borrowers):
            lenders = sum(other not in self._borrowers for other in table)
            change += _DEVICE_COST * (1 / (lenders - step + 0.5) - 1 / (lenders + 0.5))
        return change
