"""Deals cards at random into piles of given sizes and strengths, with no rejection sampling.

Dynamic programming first counts the ways to finish the deal from each state. So each deal comes up
in proportion to the product of its cards' weights, however tight the conditions are.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kortbord.compiled.arrays import Ints
from kortbord.compiled.bismarck.bits import PLACE
from kortbord.core.cards import Card
from kortbord.games.bismarck.cards import strength

Floats = NDArray[np.float64]

# What is still to be dealt is one number: a field for each pile's size and each seat's strength.
# The top bit of a field is set, and is lost if the field is overdrawn.
_FIELD_BITS = 7
_GUARD = 1 << _FIELD_BITS - 1


class Pile(NamedTuple):
    """A seat's hand, or its discards."""

    seat: int
    size: int


def sample_piles(
    weights: Mapping[Card, Sequence[float]],
    piles: Sequence[Pile],
    strengths: Mapping[int, int],
    count: int,
    rng: np.random.Generator,
) -> Ints:
    """`count` rows with each pile's cards as bits.

    A card has a weight for each pile, 0 where it cannot be. `strengths` is what the piles of
    some seats must add up to.
    """
    # Dealing the court cards first settles the strengths early, which keeps the states few.
    cards = sorted(weights, key=lambda card: -strength([card]))
    needs = [pile.size for pile in piles] + list(strengths.values())
    guards = _pack_fields([_GUARD] * len(needs))
    # NumPy's default integer has only 32 bits on a 32-bit system.
    size_steps = np.array([1 << _FIELD_BITS * place for place in range(len(piles))], np.int64)
    strength_steps = np.array(
        [
            _pack_fields([0] * len(piles) + [pile.seat == seat for seat in strengths])
            for pile in piles
        ],
        np.int64,
    )
    states = np.array([guards + _pack_fields(needs)], np.int64)
    layers = []
    for card in cards:
        successors = states[:, None] - size_steps - strength([card]) * strength_steps
        weight = (successors & guards == guards) * np.array(weights[card])
        states = np.unique(successors[weight > 0])
        layers.append((np.searchsorted(states, successors).clip(max=len(states) - 1), weight))

    ways, thresholds = (states == guards).astype(np.float64), []
    for next_states, weight in reversed(layers):
        cumulative = (weight * ways[next_states]).cumsum(axis=1)
        ways = cumulative[:, -1]
        thresholds.append(cumulative / np.where(ways, ways, 1)[:, None])

    dealt, rows = np.zeros((count, len(piles)), np.int64), np.arange(count)
    state = np.zeros(count, np.intp)
    for card, (next_states, _), threshold in zip(cards, layers, reversed(thresholds), strict=True):
        pile = (rng.random((count, 1)) < threshold[state]).argmax(axis=1)
        dealt[rows, pile] += 1 << PLACE[card]
        state = next_states[state, pile]
    return dealt


def _pack_fields(values: Sequence[int]) -> int:
    return sum(value << _FIELD_BITS * place for place, value in enumerate(values))
