"""Many deals of one position at once, as bits and unchecked."""

import threading
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from kortbord.compiled.arrays import Ints
from kortbord.compiled.bismarck.bits import ACES, PLACE, SUIT_NUMBER, TENS, to_bits
from kortbord.core.cards import Card, Suit
from kortbord.games.bismarck.cards import winning_card
from kortbord.solver.layout import DEAL_SIZE, SIDE

UNLIMITED = 1 << 60

_per_thread = threading.local()


class Situation(NamedTuple):
    """What the deals of a batch have in common."""

    trump: Suit | None
    leader: int
    trick: Sequence[Card] = ()
    """The cards on the table, the leader's first."""
    for_points: bool = False

    def as_setting(self, players: int) -> tuple[int, ...]:
        """The situation as numbers for compiled code, in the order that `layout` gives."""
        trump, leader, trick, for_points = self
        terms = players, 0xFF << 8 * SUIT_NUMBER[trump], (ACES | TENS) * for_points
        if not trick:
            return *terms, leader, 0, 0, 0, 0
        best = winning_card(trick, trump)
        led = 0xFF << 8 * SUIT_NUMBER[trick[0].suit]
        winner = (leader + trick.index(best)) % players
        return *terms, (leader + len(trick)) % players, to_bits(trick), led, PLACE[best], winner


class Solved(NamedTuple):
    """What the side takes from here on, the trick on the table included, for each deal."""

    values: Ints
    """-1 for a deal that the budget did not cover."""
    by_card: Ints
    """If asked for, a column for each card by its place. -1 where it cannot be played."""
    nodes: int


def solve_batch(
    hands: ArrayLike,
    sides: ArrayLike,
    situation: Situation,
    *,
    each_card: bool = False,
    budget: int = UNLIMITED,
    deal_budget: int = UNLIMITED,
) -> Solved:
    """Solve rows of hands, in order. A side has a bit for each seat; one may serve all rows.

    The rows hold equally many cards, and under points the same aces and tens. A deal is given up
    after `deal_budget` nodes, and none is begun after `budget` in all.
    """
    # Imported here, so that only a search loads Numba.
    from kortbord.solver.search import WHOLE_DEAL, new_workspace, solve_deals

    rows = np.asarray(hands, np.int64)
    players = rows.shape[1]
    deals = np.zeros((len(rows), DEAL_SIZE), np.int64)
    deals[:, :players], deals[:, SIDE] = rows, sides
    setting = np.array((*situation.as_setting(players), each_card, budget, deal_budget), np.int64)
    live = sum(rows[0].tolist()) | to_bits(situation.trick)
    if situation.for_points:
        totals = point_totals((live & ACES).bit_count(), (live & TENS).bit_count())
    else:
        totals = np.arange(live.bit_count() // players + 1, dtype=np.int64)
    if not hasattr(_per_thread, "workspace"):
        _per_thread.workspace = new_workspace()
    values = np.full((len(rows), WHOLE_DEAL + 1), -1, np.int64)
    nodes = solve_deals(deals, setting, totals, values, *_per_thread.workspace)
    return Solved(values[:, WHOLE_DEAL], values[:, :WHOLE_DEAL], nodes)


@cache
def point_totals(aces: int, tens: int) -> Ints:
    """Every sum that these aces and tens can make, rising."""
    totals = {11 * ace + 10 * ten for ace in range(aces + 1) for ten in range(tens + 1)}
    return np.array(sorted(totals), np.int64)
