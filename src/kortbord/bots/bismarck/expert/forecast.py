"""Forecasts what a hand takes as soloist: a logistic regression over the sampled deals."""

from typing import NamedTuple

import numpy as np

from kortbord.bots.bismarck.expert.calibration import LOG_ODDS
from kortbord.bots.bismarck.expert.evaluator import PLAYOUTS_PER_SOLVE, Evaluator
from kortbord.bots.bismarck.expert.hand_value import (
    TRUMPS,
    after_discards,
    logistic,
    ranked_partner_cards,
    value_by_trump,
    value_unit,
)
from kortbord.bots.bismarck.expert.payoff import Payoffs, possible_totals, score_and_lead
from kortbord.bots.bismarck.expert.weighted_deal import Floats
from kortbord.bots.bismarck.valuation import blind_hand_value, table_kind
from kortbord.bots.bismarck.weights import WEIGHTS
from kortbord.compiled.arrays import Ints
from kortbord.compiled.bismarck.bits import CARD_AT, PLACE, SUIT_NUMBER, to_bits
from kortbord.core.cards import Card, Suit
from kortbord.games.bismarck import BismarckRules, BismarckView
from kortbord.solver.batch import Situation

DEALS_FOR_BID = 128
"""How many deals are sampled for a bid, at an effort of 1."""
_MAX_TRUMPS_TRIED = 3
_PLAUSIBLE_SHORTFALL = 1.0
"""By how many tricks a trump suit may look worse than the best, and still be tried."""
_NEARLY_ALL = 1.5
"""A hand within so many tricks of taking all is also tried without a partner."""
_LOGISTIC_PER_NORMAL = 1.7
"""The scale at which the logistic curve is closest to the normal distribution's."""


class Plan(NamedTuple):
    """The trump and the partner's card that a soloist names."""

    trump: Suit | None
    called_card: Card | None = None


class Expectation(NamedTuple):
    """What the soloist can expect of a contract."""

    score: float
    lead: float
    chance: float
    """The chance of making the bid."""


class Forecast(NamedTuple):
    """A plan, with the chance that the declaring side ends on each of `possible_totals`."""

    plan: Plan
    declarers: int
    chances: Floats

    def expectation(self, rules: BismarckRules, bid: int) -> Expectation:
        """The soloist's expected score and lead with this plan, at this bid."""
        taken = possible_totals(rules)
        scores = Payoffs(*(table[bid, taken] @ self.chances for table in Payoffs.under(rules)))
        score, lead = score_and_lead(scores, True, self.declarers, rules.players)
        chance = min(1.0, float(self.chances[taken >= bid].sum()))
        return Expectation(float(score), float(lead), chance)


def table_kind_of(rules: BismarckRules, plan: Plan) -> str:
    """The key of the plan's weights. A plan that calls nobody counts as a game without partners."""
    alone = BismarckRules(rules.players, {"goal": rules.goal})
    return table_kind(rules if plan.called_card else alone)


def candidate_plans(view: BismarckView) -> list[Plan]:
    """The best few trumps by the linear valuation, each with its usual partner's card if any."""
    rules, hand = view.rules, to_bits(view.hand)
    value = value_by_trump(np.array(hand), table_kind(rules), rules.tricks)
    order = np.argsort(-value, kind="stable")[:_MAX_TRUMPS_TRIED]
    trumps = [TRUMPS[suit] for suit in order if value[suit] > value.max() - _PLAUSIBLE_SHORTFALL]
    if rules.partner == "off":
        return [Plan(trump) for trump in trumps]
    plans = [Plan(trump, CARD_AT[ranked_partner_cards(hand, trump)[0]]) for trump in trumps]
    alone = Plan(trumps[0])
    needs_nobody = _hand_value(view, alone) > rules.max_bid / value_unit(rules) - _NEARLY_ALL
    return [*plans, alone] if needs_nobody else plans


def _hand_value(view: BismarckView, plan: Plan) -> float:
    rules, hand = view.rules, np.array(to_bits(view.hand))
    by_trump = value_by_trump(hand, table_kind_of(rules, plan), rules.tricks)
    return float(by_trump[SUIT_NUMBER[plan.trump]])


def declaring_sides(hands: Ints, soloist: int, called_card: Card | None) -> Ints:
    """For each row of hands, a bit for the soloist and one for whoever holds the called card."""
    holds = hands >> PLACE[called_card] & 1 if called_card else np.zeros_like(hands)
    return 1 << soloist | holds @ (1 << np.arange(hands.shape[1]))


def forecast_features(
    view: BismarckView, seat: int, plan: Plan, hands: Ints, evaluator: Evaluator, plan_count: int
) -> Floats:
    """The regression's inputs: a row for each possible total except 0.

    The columns are a constant; 1 for no trump; the log-odds of reaching the total and the mean
    surplus over it, first in the solved deals and then in the playouts; and the surplus by the
    linear hand value. `plan_count` plans share the solver's budget.
    """
    rules = view.rules
    situation = Situation(plan.trump, seat, for_points=rules.goal == "points")
    sides = declaring_sides(hands, seat, plan.called_card)
    kept = after_discards(hands, plan.trump, rules)
    to_solve = slice(len(hands) // PLAYOUTS_PER_SOLVE)
    solved = evaluator.solve(kept[to_solve], sides[to_solve], situation, plan_count).values
    played = evaluator.play_out(kept, sides, situation)[0]
    goals = possible_totals(rules)[1:]
    columns = [np.ones(len(goals)), np.full(len(goals), plan.trump is None)]
    for taken in (solved[solved >= 0] if solved.max() >= 0 else played, played):
        reached = ((taken[:, None] >= goals).sum(axis=0) + 0.5) / (len(taken) + 1)
        columns += [np.log(reached / (1 - reached)), (taken.mean() - goals) / value_unit(rules)]
    return np.column_stack([*columns, _hand_value(view, plan) - goals / value_unit(rules)])


def forecast_plans(
    view: BismarckView, seat: int, plans: list[Plan], hands: Ints, evaluator: Evaluator
) -> list[Forecast]:
    """Forecast every plan from the same sampled hands, so that they compare fairly."""
    forecasts = []
    for plan in plans:
        rows = forecast_features(view, seat, plan, hands, evaluator, len(plans))
        reached = logistic(rows @ np.array(LOG_ODDS[table_kind_of(view.rules, plan)]))
        declarers = 2 if plan.called_card else 1
        forecasts.append(Forecast(plan, declarers, _cumulative_to_exact(reached)))
    return forecasts


def blind_forecast(view: BismarckView, seat: int) -> Forecast:
    """The forecast for a hand that its seat has not seen, in a blind auction."""
    rules, kind = view.rules, table_kind(view.rules)
    value = np.array(blind_hand_value(view, seat))
    _, blind_spread = WEIGHTS[kind]["spread"]
    chances = chances_from_value(rules, value, blind_spread)
    return Forecast(Plan(None), 1 if rules.partner == "off" else 2, chances)


def chances_from_value(rules: BismarckRules, value: Floats, spread: float) -> Floats:
    """The chance of each total, along a new last axis, from a hand's value alone."""
    margins = value[..., None] + 0.5 - possible_totals(rules)[1:] / value_unit(rules)
    return _cumulative_to_exact(logistic(_LOGISTIC_PER_NORMAL * margins / spread))


def _cumulative_to_exact(reached: Floats) -> Floats:
    """Turn the chances of at least each total above 0 into the chances of exactly each total."""
    return -np.diff(np.minimum.accumulate(reached, axis=-1), prepend=1.0, append=0.0)
