"""The house rules of Bluffstopp."""

from kortbord.core.options import Option, Rules
from kortbord.core.words import N_
from kortbord.games.claims import turn_limit_option


class BluffstoppRules(Rules):
    """The options of one game of Bluffstopp."""

    player_counts = range(2, 7)

    ace = Option[str](
        label=N_("The ace is"),
        values={
            "high": N_("Above the king"),
            "low": N_("Below the two"),
            "both": N_("Low when it opens, high when claimed"),
        },
        default="high",
    )
    penalty = Option[str](
        label=N_("Whoever loses a call"),
        values={"pile": N_("Takes the pile"), "three": N_("Draws three cards")},
        default="pile",
    )
    callers = Option[str](
        label=N_("Who may call"),
        values={"anyone": N_("Anyone"), "next": N_("Only the next player")},
        default="anyone",
    )
    turn_limit = turn_limit_option()
