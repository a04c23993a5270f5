"""Predicts how the rest of an auction goes, and what the others' contracts bring this seat."""

import numpy as np

from kortbord.bots.bismarck.expert.evaluator import Contract, Evaluator, Samples
from kortbord.bots.bismarck.expert.hand_value import value_by_trump
from kortbord.bots.bismarck.expert.payoff import score_and_lead
from kortbord.bots.bismarck.expert.usual_bids import usual_bids, value_index
from kortbord.bots.bismarck.expert.weighted_deal import Floats
from kortbord.bots.bismarck.valuation import blind_hand_value, table_kind
from kortbord.compiled.arrays import Ints
from kortbord.compiled.bismarck.bits import CARD_AT
from kortbord.core.events import Passed
from kortbord.games.bismarck import BismarckView
from kortbord.games.bismarck.cards import strength

NOBODY = -1
_MISJUDGEMENT = 0.3
"""By how many tricks a rival's idea of its hand typically differs from its value."""


class AuctionModel:
    """The rivals in each sampled deal. They make the usual bids, and name their best trumps."""

    def __init__(
        self, view: BismarckView, seat: int, samples: Samples, evaluator: Evaluator
    ) -> None:
        self._view, self._seat, self._samples, self._evaluator = view, seat, samples, evaluator
        by_trump = value_by_trump(samples.hands, table_kind(view.rules), view.rules.tricks)
        self.trumps, values = by_trump.argmax(axis=-1), by_trump.max(axis=-1)
        if view.rules.blind:
            values[:] = [blind_hand_value(view, other) for other in range(view.players)]
        self._values = value_index(evaluator.rng.normal(values, _MISJUDGEMENT))
        self._usual = usual_bids(view, is_last=False), usual_bids(view, is_last=True)
        # By deal and soloist. A contract is played out when an auction first ends in it.
        self._taken, self._sides = np.zeros((2, *values.shape), np.int64)

    def finish(self, leader: int, bid: int) -> tuple[Ints, Ints]:
        """Each deal's soloist and bid, when each seat that still may speak has done so once."""
        view, deals = self._view, len(self._values)
        soloists, bids = np.full(deals, leader), np.full(deals, bid)
        is_open = view.rules.auction == "open"
        finished = {word.seat for word in view.auction if isinstance(word, Passed) or not is_open}
        for step in range(1, view.players):
            rival = (self._seat + step) % view.players
            if rival not in finished:
                is_last = len(view.auction) + step == view.players - 1
                said = self._usual[is_last][self._values[:, rival], bids]
                outbids = (said > 0) & (soloists != rival)
                soloists[outbids], bids[outbids] = rival, said[outbids]
        if view.rules.all_pass == "forced" and leader == NOBODY:
            soloists[bids == 0], bids[bids == 0] = self._strongest()[bids == 0], view.rules.min_bid
        return soloists, bids

    def _strongest(self) -> Ints:
        """Each deal's strongest seat. A tie goes to the first after the dealer."""
        order = np.roll(np.arange(self._view.players), -self._view.dealer - 1)
        holds = self._samples.hands[:, order, None] >> np.arange(len(CARD_AT)) & 1
        strengths = holds @ [strength([card]) for card in CARD_AT]
        strongest: Ints = order[strengths.argmax(axis=1)]
        return strongest

    def from_rivals(self, soloists: Ints, bids: Ints) -> Floats:
        """The part of this seat's mean score and lead that comes of the others' contracts."""
        rules, (hands, skilled) = self._view.rules, self._samples
        deals = np.flatnonzero((soloists != NOBODY) & (soloists != self._seat))
        new = deals[self._sides[deals, soloists[deals]] == 0]
        if len(new):
            cells = new, soloists[new]
            contract = Contract.usual(rules, hands[new], soloists[new], self.trumps[cells])
            [self._taken[cells]] = self._evaluator.play_out(
                Samples(hands[new], skilled[new]), contract
            )
            self._sides[cells] = contract.sides(hands[new])
        cells = deals, soloists[deals]
        results = score_and_lead(
            rules, self._seat, self._sides[cells], bids[deals], self._taken[cells]
        )
        part: Floats = results.sum(axis=1) / len(soloists)
        return part
