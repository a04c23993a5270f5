"""How much work one decision gets. It is counted in deals and nodes, so it repeats exactly."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from kortbord.solver.batch import Situation, Solved, solve_batch

_NODES = 1_100_000
_NODES_FOR_ONE_DEAL = 600_000
_FEWEST_DEALS = 2


class Thinking(NamedTuple):
    """One decision's effort and dice."""

    effort: float
    dice: np.random.Generator

    def deals(self, usual: int) -> int:
        """How many deals to guess, where the usual effort guesses `usual`."""
        return max(_FEWEST_DEALS, round(usual * self.effort))

    def solve(
        self, hands: ArrayLike, sides: ArrayLike, situation: Situation, ways: int = 0
    ) -> Solved:
        """Solve for each card, or else for one of so many `ways` that share the nodes."""
        budget = max(1, round(_NODES * self.effort / max(ways, 1)))
        return solve_batch(
            hands,
            sides,
            situation,
            each_card=not ways,
            budget=budget,
            deal_budget=_NODES_FOR_ONE_DEAL,
        )
