"""Whole deals that fit all that a seat knows, drawn by how well they fit its clues."""

import numpy as np

from kortbord.bots.bismarck.expert import clues
from kortbord.bots.bismarck.expert.dealing import Pile, deal_out
from kortbord.bots.bismarck.expert.knowledge import what_is_known
from kortbord.games.bismarck import BismarckView
from kortbord.games.bismarck.cards import strength
from kortbord.solver.bits import Ints, to_bits

_POOL_PER_GUESS = 12
_SOLOIST_TRUMP_ODDS = 3.0


def guess_hands(view: BismarckView, count: int, dice: np.random.Generator) -> Ints:
    """`count` rows of what each seat holds now, as bits, for a seat that sees its own cards."""
    known = what_is_known(view)
    others = [seat for seat in range(view.players) if seat != view.seat]
    hands = [Pile(seat, view.hand_sizes[seat]) for seat in others]
    discards = [Pile(seat, size) for seat, size in enumerate(known.hidden_discards) if size]
    plays = [play for trick in known.tricks for play in trick]
    played = [[it.card for it in plays if it.seat == seat] for seat in range(view.players)]
    strengths = {it: view.strengths[it] - strength(played[it]) for it in others if view.strengths}

    odds = clues.leanings(view, known)
    # Few random deals give the soloist its long trumps. So they are dealt too often, and the
    # favour is taken back below.
    favoured = known.out_in(view.trump) if view.soloist in others else ()
    weights = {
        card: [
            (seat in known.candidates[card])
            * odds[seat, card]
            * (_SOLOIST_TRUMP_ODDS if seat == view.soloist and card in favoured else 1)
            for seat in others
        ]
        + [(card in known.maybe_discarded) * clues.odds_of_discard(card, view)] * len(discards)
        for card in known.out
    }
    piles = deal_out(weights, hands + discards, strengths, count * _POOL_PER_GUESS, dice)

    held = np.full((len(piles), view.players), to_bits(view.hand), np.int64)
    held[:, others] = piles[:, : len(others)]
    dealt = held | np.array([to_bits(cards) for cards in played])
    dealt[:, [pile.seat for pile in discards]] |= piles[:, len(others) :]
    fit = clues.fit_with_auction(view, dealt)
    if favoured:
        fit /= _SOLOIST_TRUMP_ODDS ** np.bitwise_count(held[:, view.soloist] & to_bits(favoured))

    # Evenly spaced picks repeat a deal only when its fit demands it.
    running = fit.cumsum()
    picks = np.searchsorted(running, (np.arange(count) + dice.random()) / count * running[-1])
    return held.take(dice.permutation(picks), axis=0)
