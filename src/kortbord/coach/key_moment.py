"""The move of a finished game that changed most for a seat, found without any search."""

from collections.abc import Callable, Sequence

from kortbord.coach.by_game import require_coach
from kortbord.coach.positions import dealt, played
from kortbord.core.events import Event
from kortbord.core.records import Record
from kortbord.i18n import Audience, narrate

Weigh = Callable[[Sequence[Event], int, int], tuple[int, Sequence[Event]] | None]
"""A game's ``moment_of``. Given a seat's events, where a move's begin among them, and the seat,
it says how much that move mattered, and which events tell of it."""


def key_moment(record: Record, to: Audience) -> tuple[int, str] | None:
    """The move's number and its story. Of two that weigh the same, the later."""
    assert to.seat is not None
    weigh: Weigh = require_coach(record.game).moment_of
    game, moments = dealt(record), []
    known = len(game.events(to.seat))
    for number, _move in played(game, record):
        events = game.events(to.seat)
        if weighed := weigh(events, known, to.seat):
            moments.append((weighed[0], number, weighed[1]))
        known = len(events)
    # One alone is the game's result, which has been told already.
    if len(moments) < 2:
        return None
    _, number, told = max(moments, key=lambda moment: moment[:2])
    return number, " ".join(filter(None, (narrate(event, to) for event in told)))
