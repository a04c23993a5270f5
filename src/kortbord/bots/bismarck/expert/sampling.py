"""Samples the hidden hands and the others' styles, in proportion to how well they explain the play.

Few random deals do, so each batch shifts the odds of each card towards where the likely deals of
the last one had it, and the shift is divided out again (adaptive importance sampling).
"""

import numpy as np

from kortbord.bots.bismarck.expert import inference
from kortbord.bots.bismarck.expert.evaluator import Contract, Evaluator, Samples
from kortbord.bots.bismarck.expert.knowledge import Knowledge, what_is_known
from kortbord.bots.bismarck.expert.weighted_deal import Floats, Pile, sample_piles
from kortbord.compiled.bismarck.bits import PLACE, to_bits
from kortbord.games.bismarck import BismarckView
from kortbord.games.bismarck.cards import strength

_SKILLED = 0.5
"""The chance that another seat plays in the skilled style, before any of its cards are seen."""
_BATCHES_IN_AUCTION, _BATCHES_IN_PLAY = 2, 4
_LEAST_CHEAP_BATCH = 1000
"""The size of a batch that needs no replay, which costs little even without Numba."""
_TRUST = 4.0
"""The effective sample size at which a batch moves the odds half of the way."""


def sample_deals(view: BismarckView, count: int, evaluator: Evaluator) -> Samples:
    """`count` deals. In a blind auction the seat's own hand is sampled too."""
    known, rng, seats = what_is_known(view), evaluator.rng, np.arange(view.players)
    unseen = [seat for seat in range(view.players) if seat != view.seat or not view.hand]
    played = [[play.card for play in known.plays if play.seat == seat] for seat in seats]
    seen = np.array([to_bits(cards) for cards in played], np.int64)
    seen[view.seat] |= to_bits(view.hand)
    strengths = {it: view.strengths[it] - strength(played[it]) for it in unseen if view.strengths}
    piles, prior = _piles_and_odds(view, known, unseen)
    places, shifts = np.array([PLACE[card] for card in known.out], np.int64), np.ones_like(prior)
    by_value, line = inference.likelihood_by_value(view), [play.card for play in known.plays]
    style_prior = np.where(seats[:, None] == view.seat, (0, 1), (1 - _SKILLED, _SKILLED))

    batches = []
    for batch in range(_BATCHES_IN_PLAY if line else _BATCHES_IN_AUCTION):
        # The first batch only finds the hands that fit the auction.
        replays = batch > 0 and bool(line)
        size = count if replays else max(count, _LEAST_CHEAP_BATCH)
        odds = dict(zip(known.out, (prior * shifts).tolist(), strict=True))
        drawn = sample_piles(odds, piles, strengths, size, rng)
        hands = np.tile(seen, (size, 1))
        hands[:, unseen] |= drawn[:, : len(unseen)]
        dealt = hands.copy()
        dealt[:, [pile.seat for pile in piles[len(unseen) :]]] |= drawn[:, len(unseen) :]
        dealt[:, view.seat] |= to_bits(view.discards)
        styles = np.tile(style_prior, (size, 1, 1))
        if replays:
            evaluator.replay(hands, Contract.of(view), line, styles)
        holds = (drawn[:, None] >> places[:, None] & 1).reshape(size, -1).astype(np.float64)
        weights = inference.auction_likelihood(view, by_value, dealt) * styles.sum(2).prod(1)
        weights /= np.exp(holds @ np.log(shifts.ravel()))
        # Scaled so that they add up to the batch's effective sample size.
        weights *= weights.sum() / (weights @ weights)
        # `found` and `expected` count each card in each pile, as weighted and as drawn.
        expected = (weights.sum() + _TRUST) * holds.mean(axis=0)
        found = weights @ holds + _TRUST * holds.mean(axis=0)
        shifts *= ((found + 1) / (expected + 1)).reshape(shifts.shape)
        if replays or not line:
            batches.append((hands, styles[..., 1] / styles.sum(2), weights))

    hands, skill, weights = map(np.concatenate, zip(*batches, strict=True))
    # Systematic resampling: evenly spaced picks repeat a deal only when its weight demands it.
    marks = (np.arange(count) + rng.random()) / count * weights.sum()
    picks = np.searchsorted(weights.cumsum()[:-1], marks)
    return Samples(hands[picks], (rng.random((count, view.players)) < skill[picks]) @ (1 << seats))


def _piles_and_odds(
    view: BismarckView, known: Knowledge, unseen: list[int]
) -> tuple[list[Pile], Floats]:
    """The hidden hands and then the hidden discards, and the odds of each card to be in each."""
    discards = [Pile(seat, size) for seat, size in enumerate(known.hidden_discards) if size]
    odds = [
        [
            (it in known.candidates[card]) * inference.odds_of_holding(card, it, view)
            for it in unseen
        ]
        + [(card in known.maybe_discarded) * inference.odds_of_discard(card, view)] * len(discards)
        for card in known.out
    ]
    return [Pile(seat, view.hand_sizes[seat]) for seat in unseen] + discards, np.array(odds)
