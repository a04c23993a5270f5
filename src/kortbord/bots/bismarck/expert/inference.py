"""Soft evidence about hidden cards from the others' choices. It never rules a deal out."""

from collections import defaultdict

import numpy as np

from kortbord.bots.bismarck.expert.bid_ranges import range_shifts
from kortbord.bots.bismarck.expert.hand_value import logistic, value_by_trump
from kortbord.bots.bismarck.expert.knowledge import Knowledge
from kortbord.bots.bismarck.expert.weighted_deal import Floats
from kortbord.bots.bismarck.valuation import table_kind
from kortbord.compiled.arrays import Ints
from kortbord.compiled.bismarck.bits import SUIT_NUMBER
from kortbord.core.cards import Card
from kortbord.games.bismarck import BismarckView
from kortbord.games.bismarck.cards import HEIGHT, POINTS, winning_card
from kortbord.games.bismarck.events import BidMade, Played

OddsFactors = defaultdict[tuple[int, Card], float]
"""By how much the odds that a seat holds a card are multiplied."""

# What the odds that a seat holds a card are multiplied by, for each kind of evidence.
_ABOVE_CALLED_CARD = 15.0
_WOULD_HAVE_WON = 0.2
_WOULD_HAVE_TRUMPED = 0.25
_WOULD_HAVE_GONE_LOWER = 0.3
_DISCARDED_BY_HEIGHT = (1.0, 0.9, 0.7, 0.5, 0.4, 0.25, 0.06, 0.01)
_DISCARDED_TRUMP = 0.03


def has_named_trump(view: BismarckView) -> bool:
    """Whether `view.trump` is the soloist's choice yet."""
    return view.phase not in ("bid", "trump")


def odds_of_discard(card: Card, view: BismarckView) -> float:
    """The odds that a seat discards this card, relative to a seven that is no trump."""
    return _DISCARDED_BY_HEIGHT[HEIGHT[card]] * (_DISCARDED_TRUMP if card.suit is view.trump else 1)


def card_odds_factors(view: BismarckView, known: Knowledge) -> OddsFactors:
    """The factors that the called card and the cards played so far imply."""
    odds: OddsFactors = defaultdict(lambda: 1.0)
    if view.called_card and view.soloist is not None:
        for card in known.out_in(view.called_card.suit):
            if HEIGHT[card] > HEIGHT[view.called_card]:
                odds[view.soloist, card] = _ABOVE_CALLED_CARD
    for trick in known.tricks:
        for turn in range(1, len(trick)):
            _infer_from_losing_card(view, known, trick[: turn + 1], odds)
    return odds


def _infer_from_losing_card(
    view: BismarckView, known: Knowledge, trick: tuple[Played, ...], odds: OddsFactors
) -> None:
    """Lower the odds of the cards that the trick's last player would rather have played.

    A seat that loses a trick plays low, and takes the trick from an opponent if it can.
    """
    *before, reply = trick
    best = winning_card([play.card for play in trick], view.trump)
    if best is reply.card:
        return
    winner = next(play.seat for play in before if play.card is best)
    declarers = (view.soloist, view.partner)
    are_sides_known = not view.called_card or view.partner is not None
    lost_to_opponent = are_sides_known and (winner in declarers) != (reply.seat in declarers)
    followed_suit, for_points = reply.card.suit is trick[0].card.suit, view.rules.goal == "points"
    for card in known.out:
        if winning_card((best, card), view.trump) is card:
            if lost_to_opponent and not followed_suit:
                odds[reply.seat, card] *= _WOULD_HAVE_TRUMPED
            elif lost_to_opponent and card.suit is reply.card.suit:
                is_last = len(trick) == view.players
                odds[reply.seat, card] *= _WOULD_HAVE_WON if is_last else _WOULD_HAVE_WON**0.5
        elif card.suit is reply.card.suit and HEIGHT[card] < HEIGHT[reply.card] - 1:
            has_reason = POINTS[card] or (POINTS[reply.card] and not lost_to_opponent)
            odds[reply.seat, card] *= 1 if for_points and has_reason else _WOULD_HAVE_GONE_LOWER


def auction_likelihood(view: BismarckView, dealt: Ints) -> Floats:
    """For each row of hands as dealt, the likelihood of the others' bids and choice of trump."""
    rules = view.rules
    by_trump = value_by_trump(dealt, table_kind(rules), rules.tricks)
    best_value = by_trump.max(axis=-1)
    likelihood = np.ones(len(dealt))
    if has_named_trump(view) and view.soloist not in (None, view.seat):
        regret = best_value[:, view.soloist] - by_trump[:, view.soloist, SUIT_NUMBER[view.trump]]
        likelihood *= np.exp(-regret / 0.25) + 0.001
    if rules.blind:
        return likelihood
    bids, declined = _final_bids(view)
    # The numbers below describe bidding under the standard scoring.
    shifts = range_shifts(rules)
    for seat, bid in bids.items():
        surplus = best_value[:, seat] - bid / rules.trick_worth
        over_floor = surplus + 0.8 - shifts.floors[bid // rules.trick_worth]
        under_ceiling = 1.3 - surplus + shifts.ceilings[bid // rules.trick_worth]
        # Some players bid wildly, but even a wild bid is likelier with a better hand.
        wild_bid = 0.02 * logistic(over_floor / 0.7)
        likelihood *= logistic(over_floor / 0.3) * logistic(under_ceiling / 0.4) + wild_bid
    for seat, bid in declined.items():
        surplus = best_value[:, seat] - bid / rules.trick_worth
        over_floor = surplus + 0.3 - shifts.floors[bid // rules.trick_worth]
        likelihood *= logistic(-over_floor / 0.3) + 0.03
    return likelihood


def _final_bids(view: BismarckView) -> tuple[dict[int, int], dict[int, int]]:
    """Each other seat's highest bid, and the bid that it would not make when it passed."""
    rules = view.rules
    is_lowered = rules.all_pass == "lowered" and view.strengths is not None
    lowest = rules.lowered_bid if is_lowered else rules.min_bid
    bids, declined = {}, {}
    for event in view.auction:
        if isinstance(event, BidMade):
            bids[event.seat], lowest = event.amount, event.amount + 1
        else:
            declined[event.seat] = lowest
    if view.seat is not None:
        bids.pop(view.seat, None)
        declined.pop(view.seat, None)
    return bids, declined
