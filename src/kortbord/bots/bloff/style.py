"""What sets the levels apart in Bløff."""

from dataclasses import dataclass

SMALL_LAY = 2
"""The most cards that a bot lies with."""
TURNS_BEFORE_WEARY = 200
"""After this a seat begins to overlook small lies, and counts on the others to do so too."""


@dataclass(frozen=True, kw_only=True)
class BloffStyle:
    """The habits of one level."""

    memory: int
    """How many turns back it remembers."""
    weighs_odds: bool
    """Whether it judges a doubtful claim by the cards and the pile, or by a hunch."""
    plans: bool
    """Whether it saves the cards that it will need, and slips in extra ones when it can."""


EASY = BloffStyle(memory=3, weighs_odds=False, plans=False)
NORMAL = BloffStyle(memory=16, weighs_odds=True, plans=True)
