"""What sets the levels apart in Bluffstopp."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class BluffstoppStyle:
    """The habits of one level."""

    memory: int
    """How many turns back it remembers."""
    weighs_odds: bool
    """Whether it calls and bluffs by the cards and the pile, or by a hunch."""
    plans: bool
    """Whether it sheds its low cards first, and keeps the high ones to go out with."""


EASY = BluffstoppStyle(memory=6, weighs_odds=False, plans=False)
NORMAL = BluffstoppStyle(memory=16, weighs_odds=True, plans=True)
