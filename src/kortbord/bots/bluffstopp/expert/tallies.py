"""How often each seat has been seen to do things. Old evidence fades, since players change."""

import numpy as np

HABITS = 9
(
    PASSES,
    CLIMBS,
    SHOWN_LYING,
    CAUGHT_LATELY,
    CALLED_LATELY,
    CALLS,
    CALLS_WRONGLY,
    SAFE_CLAIM_CALLED,
    BLUFF_CALLED,
) = range(HABITS)
# In that order: when stuck, it passes; given a choice, it claims the highest card; a shown lay
# was a lie; a recent lay was shown to be a lie, or was called at all; it calls a claim; it calls
# a true one. The last two are kept for the seat itself: its lay was called when nobody could
# prove it a lie, and when somebody might.
_USUAL = (0.4, 0.3, 0.5, 0.15, 0.3, 0.12, 0.04, 0.15, 0.5)
_TRUST_IN_USUAL = (1.5, 2.0, 2.0, 1.0, 1.0, 4.0, 6.0, 2.0, 1.5)
_KEPT = (0.95, 0.95, 0.95, 0.7, 0.7, 0.98, 0.98, 0.93, 0.9)


class Tallies:
    """Occasions and hits, for each seat and habit."""

    def __init__(self, players: int) -> None:
        self.occasions = np.zeros((players, HABITS))
        self.hits = np.zeros((players, HABITS))

    def occasion(self, seat: int, habit: int, weight: float) -> None:
        """The seat had the choice, with the chance `weight`."""
        kept = 1 - weight * (1 - _KEPT[habit])
        self.occasions[seat, habit] = self.occasions[seat, habit] * kept + weight
        self.hits[seat, habit] *= kept

    def hit(self, seat: int, habit: int, weight: float) -> None:
        """It took the latest occasion."""
        self.hits[seat, habit] += weight

    def rate(self, seat: int, habit: int) -> float:
        """The share of occasions that the seat takes. It starts from what is usual."""
        trust = _TRUST_IN_USUAL[habit]
        hits = self.hits[seat, habit] + trust * _USUAL[habit]
        return min(float(hits / (self.occasions[seat, habit] + trust)), 1.0)
