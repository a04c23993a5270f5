"""What a table does by itself, and when: bots' moves, deadlines, and finding a new host."""

from collections.abc import Callable, Iterator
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
    chores = [*_play(state, wait, played_at, bots), *_find_host(state, presence)]
    first = min(chores, key=lambda chore: chore.due, default=None)
    return first if first and first.due < inf else None


def _play(state: TableState, wait: Wait, played_at: float, bots: HouseBots) -> Iterator[Chore]:
    people = [seat for seat in state.to_act if state.setup.seats[seat].bot is None]
    if people:
        limits = [wait.limit(state, seat) for seat in people]
        limit = min(limits)
        late = [seat for seat, its in zip(people, limits, strict=True) if its == limit]
        yield Chore(wait.since + limit, lambda: Entry("clock", moves=_for_late(state, late, bots)))
    elif state.to_act:
        due = max(
            wait.since + wait.pause + wait.thinking,
            played_at + wait.thinking * _SHARE_OF_THINKING_AFTER_PEOPLE,
        )
        yield Chore(due, lambda: Entry("bot", moves=bots.moves(state, state.to_act)))


def _for_late(state: TableState, seats: list[int], bots: HouseBots) -> tuple[str, ...]:
    if state.awaits_answers:
        return tuple(str(Move(seat, ACCEPT)) for seat in seats)
    return bots.moves(state, seats)


def _find_host(state: TableState, presence: Presence) -> Iterator[Chore]:
    setup = state.setup
    if setup.host is None or setup.rematch or presence.is_here(setup.host):
        return
    heirs = (seat.person for seat in setup.seats if presence.is_here(seat.person))
    if heir := setup.person(next(heirs, None)):
        entry = Entry("clock", replace(setup, host=heir.id), (Notice("new_host", heir.name),))
        yield Chore(presence.away_since(setup.host) + HOST_GRACE, lambda: entry)
