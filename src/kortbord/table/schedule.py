"""What a table does by itself, and when: bots' moves, deadlines, seating and finding a host."""

import random
from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from kortbord.core.actions import ACCEPT, Action, Move
from kortbord.core.events import Dealt
from kortbord.table import commands, departures, seat_requests
from kortbord.table.entries import Entry, Notice
from kortbord.table.presence import Presence
from kortbord.table.state import TableState
from kortbord.table.timing import HOST_GRACE, Wait

# Bots that have waited for the people have had their time to think.
_SHARE_OF_THINKING_AFTER_PEOPLE = 0.3

RunBots = Callable[[TableState, Sequence[int]], tuple[str, ...]]
"""The host's way to get the next moves, in notation, from the bots of some seats."""


class Due(NamedTuple):
    """An entry to be made at a certain moment, unless something else happens first."""

    at: float
    entry: Entry
    bot_seats: Sequence[int] = ()
    """The seats whose moves the entry still lacks."""
    latest: float = 0
    """Until when to wait for a bot that is still thinking."""

    def completed(self, state: TableState, run_bots: RunBots) -> Entry:
        """The entry, with the bots' moves."""
        if not self.bot_seats:
            return self.entry
        return replace(self.entry, moves=run_bots(state, self.bot_seats))


def bots_moves(seats: Sequence[int], choose: Callable[[int], Action]) -> tuple[str, ...]:
    """One seat's move, or several seats' answers to a claim up to the first call."""
    moves = []
    # In no fixed order, or one seat would make all the calls that several had in mind.
    for seat in random.sample(seats, len(seats)):
        action = choose(seat)
        moves.append(str(Move(seat, action)))
        if action != ACCEPT:
            break
    return tuple(moves)


def next_due(state: TableState, wait: Wait, presence: Presence) -> Due | None:
    """The first thing that a table has to do, or ``None`` if it only waits for people."""
    if admission := _admit_at_new_deal(state):
        return Due(wait.played_at, admission)
    move, hosting = _play(state, wait), _find_host(state, presence)
    return move if move and not (hosting and hosting.at < move.at) else hosting


def _admit_at_new_deal(state: TableState) -> Entry | None:
    if all(person.wants is None for person in state.setup.people):
        return None
    if not any(isinstance(event, Dealt) for event in state.last_public_events):
        return None
    setup, admitted = seat_requests.settle(state.setup, is_new_deal=True)
    notices = tuple(commands.consequences(state, setup, admitted))
    return Entry("clock", setup, notices) if admitted else None


def _play(state: TableState, wait: Wait) -> Due | None:
    if people := state.people_to_act:
        return _time_out(state, wait, people)
    if not state.to_act:
        return None
    soonest = _bots_moment(wait, wait.thinking * wait.thinking_share)
    return Due(soonest, Entry("bot"), state.to_act, latest=_bots_moment(wait, wait.thinking))


def _bots_moment(wait: Wait, thinking: float) -> float:
    return max(
        wait.since + wait.pause + thinking,
        wait.played_at + thinking * _SHARE_OF_THINKING_AFTER_PEOPLE,
    )


def _time_out(state: TableState, wait: Wait, people: list[int]) -> Due | None:
    seats = state.setup.seats
    if seats[people[0]].own_clock and state.setup.is_one_person:
        return None
    # Extra time is all that sets one person's limit apart from another's.
    late = [seat for seat in people if not seats[seat].extra_time] or people
    if (moment := wait.since + wait.limit(state, late[0])) == inf:
        return None
    if not state.awaits_answers:
        return Due(moment, Entry("clock"), late)
    return Due(moment, Entry("clock", moves=tuple(str(Move(seat, ACCEPT)) for seat in late)))


def _find_host(state: TableState, presence: Presence) -> Due | None:
    setup = state.setup
    if setup.host is None or setup.rematch or setup.pace == "daily":
        return None
    if (left := presence.away_since(setup.host)) == inf:
        return None
    heir = setup.person(departures.next_host(setup, presence))
    if heir is None or not presence.is_here(heir.id):
        return None
    entry = Entry("clock", replace(setup, host=heir.id), (Notice("new_host", heir.name),))
    return Due(left + HOST_GRACE, entry)
