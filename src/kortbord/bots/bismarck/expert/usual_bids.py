"""What another seat is expected to bid: it values hands as ``normal`` does, and bids for lead."""

from functools import lru_cache

import numpy as np

from kortbord.bots.bismarck.bidding import DEFENDING
from kortbord.bots.bismarck.expert.hand_value import logistic, value_unit
from kortbord.bots.bismarck.expert.payoff import payoff_table
from kortbord.bots.bismarck.expert.weighted_deal import Floats
from kortbord.bots.bismarck.memory import count_redeals
from kortbord.bots.bismarck.stakes import Scoring, stakes_of
from kortbord.bots.bismarck.valuation import table_kind
from kortbord.bots.bismarck.weights import WEIGHTS
from kortbord.compiled.arrays import Ints
from kortbord.games.bismarck import BismarckRules, BismarckView
from kortbord.solver.batch import point_totals

HAND_VALUES = np.arange(-2, 14, 0.1)
"""The values for which bids are worked out. No real hand's is outside them."""
_LOGISTIC_PER_NORMAL = 1.7
"""The scale at which the logistic curve is closest to the normal distribution's."""
_REDEAL_COST = 2.0
"""What a seat gives up to prevent a redeal, in points of the standard scoring."""


def value_index(values: Floats) -> Ints:
    """Where these values are in `HAND_VALUES`."""
    return np.searchsorted((HAND_VALUES[:-1] + HAND_VALUES[1:]) / 2, values)


def _lowest_bid(view: BismarckView) -> int:
    """With which this auction may be opened."""
    is_lowered = view.rules.all_pass == "lowered" and view.strengths is not None
    return view.rules.lowered_bid if is_lowered else view.rules.min_bid


def may_redeal(view: BismarckView) -> bool:
    """Whether the cards are dealt again if all pass in this auction."""
    return view.rules.all_pass == "redeal" or view.strengths is not None


def usual_bids(view: BismarckView, is_last: bool) -> Ints:
    """A seat's bid by its hand's `value_index` and the bid that stands. 0 is no bid."""
    rules, stakes = view.rules, stakes_of(view.rules)
    bids, leads = _best_bids(
        rules.players, rules.goal, rules.partner, rules.blind, Scoring.of(rules)
    )
    least = DEFENDING * stakes.threat
    usual = np.where(leads > least, bids, 0)
    if may_redeal(view):
        urgency = is_last + count_redeals(view.events, view.round) ** 2
        least = (DEFENDING - _REDEAL_COST * urgency) * stakes.risk
    below = _lowest_bid(view) - 1
    usual[:, 0] = np.where(leads[:, below] > least, bids[:, below], 0)
    return usual


# Bounded, since a server's tables can choose among thousands of scorings.
@lru_cache(maxsize=64)
def _best_bids(
    players: int, goal: str, partner: str, blind: bool, scoring: Scoring
) -> tuple[Ints, Floats]:
    """For each hand value and each bid, the best higher bid and its expected lead."""
    rules = BismarckRules(players, {"goal": goal, "partner": partner, **scoring._asdict()})
    totals = point_totals(4, 4) if goal == "points" else np.arange(rules.tricks + 1)
    margins = HAND_VALUES[:, None] + 0.5 - totals[1:] / value_unit(rules)
    reached = logistic(_LOGISTIC_PER_NORMAL * margins / WEIGHTS[table_kind(rules)]["spread"][blind])
    chances, (declarer, defender) = -np.diff(reached, prepend=1.0, append=0.0), payoff_table(rules)
    opponents = players - (1 if partner == "off" else 2)
    leads = chances @ (declarer - defender)[:, totals].T * opponents / (players - 1)
    amounts = np.arange(rules.max_bid + 1)
    higher = np.where(amounts > amounts[:, None], leads[:, None], -np.inf)
    return higher.argmax(axis=-1), higher.max(axis=-1)
