"""The scores that a contract's results bring, and `Weighed`, which reports an action's value."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from kortbord.bots.bismarck.expert.weighted_deal import Floats
from kortbord.bots.bismarck.stakes import Scoring
from kortbord.compiled.arrays import Ints
from kortbord.core.actions import Action
from kortbord.core.cards import Card, Suit
from kortbord.games.bismarck import BismarckRules
from kortbord.games.bismarck.scoring import score_round
from kortbord.solver.batch import point_totals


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
    """The lead that is held against a pass that may bring a redeal, or a bid made only to spoil."""


class Payoffs(NamedTuple):
    """A declarer's and a defender's scores."""

    declarer: Floats
    defender: Floats

    @staticmethod
    def under(rules: BismarckRules) -> "Payoffs":
        """Tables of the scores, indexed by the bid and by what the declaring side takes."""
        factor = rules.blind_factor if rules.blind else 1
        return _payoff_tables(rules.players, rules.goal, Scoring.of(rules), factor)


# Bounded, since a server's tables can choose among thousands of scorings.
@lru_cache(maxsize=64)
def _payoff_tables(players: int, goal: str, scoring: Scoring, factor: int) -> Payoffs:
    rules = BismarckRules(players, {"goal": goal, **scoring._asdict()})
    amounts = range(rules.max_bid + 1)
    scores = np.array(
        [[score_round(rules, 0, None, bid, taken) for taken in amounts] for bid in amounts]
    )
    return Payoffs(scores[..., 0] * float(factor), scores[..., 1] * float(factor))


def possible_totals(rules: BismarckRules) -> Ints:
    """Every total of tricks or points that a side can end with, in rising order."""
    return point_totals(4, 4) if rules.goal == "points" else np.arange(rules.tricks + 1)


def score_and_lead(
    scores: Payoffs, declares: ArrayLike, declarers: ArrayLike, players: int
) -> tuple[Floats, Floats]:
    """A seat's score and its lead over the others' mean, given how many seats declare."""
    own = np.where(declares, scores.declarer, scores.defender)
    opposing = np.where(declares, scores.defender, scores.declarer)
    opponents = np.where(declares, players - np.asarray(declarers), declarers)
    return own, (own - opposing) * opponents / (players - 1)
