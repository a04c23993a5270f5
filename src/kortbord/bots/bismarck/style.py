"""What sets the levels apart in Bismarck."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class BismarckStyle:
    """The habits of one level."""

    memory: int
    """How many finished tricks it remembers whole. Of the earlier ones it knows the trumps."""
    noted_ranks: str
    """The ranks that it notices in the other suits too."""
    recalls_voids: bool
    """Whether it still knows who failed to follow suit in the earlier tricks."""
    trumps_to_rescue: bool
    """Whether it may trump a friend's card that a seat yet to play could beat."""
    misjudgement: float
    """By how many tricks it typically misjudges a hand."""
    optimism: float
    """By how many tricks it overrates a hand on average."""
    carelessness: float
    """By how much of a trick it can misjudge a card to play."""


EASY = BismarckStyle(
    memory=1,
    noted_ranks="",
    recalls_voids=False,
    trumps_to_rescue=False,
    misjudgement=0.8,
    optimism=0.2,
    carelessness=0.7,
)
NORMAL = BismarckStyle(
    memory=2,
    noted_ranks="AKQT",
    recalls_voids=True,
    trumps_to_rescue=True,
    misjudgement=0.1,
    optimism=0.0,
    carelessness=0.0,
)
