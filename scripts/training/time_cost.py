"""The part of a game against itself in which a decision costs the learner, so that games end.

A cost from the start would teach the table to race. One without end would teach it to give in
during a long game, and an opponent could wait for that. So such a game is given up instead.
"""

import numpy as np

from kortbord.compiled.arrays import Floats
from scripts.training.league import League, Opponents
from scripts.training.rollout import Rollout

_FIRST_MOVE, _LAST_MOVE = 320, 600
_ITSELF = list(Opponents).index(Opponents.ITSELF)


def give_up_long_games(league: League) -> None:
    """End the learner's games against itself at the last move that costs."""
    league.tables.seating.longest[[kind is Opponents.ITSELF for kind in league.kinds]] = _LAST_MOVE


def lateness(rollout: Rollout) -> Floats:
    """How near each decision is to that end, from 0 to 1. The critic needs it to foresee costs."""
    nearness = np.minimum(rollout.lengths / _LAST_MOVE, 1) * (rollout.opponents == _ITSELF)
    late: Floats = nearness.astype(np.float32)
    return late


def costs(rollout: Rollout, each: float) -> Floats:
    """What each decision costs, in wins."""
    is_costly = (rollout.opponents == _ITSELF) & (rollout.lengths >= _FIRST_MOVE)
    return np.where(is_costly, each, 0).astype(np.float32)
