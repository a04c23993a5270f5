"""What sets the levels apart in Bløff."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class BloffStyle:
    """The habits of one level."""

    memory: int
    """How many turns back it remembers."""
    weighs_odds: bool
    """Whether it judges a doubtful claim by the cards and the pile, or by a hunch."""
    plans: bool
    """Whether it saves the cards that it will need, and slips in extra ones when it can."""


EASY = BloffStyle(memory=2, weighs_odds=False, plans=False)
NORMAL = BloffStyle(memory=16, weighs_odds=True, plans=True)
