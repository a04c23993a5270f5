"""Evaluates sampled deals within a budget of deals and nodes, so that results repeat exactly."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from kortbord.compiled.arrays import Ints
from kortbord.compiled.bismarck.bits import PLACE, SUIT_NUMBER
from kortbord.core.cards import Card, Suit
from kortbord.solver.batch import Situation, Solved, solve_batch
from kortbord.solver.layout import SIDE

PLAYOUTS_PER_SOLVE = 4
"""All sampled deals are played out, and one in so many is also solved."""
_NODES = 900_000
_NODES_FOR_ONE_DEAL = 600_000
_SHARE_UNDER_POINTS = 0.4
"""The share of those nodes that a game for points gets, since its early tricks would use up any
budget. A game for tricks seldom does."""


def _share(without_numba: float) -> float:
    """The share of the usual work to do: less without Numba, which is some 200 times slower."""
    # Imported here, so that only thinking loads Numba.
    from kortbord.compiled.backend import IS_COMPILED

    return 1 if IS_COMPILED else without_numba


class Evaluator(NamedTuple):
    """The solver and the playouts, with the effort and the random numbers of one decision."""

    effort: float
    rng: np.random.Generator

    def sample_size(self, usual: int) -> int:
        """How many deals to sample, where an effort of 1 samples `usual`."""
        return max(PLAYOUTS_PER_SOLVE, round(usual * self.effort * _share(without_numba=1 / 4)))

    def solve(
        self, hands: ArrayLike, sides: ArrayLike, situation: Situation, alternatives: int = 0
    ) -> Solved:
        """Solve the deals for each card that may be played.

        A decision that makes one call for each of its `alternatives` gives their number. It then
        gets only each deal's value, and the calls share the nodes.
        """
        share = _share(without_numba=1 / 64) * (_SHARE_UNDER_POINTS if situation.for_points else 1)
        budget = max(1, round(_NODES * share * self.effort / max(alternatives, 1)))
        return solve_batch(
            hands,
            sides,
            situation,
            each_card=not alternatives,
            budget=budget,
            deal_budget=round(_NODES_FOR_ONE_DEAL * share),
        )

    def play_out(
        self,
        hands: Ints,
        sides: Ints,
        situation: Situation,
        first_cards: Sequence[Card | None] = (None,),
        voids: Iterable[tuple[int, Suit]] = (),
    ) -> Ints:
        """What the declaring side takes in a playout, for each first card and each deal."""
        # Imported here, so that only thinking loads Numba.
        from kortbord.bots.bismarck.expert import playouts

        deals, players = hands.shape
        trials = np.zeros((len(first_cards), deals, playouts.TRIAL_SIZE), np.int64)
        trials[..., :players], trials[..., SIDE] = hands, sides
        firsts = [[PLACE[card] if card else playouts.ANY_CARD] for card in first_cards]
        trials[..., playouts.FIRST_CARD] = firsts
        for seat, suit in voids:
            trials[..., playouts.VOIDS + seat] |= 0xFF << 8 * SUIT_NUMBER[suit]
        setting = np.array(situation.as_setting(players), np.int64)
        taken = np.zeros(trials.shape[:2], np.int64)
        noise = self.rng.random((deals, len(PLACE)))
        playouts.play_out(trials.reshape(-1, playouts.TRIAL_SIZE), setting, noise, taken.ravel())
        return taken
