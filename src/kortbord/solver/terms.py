"""What stays the same throughout a search, and the small sums that all its parts need."""

from typing import NamedTuple

from kortbord.compiled.arrays import Ints
from kortbord.compiled.backend import compiled

OPEN = -1
"""The verdict on a position that is not settled. The others are 1, reached, and 0, missed."""


class Terms(NamedTuple):
    """The table and the contract."""

    players: int
    trumps: int
    """All the cards of the trump suit."""
    scoring: int
    """The aces and tens when they are played for, else 0."""
    side: int
    """A bit for each seat whose takings are counted."""


@compiled
def all_held(hands: Ints) -> int:
    """The cards of all four hands together."""
    cards: int = hands[0] | hands[1] | hands[2] | hands[3]
    return cards


@compiled
def friends_of(seat: int, terms: Terms) -> int:
    """A bit for each seat that plays with this one, itself included."""
    return terms.side if terms.side >> seat & 1 else ~terms.side
