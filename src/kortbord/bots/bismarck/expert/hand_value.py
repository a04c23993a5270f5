"""The simple bots' linear hand value, vectorised, and heuristics for partners and discards.

A hand is a bit set with a byte for each suit, as in `solver.bits`. A place is a card's bit.
"""

from functools import cache

import numpy as np

from kortbord.bots.bismarck.expert.weighted_deal import Floats
from kortbord.bots.bismarck.valuation import hand_features
from kortbord.bots.bismarck.weights import WEIGHTS
from kortbord.compiled.arrays import Ints
from kortbord.compiled.bismarck.bits import SUIT_NUMBER, to_bits, to_cards
from kortbord.core.cards import SUITS, Suit
from kortbord.games.bismarck import BismarckRules
from kortbord.games.bismarck.cards import ALL_POINTS, SHORT_PACK, may_discard

TRUMPS = (*SUITS, None)
_SUIT_SHIFTS = np.arange(0, 32, 8)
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
    lengths = np.bitwise_count(holdings).astype(np.int64)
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
    lengths, width = np.bitwise_count(np.arange(256)).astype(np.float64), features.shape[1]
    trump_weights = np.array(WEIGHTS[kind]["suit"][_PER_SUIT])
    plain_weights = np.array(WEIGHTS[kind]["none"][_PER_SUIT])
    as_trump = lengths * trump_weights[width] + features @ trump_weights[width + 1 :]
    return features @ trump_weights[:width], as_trump, features @ plain_weights


def ranked_partner_cards(hand: int, trump: Suit | None) -> list[int]:
    """The place of each suit's highest missing card, the best one to call first."""
    scored = []
    for suit in range(len(SUITS)):
        holding = hand >> 8 * suit & 0xFF
        if height := (holding ^ 0xFF).bit_length():
            bonus = 2.5 if suit == SUIT_NUMBER[trump] else 0.3 * holding.bit_count()
            scored.append((height + bonus, 8 * suit + height - 1))
    return [place for _, place in sorted(scored, reverse=True)]


@cache
def _discardable(goal: str) -> int:
    return to_bits(card for card in SHORT_PACK if may_discard(card, goal))


def ranked_discards(hand: int, trump: Suit | None, goal: str) -> list[int]:
    """The place of each suit's lowest card that may be discarded, the cheapest first."""
    allowed = hand & _discardable(goal)
    costs = []
    for suit in range(len(SUITS)):
        holding, discardable = hand >> 8 * suit & 0xFF, allowed >> 8 * suit & 0xFF
        if discardable:
            height, length = (discardable & -discardable).bit_length() - 1, holding.bit_count()
            top = holding.bit_length() - 1
            is_guard = (top, length) in ((_KING, 2), (_QUEEN, 3))
            cost = length + 0.2 * height + 3 * is_guard + 2 * (top == _ACE) + 6 * (height >= _KING)
            costs.append((cost + 20 * (suit == SUIT_NUMBER[trump]), 8 * suit + height))
    return [place for _, place in sorted(costs)]


def after_discards(hands: Ints, trump: Suit | None, rules: BismarckRules) -> Ints:
    """The rows of hands after each hand with spare cards has made its cheapest discards."""
    kept = hands.copy()
    for row, seat in np.argwhere(np.bitwise_count(hands) > rules.tricks):
        hand = int(hands[row, seat])
        while hand.bit_count() > rules.tricks:
            hand ^= 1 << ranked_discards(hand, trump, rules.goal)[0]
        kept[row, seat] = hand
    return kept
