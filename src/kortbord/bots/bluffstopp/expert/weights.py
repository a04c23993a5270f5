"""The Bluffstopp expert's tuned numbers. ``scripts/tune_bluffing_experts.py`` rewrites them."""

from typing import NamedTuple


class Weights(NamedTuple):
    """A hand is measured by its burden, where a low card weighs 1."""

    steepness: float = 2.5
    """How much the chance of winning falls as the burden grows."""
    base: float = 2.0
    """The burden of any hand at all."""
    top_relief: float = 0.9
    """How much lighter than a low card the highest of a suit is."""
    relief_decay: float = 0.65
    """What is left of that with each step down."""
    cover_relief: float = 0.4
    """What a top card gains at a table that lets it be claimed again and again."""
    suit_relief: float = 0.15
    """What each suit with a high card in it takes off."""
    comeback: float = 0.6
    """What it takes off to hold a higher card of the pile's suit."""
    rival_base: float = 2.5
    rival_per_card: float = 0.9
    rival_lead: float = 1.0
    """The cards that a rival gains by opening the next pile."""
    rival_follow: float = 0.7
    """The cards that a rival gains by being able to follow."""
    own_lead: float = 1.0
    """What opening takes off, where the search stops."""
    bluffs_stand: float = 0.6
    """The share of the rivals' bluffs that take the lead from this seat."""
    drawn_card: float = 0.8
    """The burden of an unknown card."""
    lie_caution: float = 1.0
    """What the odds of being caught are multiplied by."""
    suspicion: float = 1.0
    """What the odds of a rival's lie are multiplied by."""
    call_appetite: float = 1.0
    """What the odds of winning after a call are multiplied by."""
    pass_appetite: float = 1.0
    """The same after a pass."""
    free_ride: float = 0.6
    """How far the others are counted on to call a lie."""
    outbid: float = 0.5
    """The burden of facing a pile that another seat has raised further."""
