"""Predicts how the rest of an auction goes, and what its result is worth to this seat."""

from typing import NamedTuple

import numpy as np

from kortbord.bots.bismarck.bidding import DEFENDING
from kortbord.bots.bismarck.expert.forecast import chances_from_value
from kortbord.bots.bismarck.expert.hand_value import TRUMPS, ranked_partner_cards, value_by_trump
from kortbord.bots.bismarck.expert.payoff import Payoffs, possible_totals, score_and_lead
from kortbord.bots.bismarck.expert.weighted_deal import Floats
from kortbord.bots.bismarck.stakes import stakes_of
from kortbord.bots.bismarck.valuation import blind_hand_value, table_kind
from kortbord.bots.bismarck.weights import WEIGHTS
from kortbord.compiled.arrays import Ints
from kortbord.compiled.bismarck.bits import to_cards
from kortbord.core.events import Passed
from kortbord.games.bismarck import BismarckView
from kortbord.games.bismarck.cards import strength, strongest_seat

NOBODY = -1


class Contracts(NamedTuple):
    """How the auction ends in each sampled deal."""

    soloists: Ints
    bids: Ints


class AuctionModel:
    """Assumes that the other seats value hands as ``normal`` does, and bid for the best lead."""

    def __init__(self, view: BismarckView, seat: int, hands: Ints | None) -> None:
        """`hands` is the sampled deals, or ``None`` in a blind auction."""
        rules, kind = view.rules, table_kind(view.rules)
        self._view, self._seat, self._hands = view, seat, hands
        if hands is None:
            # One deal for each seat that could turn out to hold a rival's called card.
            unseen = [blind_hand_value(view, other) for other in range(view.players)]
            values = np.array([unseen] * (view.players - 1))
            is_called = np.arange(len(values))[:, None] == np.zeros(view.players)
        else:
            by_trump = value_by_trump(hands, kind, rules.tricks)
            values, is_called = by_trump.max(axis=-1), self._is_called(hands, by_trump)
        seen_spread, blind_spread = WEIGHTS[kind]["spread"]
        chances = chances_from_value(rules, values, blind_spread if hands is None else seen_spread)
        # From here on the axes are the deal, the soloist and the bid.
        totals = possible_totals(rules)
        scores = Payoffs(*(chances @ table[:, totals].T for table in Payoffs.under(rules)))
        declarers = 1 if rules.partner == "off" else 2
        is_partner = is_called[..., None] & (declarers == 2)
        _, self._rival_leads = score_and_lead(scores, True, declarers, view.players)
        self._own_payoffs = np.stack(score_and_lead(scores, is_partner, declarers, view.players))

    def _is_called(self, hands: Ints, by_trump: Floats) -> Ints:
        """For each deal and soloist, 1 if this seat holds the card that the soloist would call."""
        called = np.zeros(hands.shape, np.int64)
        if self._view.rules.partner != "off":
            own_hand, trumps = int(hands[0, self._seat]), by_trump.argmax(axis=-1)
            for index, hand in np.ndenumerate(hands):
                best_call = ranked_partner_cards(int(hand), TRUMPS[trumps[index]])[0]
                called[index] = own_hand >> best_call & 1
        return called

    def finish_auction(self, leader: int, bid: int) -> Contracts:
        """Let each seat that still may speak do so once, over the leader's bid."""
        view, deals = self._view, len(self._rival_leads)
        soloists, bids = np.full(deals, leader), np.full(deals, bid)
        least_lead = DEFENDING * stakes_of(view.rules).threat
        is_open = view.rules.auction == "open"
        finished = {
            event.seat for event in view.auction if isinstance(event, Passed) or not is_open
        }
        for step in range(1, view.players):
            rival = (self._seat + step) % view.players
            if rival not in finished:
                leads = self._rival_leads[:, rival]
                leads = np.where(np.arange(leads.shape[1]) > bids[:, None], leads, -np.inf)
                outbids = (leads.max(axis=1) > least_lead) & (soloists != rival)
                soloists[outbids], bids[outbids] = rival, leads.argmax(axis=1)[outbids]
        return Contracts(soloists, bids)

    def force_strongest(self, contracts: Contracts) -> None:
        """Give the deals that nobody bid on to their strongest hands."""
        if self._hands is None:
            return
        view = self._view
        for deal in np.flatnonzero(contracts.soloists == NOBODY):
            strengths = [strength(to_cards(hand)) for hand in self._hands[deal].tolist()]
            contracts.soloists[deal] = strongest_seat(strengths, view.dealer)
            contracts.bids[deal] = view.rules.min_bid

    def expected_payoff(
        self, contracts: Contracts, own: tuple[float, float]
    ) -> tuple[float, float]:
        """This seat's mean score and lead. `own` is the pair for deals in which it is soloist."""
        soloists, bids = contracts
        results = self._own_payoffs[:, np.arange(len(bids)), soloists, bids]
        results[:, soloists == self._seat] = np.array(own)[:, None]
        results[:, soloists == NOBODY] = 0.0
        score, lead = results.mean(axis=1).tolist()
        return score, lead

    def lead_from_rivals(self, contracts: Contracts) -> float:
        """The part of this seat's mean lead that comes of the others' contracts."""
        return self.expected_payoff(contracts, (0.0, 0.0))[1]
