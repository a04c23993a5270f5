"""How often each seat has been seen to do things. Old evidence fades, since players change."""

from kortbord.compiled.bluffing.terms import MOST_SEATS

PASSES = 0
"""A seat passes when it could lay."""
IS_BOLD = 1
"""A seat lays more cards than it is thought to have of the rank, or claims a very high card."""
SHOWN_LYING = 2
"""A lay that is called turns out to be a lie."""
PROVEN_LYING = 3
"""The observer can prove that a lay is false."""
CAUGHT_LATELY = 4
"""A lay is called and is a lie. This fades fast, since opponents soon forget it."""
CALLED_LATELY = 5
"""A lay is called, true or not. This fades as fast."""
CALLS = 6
"""A seat calls a claim that it may call."""
CALLS_WRONGLY = 7
"""A seat calls a claim that turns out to be true."""
SAFE_LAY_CALLED = 8
"""The observer's own lay is called, when nobody can prove it false."""
BLUFF_CALLED = 9
"""The observer's own lay is called, when somebody might prove it false."""
BLUFF_RISK = 10
"""The chance of such a proof, to hold against how often a call came."""

# For each habit: its prior rate, how many occasions the prior counts as, and the share of the old
# evidence that is kept after each new occasion.
_PRIOR_RATE = (0.4, 0.3, 0.5, 0.15, 0.15, 0.3, 0.12, 0.04, 0.15, 0.5, 0.5)
_PRIOR_WEIGHT = (1.5, 2.0, 2.0, 2.0, 1.0, 1.0, 4.0, 6.0, 2.0, 1.5, 1.5)
_KEPT = (0.95, 0.95, 0.95, 0.95, 0.7, 0.7, 0.98, 0.98, 0.93, 0.9, 0.9)


class Habits:
    """For each seat and habit, how often the seat had the choice and how often it took it."""

    def __init__(self) -> None:
        self.occasions = [[0.0] * len(_KEPT) for _ in range(MOST_SEATS)]
        self.hits = [[0.0] * len(_KEPT) for _ in range(MOST_SEATS)]


def count(habits: Habits, seat: int, habit: int, hit: float) -> None:
    """Count a choice that the seat had, and fade older ones. A hit can also be added later."""
    habits.occasions[seat][habit] = habits.occasions[seat][habit] * _KEPT[habit] + 1
    habits.hits[seat][habit] = habits.hits[seat][habit] * _KEPT[habit] + hit


def rate(habits: Habits, seat: int, habit: int) -> float:
    """The share of occasions on which the seat shows the habit, smoothed towards the prior."""
    hits = habits.hits[seat][habit] + _PRIOR_WEIGHT[habit] * _PRIOR_RATE[habit]
    return hits / (habits.occasions[seat][habit] + _PRIOR_WEIGHT[habit])
