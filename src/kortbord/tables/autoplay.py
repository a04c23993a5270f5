"""What a table does by itself, and when: bots' moves, deadlines, and finding a new host."""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from kortbord.core.actions import ACCEPT, Move
from kortbord.tables.house_bots import HouseBots
from kortbord.tables.log import Entry, Notice
from kortbord.tables.pacing import HOST_GRACE, Wait
from kortbord.tables.presence import Presence
from kortbord.tables.state import TableState

# Bots that have waited for the people have had their time to think.
_SHARE_OF_THINKING_AFTER_PEOPLE = 0.3


class Chore(NamedTuple):
    """An entry to be made at a certain moment, unless something else happens first."""

    due: float
    make_entry: Callable[[], Entry]


def next_chore(
    state: TableState, wait: Wait, played_at: float, presence: Presence, bots: HouseBots
) -> Chore | None:
    """The first thing that an awake table has to do. `played_at` is its last move's time."""
    move, hosting = _play(state, wait, played_at, bots), _find_host(state, presence)
    return move if move and not (hosting and hosting.due < move.due) else hosting


def _play(state: TableState, wait: Wait, played_at: float, bots: HouseBots) -> Chore | None:
    if people := state.people_to_act:
        # Extra time is all that sets one person's limit apart from another's.
        late = [seat for seat in people if not state.setup.seats[seat].extra_time] or people
        if (limit := wait.limit(state, late[0])) == inf:
            return None
        return Chore(wait.since + limit, lambda: Entry("clock", moves=_for_late(state, late, bots)))
    if not state.to_act:
        return None
    due = max(
        wait.since + wait.pause + wait.thinking,
        played_at + wait.thinking * _SHARE_OF_THINKING_AFTER_PEOPLE,
    )
    return Chore(due, lambda: Entry("bot", moves=bots.moves(state, state.to_act)))


def _for_late(state: TableState, seats: list[int], bots: HouseBots) -> tuple[str, ...]:
    if state.awaits_answers:
        return tuple(str(Move(seat, ACCEPT)) for seat in seats)
    return bots.moves(state, seats)


def _find_host(state: TableState, presence: Presence) -> Chore | None:
    setup = state.setup
    if setup.host is None or setup.rematch or (left := presence.away_since(setup.host)) == inf:
        return None
    heirs = (seat.person for seat in setup.seats if presence.is_here(seat.person))
    if (heir := setup.person(next(heirs, None))) is None:
        return None
    entry = Entry("clock", replace(setup, host=heir.id), (Notice("new_host", heir.name),))
    return Chore(left + HOST_GRACE, lambda: entry)
