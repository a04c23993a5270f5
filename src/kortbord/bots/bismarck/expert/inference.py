"""Soft evidence about hidden cards from the auction and the contract. It never rules a deal out."""

import numpy as np

from kortbord.bots.bismarck.expert.hand_value import logistic, value_by_trump
from kortbord.bots.bismarck.expert.usual_bids import HAND_VALUES, usual_bids, value_index
from kortbord.bots.bismarck.expert.weighted_deal import Floats
from kortbord.bots.bismarck.valuation import table_kind
from kortbord.compiled.arrays import Ints
from kortbord.compiled.bismarck.bits import SUIT_NUMBER
from kortbord.core.cards import Card
from kortbord.games.bismarck import BismarckView
from kortbord.games.bismarck.cards import HEIGHT
from kortbord.games.bismarck.events import BidMade

_ABOVE_CALLED_CARD = 15.0
_DISCARDED_BY_HEIGHT = (1.0, 0.9, 0.7, 0.5, 0.4, 0.25, 0.06, 0.01)
_DISCARDED_TRUMP = 0.03
_TRUMP_ERROR = 0.2
"""A trump that looks worse by this much of a trick is named e times less often."""

_ERRORS = HAND_VALUES - HAND_VALUES[:, None]
_MISJUDGED = np.exp(-((_ERRORS / 0.3) ** 2)) + 0.2 * np.exp(-(((_ERRORS - 0.3) / 0.8) ** 2))
"""The odds that a hand of one value is bid as if it had another: mostly a near or higher one."""
_UNDERBID, _WILD_WORD = 0.05, 0.01


def odds_of_holding(card: Card, seat: int, view: BismarckView) -> float:
    """The odds that a seat holds this card. A soloist seldom calls below a card that it lacks."""
    called = view.called_card
    is_above = called and card.suit is called.suit and HEIGHT[card] > HEIGHT[called]
    return _ABOVE_CALLED_CARD if is_above and seat == view.soloist else 1.0


def odds_of_discard(card: Card, view: BismarckView) -> float:
    """The odds that a seat discards this card, relative to a seven that is no trump."""
    return _DISCARDED_BY_HEIGHT[HEIGHT[card]] * (_DISCARDED_TRUMP if card.suit is view.trump else 1)


def likelihood_by_value(view: BismarckView) -> Floats:
    """For each seat and each of `HAND_VALUES`, the likelihood of its last bid and of its pass."""
    words, standing = {}, 0
    for turn, event in enumerate(() if view.rules.blind else view.auction):
        amount = event.amount if isinstance(event, BidMade) else 0
        usual = usual_bids(view, is_last=turn == view.players - 1)[:, standing]
        said, expected = amount // view.rules.trick_worth, usual // view.rules.trick_worth
        fits = (expected == said) + _UNDERBID * (expected > said)
        # Some players bid wildly, but even a wild bid is likelier with a better hand.
        wild = logistic((HAND_VALUES - said) / 0.7) if amount else 1.0
        words[event.seat, not amount] = _MISJUDGED @ fits / _MISJUDGED.sum(1) + _WILD_WORD * wild
        standing = amount or standing
    likelihood = np.ones((view.players, len(HAND_VALUES)))
    for (seat, _), by_value in words.items():
        likelihood[seat] *= by_value
    return likelihood


def auction_likelihood(view: BismarckView, by_value: Floats, dealt: Ints) -> Floats:
    """For each row of hands as dealt, the likelihood of the bids and the choice of trump."""
    by_trump = value_by_trump(dealt, table_kind(view.rules), view.rules.tricks)
    values = by_trump.max(axis=-1)
    likelihood: Floats = by_value[np.arange(view.players), value_index(values)].prod(axis=1)
    if view.phase not in ("bid", "trump"):
        regret = values[:, view.soloist] - by_trump[:, view.soloist, SUIT_NUMBER[view.trump]]
        likelihood *= np.exp(-regret / _TRUMP_ERROR) + 0.001
    return likelihood
