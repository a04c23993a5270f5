"""How long a table waits, for people and for bots. All times are in seconds."""

from __future__ import annotations

import random
from collections.abc import Mapping
from dataclasses import dataclass
from math import inf
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from kortbord.core.events import Dealt, Passed
from kortbord.games.claims import Accepted, Claim
from kortbord.protocol.replies import Timer
from kortbord.protocol.requests import Pace
from kortbord.table.state import TableState

GRACE = 30
"""How long somebody may hold up the table before the others can let a bot stand in."""
HOST_GRACE = 120
"""How long a host may be away. Sending the link from another app must fit into it."""
EXTRA_TIME_FACTOR = 3
_MOST_BEATS = 5
"""A game that is resumed from a record comes with many events at once."""
_READING = 2
"""A turn clock allows this many more pauses, so that a round's result can be read first."""
MOST_BEATS_ALONE = 1
"""Shown cards and a round's result stay up afterwards, and one person needs no time to talk."""
_SHARE_ONCE_SEEN = 0.05
_SHARE_FOR_A_GLANCE = 0.5


@dataclass(frozen=True)
class Tempo:
    """The waits at one pace."""

    claim: float
    """How long people have to call, before silence accepts."""
    last_claim: float
    passing_claim: float
    """How long a claim stays for somebody alone with bots, unless they hold it with a touch."""
    thinking: float
    """How long a bot seems to think, on average."""
    beat: float
    """The pause for each beat of an event that takes a while to take in."""


TEMPOS: Mapping[Pace, Tempo] = {
    "brisk": Tempo(claim=2.5, last_claim=5, passing_claim=1.3, thinking=0.4, beat=0.6),
    "normal": Tempo(claim=4, last_claim=8, passing_claim=1.8, thinking=0.9, beat=0.9),
    "relaxed": Tempo(claim=7, last_claim=14, passing_claim=4, thinking=1.8, beat=1.3),
    "untimed": Tempo(claim=inf, last_claim=inf, passing_claim=inf, thinking=0.7, beat=0.9),
    "daily": Tempo(claim=inf, last_claim=inf, passing_claim=inf, thinking=0.7, beat=0.9),
}

_luck = random.Random()


class Wait(Struct, frozen=True):
    """One wait: for the answers to a claim, or for somebody's turn."""

    since: float
    pause: float
    """Time to take in what has just happened, before any clock runs or any bot moves."""
    thinking: float
    """Drawn before any bot has looked at its cards, so that its timing tells nothing."""
    played_at: float
    """When the last move was made, which is later than `since` if somebody has accepted."""
    thinking_share: float = 1
    """How much of `thinking` a bot takes. An expert that is not ready by then takes it all, which
    tells only that its worker was busy or its search long."""
    is_stopped: bool = False
    """Whether no clock moves for a person, who is reading a hint."""

    @staticmethod
    def begin(state: TableState, now: float) -> Wait:
        """The wait that starts with a state's last entry."""
        tempo = TEMPOS[state.setup.pace]
        beats = deals = 0
        for event in state.last_public_events:
            beats += event.beats
            deals |= isinstance(event, Dealt)
        most_beats = MOST_BEATS_ALONE if state.setup.is_self_paced else _MOST_BEATS
        pause = min(beats + deals, most_beats) * tempo.beat
        thinking = tempo.thinking * _luck.uniform(0.7, 1.3)
        return Wait(now, pause, thinking, now, _share_of_thinking(state))

    def after(self, before: TableState, state: TableState, now: float) -> Wait:
        """The wait once an entry has led from one state to the next."""
        if restarts_wait(before, state):
            return Wait.begin(state, now)
        return self if state.game is before.game else replace(self, played_at=now)

    def limit(self, state: TableState, seat: int) -> float:
        """How long after its start the clock moves for the person in a seat that owes a move."""
        setup = state.setup
        if self.is_stopped or setup.pace == "daily":
            return inf
        if state.claim and state.awaits_answers:
            allowed = _time_to_call(state, state.claim, seat)
        elif setup.turn_clock and sum(seat.bot is None for seat in setup.seats) > 1:
            allowed = setup.turn_clock + _READING * self.pause
        else:
            return inf
        return self.pause + allowed * _factor(state, seat)

    def grace(self, state: TableState, seat: int) -> float:
        """How long after its start the others may let a bot stand in for a seat."""
        return self.pause + GRACE * _factor(state, seat)

    def timer(self, state: TableState, seat: int | None, now: float) -> Timer | None:
        """The wait as told to a seat: with its own limit, or else with the table's longest."""
        if not state.to_act or state.setup.pace == "daily":
            return None
        people = state.people_to_act
        elapsed = round(now - self.since, 1) or 0
        if not people:
            return Timer(GRACE, elapsed)
        slowest = next(
            (other for other in people if state.setup.seats[other].extra_time), people[0]
        )
        limit = self.limit(state, seat if seat is not None and seat in people else slowest)
        return Timer(
            round(self.grace(state, slowest), 1), elapsed, None if limit == inf else round(limit, 1)
        )


def restarts_wait(before: TableState, after: TableState) -> bool:
    """Whether an entry begins a new wait. An accept, or somebody's new name, does not."""
    if after.move_version != before.move_version or after.awaits_answers != before.awaits_answers:
        return True
    old, new = before.setup, after.setup
    return new is not old and (
        (old.seats, old.pace, old.turn_clock) != (new.seats, new.pace, new.turn_clock)
    )


def _time_to_call(state: TableState, claim: Claim[Any], seat: int) -> float:
    tempo = TEMPOS[state.setup.pace]
    if not state.setup.is_self_paced:
        return tempo.last_claim if claim.is_last else tempo.claim
    is_next = seat == (claim.seat + 1) % len(state.setup.seats)
    return inf if claim.is_last or is_next else tempo.passing_claim


def _share_of_thinking(state: TableState) -> float:
    """A bot's thinking lets people take in the last move. Alone, they may have done so already."""
    setup, events = state.setup, state.last_public_events
    if not setup.is_self_paced:
        return 1
    if state.claim and state.awaits_answers:
        if state.people_to_act:
            return _SHARE_ONCE_SEEN
        return 1 if setup.seats[state.claim.seat].bot else _SHARE_FOR_A_GLANCE
    match events:
        case [*_, Accepted()]:
            return _SHARE_ONCE_SEEN
        case [Passed()]:
            return _SHARE_FOR_A_GLANCE
    return 1


def _factor(state: TableState, seat: int) -> int:
    return EXTRA_TIME_FACTOR if state.setup.seats[seat].extra_time else 1
