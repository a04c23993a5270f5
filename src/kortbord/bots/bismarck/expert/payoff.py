"""The scores that a contract's results bring, and `Weighed`, which reports an action's value."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from kortbord.bots.bismarck.expert.weighted_deal import Floats
from kortbord.bots.bismarck.stakes import Scoring
from kortbord.compiled.arrays import Ints
from kortbord.core.actions import Action
from kortbord.core.cards import Card, Suit
from kortbord.games.bismarck import BismarckRules, BismarckView
from kortbord.games.bismarck.scoring import score_round


@dataclass(frozen=True)
class Weighed:
    """An action, and what the expert expects of the round after it."""

    action: Action
    score: float
    """This seat's expected score."""
    lead: float
    """The score less the others' mean score. The expert plays to maximise this."""
    chance: float | None
    """The chance that the contract is made, or this bid if it stands. ``None`` for a pass."""
    trump: Suit | None = None
    """The trump that is named or in mind. ``None`` also for a pass and a blind bid."""
    called_card: Card | None = None
    """The partner's card that is called or in mind, if there is one."""
    taken: float | None = None
    """The mean tricks or points that the declaring side ends with. ``None`` in the auction."""
    markdown: float = 0.0
    """The lead held against a pass that may bring a redeal, a spoiling bid, or an unusual plan."""


def payoff_table(rules: BismarckRules) -> Floats:
    """A declarer's and a defender's scores, by the bid and by what the declaring side takes."""
    factor = rules.blind_factor if rules.blind else 1
    return _payoff_table(rules.players, rules.goal, Scoring.of(rules), factor)


# Bounded, since a server's tables can choose among thousands of scorings.
@lru_cache(maxsize=64)
def _payoff_table(players: int, goal: str, scoring: Scoring, factor: int) -> Floats:
    rules = BismarckRules(players, {"goal": goal, **scoring._asdict()})
    amounts = range(rules.max_bid + 1)
    scores = [[score_round(rules, 0, None, bid, taken)[:2] for taken in amounts] for bid in amounts]
    return np.moveaxis(np.array(scores, np.float64) * factor, -1, 0)


def score_and_lead(
    rules: BismarckRules, seat: int, sides: Ints, bids: int | Ints, taken: Ints
) -> Floats:
    """Two rows: a seat's score in each deal, and its lead over the others' mean."""
    scores, declares = payoff_table(rules)[:, bids, taken], sides >> seat & 1
    own, opposing = np.where(declares, scores, scores[::-1])
    opponents = np.where(declares, rules.players - np.bitwise_count(sides), np.bitwise_count(sides))
    return np.stack((own, (own - opposing) * opponents / (rules.players - 1)))


def mean_outcome(view: BismarckView, seat: int, sides: Ints, taken: Ints) -> Sequence[float]:
    """Over the deals: a seat's score and lead, how often the bid is made, and what is taken."""
    assert view.bid is not None
    score, lead = score_and_lead(view.rules, seat, sides, view.bid, taken)
    return [float(row.mean()) for row in (score, lead, taken >= view.bid, taken)]
