"""Ranks the bids against passing, and after the auction the trumps and the partner's cards."""

from collections.abc import Sequence

import numpy as np

from kortbord.bots.bismarck.expert.auction_model import NOBODY, AuctionModel
from kortbord.bots.bismarck.expert.evaluator import Contract, Evaluator
from kortbord.bots.bismarck.expert.payoff import Weighed, mean_outcome, score_and_lead
from kortbord.bots.bismarck.expert.plans import Plan, candidate_plans, plans_with
from kortbord.bots.bismarck.expert.sampling import sample_deals
from kortbord.bots.bismarck.expert.usual_bids import may_redeal
from kortbord.bots.bismarck.memory import count_redeals
from kortbord.bots.bismarck.stakes import stakes_of
from kortbord.compiled.arrays import Ints
from kortbord.core.actions import PASS, Action, Bid, Partner, Trump
from kortbord.games.bismarck import BismarckRules, BismarckView
from kortbord.games.bismarck.events import BidMade

_DEALS = 1000
_OUTBID_WEIGHT = 0.02
"""What a deal in which a bid would not stand counts towards its chance, in case none lets it."""
# These three are in points of the standard scoring, and `stakes` converts them.
_UNUSUAL_PLAN_COST = 0.2
_REDEAL_COST = 1.0
"""The lead that the expert gives up to prevent a redeal. It grows with each deal passed out."""
_BLIND_REDEAL_COST = 12.0
"""The most that is added to that cost in a blind auction, where no deal looks better."""


def weigh_bids(
    view: BismarckView, seat: int, evaluator: Evaluator, also: Sequence[Action]
) -> list[Weighed]:
    """Rank the pass, the bids that score differently and the bids in `also`, best first."""
    rules, plans = view.rules, candidate_plans(view) if view.hand else [Plan(None)]
    samples = sample_deals(view, evaluator.sample_size(_DEALS, len(plans)), evaluator)
    auction = AuctionModel(view, seat, samples, evaluator)
    if view.hand:
        contracts = [Contract.named(seat, *plan) for plan in plans]
    else:
        contracts = [Contract.usual(rules, samples.hands, seat, auction.trumps[:, seat])]
    results = [(it.sides(samples.hands), *evaluator.play_out(samples, it)) for it in contracts]
    markdowns = [_cost_of_plan(rules, plan, plans) for plan in plans]

    def follow(soloists: Ints, bids: Ints, bid: int) -> tuple[Plan, float, float, float, float]:
        """The best plan, the score, the lead, the bid's chance, and the lead from rivals' bids."""
        stands, from_rivals = soloists == seat, auction.from_rivals(soloists, bids)
        shares = (stands + _OUTBID_WEIGHT) / (stands + _OUTBID_WEIGHT).sum()
        own = np.array([score_and_lead(rules, seat, sides, bid, taken) for sides, taken in results])
        best = int(np.argmax(own[:, 1] @ shares - markdowns))
        score, lead = (from_rivals + (own[best] * stands).mean(axis=1)).tolist()
        chance = min(1.0, float((results[best][1] >= bid) @ shares))
        return plans[best], score, lead, chance, float(from_rivals[1])

    made = [(word.seat, word.amount) for word in view.auction if isinstance(word, BidMade)]
    soloists, bids = auction.finish(*made[-1] if made else (NOBODY, 0))
    _, score, lead, _, defending = follow(soloists, bids, rules.min_bid)
    markdown = float((soloists == NOBODY).mean() * _cost_of_passing_out(view, evaluator))
    options = [Weighed(PASS, score, lead, None, markdown=markdown)]
    for bid in _bids_to_weigh(view, also):
        plan, score, lead, chance, from_rivals = follow(*auction.finish(seat, bid), bid)
        markdown = _cost_of_spoiling(rules, from_rivals - defending)
        options.append(Weighed(Bid(bid), score, lead, chance, *plan, markdown=markdown))
    return sorted(options, key=lambda option: option.markdown - option.lead)


def _cost_of_plan(rules: BismarckRules, plan: Plan, plans: list[Plan]) -> float:
    """The lead by which a plan must beat the likeliest, since a smaller one may be luck."""
    return (plan != plans[0]) * _UNUSUAL_PLAN_COST * stakes_of(rules).swing


def _bids_to_weigh(view: BismarckView, also: Sequence[Action]) -> list[int]:
    """The lowest bid, those asked for, and whole tricks: points between score as the lower ten."""
    legal = [action.amount for action in view.legal_actions if isinstance(action, Bid)]
    return [
        it for it in legal if it == legal[0] or it % view.rules.trick_worth == 0 or Bid(it) in also
    ]


def _cost_of_spoiling(rules: BismarckRules, saved: float) -> float:
    """How much to ignore of the lead that a bid saves by keeping rivals from their contracts.

    Where failing is cheap, it pays to outbid every good hand, and no contract would ever be made.
    Nothing is ignored where failing costs as much beside the gain as under the standard scoring.
    """
    stakes = stakes_of(rules)
    return (1 - stakes.threat / stakes.gain) * max(0.0, saved)


def _cost_of_passing_out(view: BismarckView, evaluator: Evaluator) -> float:
    """The lead that a redeal counts as losing. It costs no points, but people came to play."""
    rules = view.rules
    if not may_redeal(view):
        return 0.0
    cost = _REDEAL_COST * (1 + count_redeals(view.events, view.round) ** 2)
    if not rules.blind:
        return cost * stakes_of(rules).risk
    is_last = len(view.auction) == view.players - 1
    cost += is_last * _BLIND_REDEAL_COST * evaluator.rng.random()
    return rules.blind_factor * cost * stakes_of(rules).loss


def weigh_contract(
    view: BismarckView, seat: int, evaluator: Evaluator, also: Sequence[Action]
) -> list[Weighed]:
    """Rank the soloist's choices of trump, or of the partner's card, best first."""
    plans = candidate_plans(view) if view.phase == "trump" else plans_with(view, view.trump)
    for action in also:
        if isinstance(action, Partner):
            plans.append(Plan(view.trump, action.card))
        elif isinstance(action, Trump) and all(plan.trump is not action.suit for plan in plans):
            plans += [plans_with(view, action.suit)[0], Plan(action.suit)]
    samples, weighed = sample_deals(view, evaluator.sample_size(_DEALS, len(plans)), evaluator), []
    for plan in dict.fromkeys(plans):
        contract = Contract.named(seat, *plan)
        sides, [taken] = contract.sides(samples.hands), evaluator.play_out(samples, contract)
        score, lead, chance, mean = mean_outcome(view, seat, sides, taken)
        action = Trump(plan.trump) if view.phase == "trump" else Partner(plan.called_card)
        markdown = _cost_of_plan(view.rules, plan, plans)
        weighed.append(Weighed(action, score, lead, chance, *plan, mean, markdown))
    best: dict[Action, Weighed] = {}
    for option in sorted(weighed, key=lambda option: option.markdown - option.lead):
        best.setdefault(option.action, option)
    return list(best.values())
