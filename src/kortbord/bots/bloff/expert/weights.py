"""The tuned numbers of the Bløff expert. ``scripts/tune_bluffing_experts.py`` rewrites them."""

from typing import NamedTuple


class Weights(NamedTuple):
    """A hand is measured in the turns that it will take to get rid of."""

    steepness: float = 3.0
    """How much the chance of winning falls with each turn more."""
    head_start: float = 2.0
    """Turns added for every seat, since even a short race can go wrong."""
    unplanned: float = 2.5
    """Turns added for a hand with no plan for its last lay."""
    per_rank: float = 0.8
    per_card: float = 0.1
    rival_base: float = 4.0
    rival_per_rank: float = 0.8
    rival_per_card: float = 0.1
    pile_ranks: float = 0.6
    """How many ranks each card of a future pile brings."""
    skips: float = 1.0
    """What the rate of calls that upset a plan is multiplied by."""
    lie_caution: float = 1.0
    """What the odds of being caught now are multiplied by."""
    later_caution: float = 1.0
    """The same for later turns."""
    later_proof: float = 0.05
    """The chance that a later lie which looks safe will have become provable."""
    suspicion: float = 1.0
    """What the odds of a rival's lie are multiplied by."""
    call_appetite: float = 1.0
    """What the odds of winning after a call are multiplied by."""
    free_ride: float = 0.7
    """How far the others are counted on to call a lie."""
