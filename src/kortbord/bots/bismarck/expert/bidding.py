"""Ranks the bids against passing, and after the auction the trumps and the partner's cards."""

from collections.abc import Sequence

from kortbord.bots.bismarck.expert.auction_model import NOBODY, AuctionModel
from kortbord.bots.bismarck.expert.evaluator import Evaluator
from kortbord.bots.bismarck.expert.forecast import (
    DEALS_FOR_BID,
    Expectation,
    Forecast,
    Plan,
    blind_forecast,
    candidate_plans,
    forecast_plans,
)
from kortbord.bots.bismarck.expert.hand_value import ranked_partner_cards
from kortbord.bots.bismarck.expert.payoff import Weighed, possible_totals
from kortbord.bots.bismarck.expert.sampling import sample_hands
from kortbord.bots.bismarck.memory import count_redeals
from kortbord.bots.bismarck.stakes import stakes_of
from kortbord.compiled.bismarck.bits import CARD_AT, to_bits
from kortbord.core.actions import PASS, Action, Bid, Partner, Trump
from kortbord.games.bismarck import BismarckRules, BismarckView
from kortbord.games.bismarck.events import BidMade

_DEALS_FOR_CONTRACT = 3 * DEALS_FOR_BID // 2
# These two are in points of the standard scoring, and `stakes` converts them.
_REDEAL_COST = 1.0
"""The lead that the expert gives up to prevent a redeal. It grows with each deal passed out."""
_BLIND_REDEAL_COST = 12.0
"""The most that is added to that cost in a blind auction, where no deal looks better."""


def weigh_bids(
    view: BismarckView, seat: int, evaluator: Evaluator, also: Sequence[Action]
) -> list[Weighed]:
    """Rank the pass, the bids that score differently and the bids in `also`, best first."""
    rules = view.rules
    if view.hand:
        hands = sample_hands(view, evaluator.sample_size(DEALS_FOR_BID), evaluator.rng)
        forecasts = forecast_plans(view, seat, candidate_plans(view), hands, evaluator)
    else:
        hands, forecasts = None, [blind_forecast(view, seat)]
    auction = AuctionModel(view, seat, hands)
    lowest = min(action.amount for action in view.legal_actions if isinstance(action, Bid))

    bidders = [event.seat for event in view.auction if isinstance(event, BidMade)]
    after_pass = auction.finish_auction(bidders[-1] if bidders else NOBODY, lowest - 1)
    if rules.all_pass == "forced":
        auction.force_strongest(after_pass)

    options = []
    extra_bids = [action.amount for action in also if isinstance(action, Bid)]
    for bid in dict.fromkeys(_bids_to_weigh(rules, lowest) + extra_bids):
        plan, (score, lead, chance) = _best_plan(forecasts, rules, bid)
        after_bid = auction.finish_auction(seat, bid)
        score, lead = auction.expected_payoff(after_bid, (score, lead))
        saved = auction.lead_from_rivals(after_bid) - auction.lead_from_rivals(after_pass)
        markdown = _cost_of_spoiling(rules, saved)
        options.append(Weighed(Bid(bid), score, lead, chance, *plan, markdown=markdown))

    _, if_forced = _best_plan(forecasts, rules, rules.min_bid)
    score, lead = auction.expected_payoff(after_pass, (if_forced.score, if_forced.lead))
    markdown = float((after_pass.soloists == NOBODY).mean() * _cost_of_passing_out(view, evaluator))
    options.append(Weighed(PASS, score, lead, None, markdown=markdown))
    return sorted(options, key=lambda option: option.markdown - option.lead)


def _bids_to_weigh(rules: BismarckRules, lowest: int) -> list[int]:
    """The lowest bid and whole tricks above it: points between tens score as the lower ten."""
    return [lowest] + [
        bid for bid in range(lowest + 1, rules.max_bid + 1) if bid % rules.trick_worth == 0
    ]


def _best_plan(
    forecasts: list[Forecast], rules: BismarckRules, bid: int
) -> tuple[Plan, Expectation]:
    outcomes = {forecast.plan: forecast.expectation(rules, bid) for forecast in forecasts}
    best = max(outcomes, key=lambda plan: outcomes[plan].lead)
    return best, outcomes[best]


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
    if rules.all_pass != "redeal" and view.strengths is None:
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
    assert view.bid is not None
    if view.phase == "trump":
        plans = candidate_plans(view)
    else:
        calls = [CARD_AT[place] for place in ranked_partner_cards(to_bits(view.hand), view.trump)]
        plans = [Plan(view.trump, card) for card in (*calls, None)]
    considered = {_action_for(view, plan) for plan in plans}
    plans += [
        plan for action in also if action not in considered for plan in _plans_after(view, action)
    ]
    hands = sample_hands(view, evaluator.sample_size(_DEALS_FOR_CONTRACT), evaluator.rng)
    weighed = [
        Weighed(
            _action_for(view, forecast.plan),
            *forecast.expectation(view.rules, view.bid),
            *forecast.plan,
            taken=float(forecast.chances @ possible_totals(view.rules)),
        )
        for forecast in forecast_plans(view, seat, plans, hands, evaluator)
    ]
    best: dict[Action, Weighed] = {}
    for option in sorted(weighed, key=lambda option: -option.lead):
        best.setdefault(option.action, option)
    return list(best.values())


def _plans_after(view: BismarckView, action: Action) -> list[Plan]:
    """The plans that begin with this choice of trump or of the partner's card."""
    if isinstance(action, Partner):
        return [Plan(view.trump, action.card)]
    assert isinstance(action, Trump)
    if view.rules.partner == "off":
        return [Plan(action.suit)]
    usual_call = CARD_AT[ranked_partner_cards(to_bits(view.hand), action.suit)[0]]
    return [Plan(action.suit, usual_call), Plan(action.suit)]


def _action_for(view: BismarckView, plan: Plan) -> Action:
    return Trump(plan.trump) if view.phase == "trump" else Partner(plan.called_card)
