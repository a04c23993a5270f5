"""The Bluffstopp expert's tuned numbers. ``scripts/tune_bluffing_experts.py`` rewrites them."""

from typing import NamedTuple


class Weights(NamedTuple):
    """A hand is a burden that grows with its cards, and shrinks with its control of the suits."""

    steepness: float = 3.582
    """How much the chance of winning falls as the burden grows."""
    base: float = 0.938
    """The burden of any hand at all."""
    growth: float = 0.951
    """The power of the number of cards."""
    top_control: float = 0.44
    """The control that the highest card of a suit gives."""
    cover_control: float = 0.812
    """What it gains at a table that lets it be claimed again and again."""
    control_decay: float = 0.639
    """What is left of both with each step down."""
    second_cards: float = 0.293
    """What is left of them for a card that is not the hand's best of its suit."""
    comeback: float = 0.712
    """The cards that it is worth to hold a higher card of the pile's suit."""
    rival_base: float = 2.113
    rival_per_card: float = 0.809
    rival_lead: float = 0.863
    """The cards that a rival gains by opening the next pile."""
    rival_follow: float = 0.451
    """The cards that a rival gains by being able to follow."""
    own_lead: float = 1.075
    """The cards that opening is worth, where the search stops."""
    bluffs_stand: float = 0.88
    """The share of the rivals' bluffs that take the lead from this seat."""
    drawn_card: float = 0.936
    """How many low cards an unknown card weighs."""
    lie_caution: float = 1.122
    """What the odds of being caught are multiplied by."""
    suspicion: float = 0.863
    """What the odds of a rival's lie are multiplied by."""
    call_appetite: float = 0.924
    """What the odds of winning after a call are multiplied by."""
    pass_appetite: float = 0.889
    """The same after a pass."""
    free_ride: float = 0.837
    """How far the others are counted on to call a lie."""
    outbid: float = 0.538
    """The cards that it costs to face a pile that another seat has raised further."""
