"""Samples the hidden hands: consistent with `knowledge`, and weighted by `inference`."""

import numpy as np

from kortbord.bots.bismarck.expert import inference
from kortbord.bots.bismarck.expert.knowledge import what_is_known
from kortbord.bots.bismarck.expert.weighted_deal import Pile, sample_piles
from kortbord.compiled.arrays import Ints
from kortbord.compiled.bismarck.bits import to_bits
from kortbord.games.bismarck import BismarckView
from kortbord.games.bismarck.cards import strength

_PROPOSALS_PER_SAMPLE = 12
_SOLOIST_TRUMP_ODDS = 3.0


def sample_hands(view: BismarckView, count: int, rng: np.random.Generator) -> Ints:
    """`count` rows with each seat's present hand as bits. The view must show its own hand."""
    known = what_is_known(view)
    others = [seat for seat in range(view.players) if seat != view.seat]
    hand_piles = [Pile(seat, view.hand_sizes[seat]) for seat in others]
    discard_piles = [Pile(seat, size) for seat, size in enumerate(known.hidden_discards) if size]
    plays = [play for trick in known.tricks for play in trick]
    played = [[play.card for play in plays if play.seat == seat] for seat in range(view.players)]
    strengths = {
        seat: view.strengths[seat] - strength(played[seat]) for seat in others if view.strengths
    }

    odds = inference.card_odds_factors(view, known)
    # Few random deals give the soloist its long trumps. So trumps are dealt to it too often, and
    # such deals are weighted down again below (importance sampling).
    favoured = known.out_in(view.trump) if view.soloist in others else ()
    weights = {
        card: [
            (seat in known.candidates[card])
            * odds[seat, card]
            * (_SOLOIST_TRUMP_ODDS if seat == view.soloist and card in favoured else 1)
            for seat in others
        ]
        + [(card in known.maybe_discarded) * inference.odds_of_discard(card, view)]
        * len(discard_piles)
        for card in known.out
    }
    piles = sample_piles(
        weights, hand_piles + discard_piles, strengths, count * _PROPOSALS_PER_SAMPLE, rng
    )

    held = np.full((len(piles), view.players), to_bits(view.hand), np.int64)
    held[:, others] = piles[:, : len(others)]
    dealt = held | np.array([to_bits(cards) for cards in played])
    dealt[:, [pile.seat for pile in discard_piles]] |= piles[:, len(others) :]
    importance = inference.auction_likelihood(view, dealt)
    if favoured:
        importance /= _SOLOIST_TRUMP_ODDS ** np.bitwise_count(
            held[:, view.soloist] & to_bits(favoured)
        )

    # Systematic resampling: evenly spaced picks repeat a deal only when its weight demands it.
    cumulative = importance.cumsum()
    picks = np.searchsorted(cumulative, (np.arange(count) + rng.random()) / count * cumulative[-1])
    return held.take(rng.permutation(picks), axis=0)
