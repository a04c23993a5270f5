"""Which move mattered most in a bluffing game."""

from collections.abc import Sequence

from kortbord.core.events import Event
from kortbord.games.claims import Called, Laid, PileTaken


def moment_of(events: Sequence[Event], first: int, seat: int) -> tuple[int, list[Event]] | None:
    """A call weighs as much as the pile that it moves, and double if the seat had a part in it."""
    if not isinstance(call := events[first], Called):
        return None
    lay = next(events[it] for it in range(first, -1, -1) if isinstance(events[it], Laid))
    taken = [event for event in events[first:] if isinstance(event, PileTaken)]
    weight = sum(event.count for event in taken) * (1 + (seat in (call.seat, call.claimant)))
    return weight, [lay, call, *taken]
