"""The simple bots' linear hand value, vectorised, and heuristics for partners and discards.

A hand is a set of bits, as in `compiled.bismarck.bits`. A place is a card's bit.
"""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from kortbord.bots.bismarck.expert.weighted_deal import Floats
from kortbord.bots.bismarck.valuation import hand_features
from kortbord.bots.bismarck.weights import WEIGHTS
from kortbord.compiled.arrays import Ints
from kortbord.compiled.bismarck.bits import ACES, TENS, to_cards
from kortbord.core.cards import SUITS
from kortbord.games.bismarck import BismarckRules
from kortbord.games.bismarck.cards import ALL_POINTS

TRUMPS = (*SUITS, None)
NO_CARD = -1
_SUIT_SHIFTS = np.arange(0, 32, 8, dtype=np.int64)
_HIGHEST = np.array([holding.bit_length() - 1 for holding in range(256)])
_LENGTH = np.array([holding.bit_count() for holding in range(256)])
_QUEEN, _KING, _ACE = 5, 6, 7
_PER_SUIT = slice(2, None)
"""The features and weights of `valuation` that follow the constant and the spare cards."""


def value_unit(rules: BismarckRules) -> float:
    """How much of a bid one unit of hand value is: a trick, or an average ace or ten."""
    return ALL_POINTS / 8 if rules.goal == "points" else 1.0


def logistic(log_odds: Floats) -> Floats:
    """Convert log-odds to probabilities."""
    return 0.5 + 0.5 * np.tanh(log_odds / 2)


def value_by_trump(hands: Ints, kind: str, tricks: int) -> Floats:
    """Each hand's expected take at this kind of table, along a new last axis of `TRUMPS`."""
    suited_base, suited_per_spare, *_ = WEIGHTS[kind]["suit"]
    plain_base, plain_per_spare, *_ = WEIGHTS[kind]["none"]
    as_side, as_trump, as_plain = _suit_value_tables(kind)
    holdings = hands[..., None] >> _SUIT_SHIFTS & 0xFF
    lengths = _LENGTH[holdings]
    spares = lengths.sum(axis=-1, keepdims=True) - tricks
    side_values = as_side[holdings]
    all_sides = side_values.sum(axis=-1, keepdims=True)
    suited = suited_base + suited_per_spare * spares + all_sides - side_values
    # The weights were fitted to the longest suits only, and overrate the others.
    too_short = (lengths.max(axis=-1, keepdims=True) - 1 - lengths).clip(min=0)
    plain = plain_base + plain_per_spare * spares + as_plain[holdings].sum(axis=-1, keepdims=True)
    return np.concatenate((suited + as_trump[holdings] - too_short, plain), axis=-1)


@cache
def _suit_value_tables(kind: str) -> tuple[Floats, Floats, Floats]:
    """The value of all 256 holdings of a suit: as a side suit, as trumps, and at no trumps."""
    rules = BismarckRules(4, {})
    features = np.array(
        [hand_features(to_cards(bits), rules)[None][_PER_SUIT] for bits in range(256)]
    )
    width = features.shape[1]
    trump_weights = np.array(WEIGHTS[kind]["suit"][_PER_SUIT])
    plain_weights = np.array(WEIGHTS[kind]["none"][_PER_SUIT])
    as_trump = _LENGTH * trump_weights[width] + features @ trump_weights[width + 1 :]
    return features @ trump_weights[:width], as_trump, features @ plain_weights


def ranked_partner_cards(hands: ArrayLike, trumps: ArrayLike) -> Ints:
    """The place of each suit's highest missing card, along a new last axis, the best to call first.

    `trumps` are suit numbers. A suit that has no such card gives `NO_CARD`.
    """
    holdings, is_trump = _by_suit(hands, trumps)
    heights = _HIGHEST[holdings ^ 0xFF]
    return _ranked(heights, -heights - np.where(is_trump, 2.5, 0.3 * _LENGTH[holdings]))


def ranked_discards(hands: ArrayLike, trumps: ArrayLike, goal: str) -> Ints:
    """Likewise each suit's lowest card that may be discarded, the cheapest first."""
    holdings, is_trump = _by_suit(hands, trumps)
    allowed = holdings & ~(ACES | TENS) if goal == "points" else holdings
    heights, tops, lengths = _HIGHEST[allowed & -allowed], _HIGHEST[holdings], _LENGTH[holdings]
    is_guard = (tops == _KING) & (lengths == 2) | (tops == _QUEEN) & (lengths == 3)
    costs = lengths + 0.2 * heights + 3 * is_guard + 2 * (tops == _ACE) + 6 * (heights >= _KING)
    return _ranked(heights, costs + 20 * is_trump)


def _by_suit(hands: ArrayLike, trumps: ArrayLike) -> tuple[Ints, Ints]:
    """Along a new last axis, each suit's byte of the hand, and whether it is the trump suit."""
    holdings = np.asarray(hands, np.int64)[..., None] >> _SUIT_SHIFTS & 0xFF
    return holdings, np.asarray(trumps)[..., None] == np.arange(len(SUITS))


def _ranked(heights: Ints, costs: Floats) -> Ints:
    places = np.where(heights < 0, NO_CARD, _SUIT_SHIFTS + heights)
    order = np.where(heights < 0, np.inf, costs).argsort(axis=-1, kind="stable")
    return np.take_along_axis(places, order, axis=-1)


def after_discards(hands: Ints, trumps: ArrayLike, rules: BismarckRules) -> Ints:
    """The rows of hands after each hand with spare cards has made its cheapest discards."""
    kept, trumps = hands.copy(), np.broadcast_to(np.asarray(trumps)[..., None], hands.shape)
    while (spare := np.bitwise_count(kept) > rules.tricks).any():
        kept[spare] ^= 1 << ranked_discards(kept[spare], trumps[spare], rules.goal)[:, 0]
    return kept
