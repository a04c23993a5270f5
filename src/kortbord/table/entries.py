"""What is saved of a table: a log of entries, as JSON.

Saved logs must open in every later release, so fields are only ever added, with a default.
"""

from __future__ import annotations

from functools import cached_property
from typing import Literal

import msgspec
from msgspec import Struct

from kortbord.core.options import Value
from kortbord.protocol.requests import Pace


class Seat(Struct, frozen=True, omit_defaults=True):
    """A seat is free, a person's or a bot's. With both, the bot stands in for the person."""

    person: int | None = None
    bot: str | None = None
    bot_name: str | None = None
    """Also that of a bot that made way, and of a person who left after the game."""
    extra_time: bool = False
    wins: int = 0
    """Games won before this one."""
    hints: bool = False
    """Whether the host allows hints here although other people play."""
    is_resting: bool = False
    """Whether the person asked for the stand-in, which then stays when they reconnect."""
    replaced_bot: str | None = None
    """The level of the bot that made way for the person, and returns if they leave."""
    own_clock: bool = False
    """Whether the person's client times claims itself while they are alone with bots."""
    character: str | None = None
    """What plays in place of the plain level: a character, or the daily deal's frozen bot."""

    @property
    def is_free(self) -> bool:
        """Whether nobody sits here."""
        return self.person is None and self.bot is None

    @property
    def is_bots_own(self) -> bool:
        """Whether a bot plays here, and not as somebody's stand-in."""
        return self.person is None and self.bot is not None


class Person(Struct, frozen=True, omit_defaults=True):
    """Somebody with a token."""

    id: int
    name: str
    key: str
    """The token's fingerprint."""
    device: int
    """The same for people who pass one device round."""
    wants: int | None = None
    """The bot's seat that they have asked for."""
    transfer_key: str | None = None
    transfer_until: int = 0
    agreed: tuple[int, ...] = ()
    """The ids of those who would give them the seat now."""
    deferred: tuple[int, ...] = ()
    """The ids of those who would give them the seat at the next deal."""
    member: str | None = None
    """Who they are in the table's room."""


RevocationCause = Literal["removed", "moved", "declined", "seat_gone", "device_removed"]


class Revocation(Struct, frozen=True, omit_defaults=True):
    """A token that no longer works: why not, and what it takes to undo a removal."""

    person: Person
    cause: RevocationCause
    number: int | None = None
    """Where they sat."""
    seat: Seat = Seat()


class SameDeals(Struct, frozen=True):
    """Tables that are dealt the same cards."""

    seed: str
    """Secret, since every shuffle follows from it."""
    tables: tuple[str, ...]
    """The codes of them all."""


class Setup(Struct, frozen=True, omit_defaults=True, dict=True):
    """Everything about a table except its cards. An entry that changes a setup holds it whole."""

    game: str
    rules: dict[str, Value]
    seats: tuple[Seat, ...]
    people: tuple[Person, ...]
    host: int | None
    next_id: int
    pace: Pace
    turn_clock: int | None
    bot_seed: str
    """Secret, and independent of the shuffles."""
    dealt: bool = False
    ended_early: bool = False
    rematch: str | None = None
    follows: tuple[str, ...] = ()
    """The codes of the tables that this is a rematch of, the latest first."""
    revoked: tuple[Revocation, ...] = ()
    """The latest few."""
    is_practice: bool = False
    """Whether the cards were chosen, and not just shuffled."""
    is_retry: bool = False
    """Whether play began at a position of an earlier game."""
    room: str | None = None
    """The room's id, which unlike its code never changes and lets nobody in."""
    sitting: int | None = None
    """The number of the room's sitting that drew this table."""
    table_number: int | None = None
    """Its number in that sitting."""
    same_deals: SameDeals | None = None
    closed: Literal["counted", "void"] | None = None
    """Set if it was an organiser who ended the game early, with a result or without."""
    day: str | None = None
    """The date whose daily deal this is. A try that does not count `is_retry`."""

    def person(self, person_id: int | None) -> Person | None:
        """The person with this id."""
        return next((person for person in self.people if person.id == person_id), None)

    def bearer(self, key: str | None) -> Person | None:
        """The person whose token has this fingerprint."""
        for person in self.people:
            if person.key == key:
                return person
        return None

    def seat_of(self, person: Person | None) -> int | None:
        """Where somebody sits."""
        for number, seat in enumerate(self.seats):
            if person and seat.person == person.id:
                return number
        return None

    @property
    def seated(self) -> list[int]:
        """The ids of the people who have seats, in the seats' order."""
        return [seat.person for seat in self.seats if seat.person is not None]

    @cached_property
    def is_one_person(self) -> bool:
        """Whether one person is alone with bots."""
        return len(self.seated) == 1

    @cached_property
    def is_self_paced(self) -> bool:
        """Whether one person plays alone with bots, at a client that times the claims."""
        return self.is_one_person and any(seat.own_clock and not seat.bot for seat in self.seats)

    def may_have_hints(self, number: int | None) -> bool:
        """Whether a seat is alone with bots or has the host's permission, and no try counts."""
        if number is None or (self.day and not self.is_retry):
            return False
        return self.is_one_person or self.seats[number].hints

    def seed_at(self, number: int) -> str:
        """The seed of any bot that plays a seat."""
        return f"{self.bot_seed}/{number}"

    def name_at(self, number: int) -> str | None:
        """The name of the person in a seat, or else of the bot."""
        person = self.person(self.seats[number].person)
        return person.name if person else self.seats[number].bot_name

    @cached_property
    def seats_by_key(self) -> dict[str | None, int | None]:
        """Where the bearer of each token sits."""
        return {person.key: self.seat_of(person) for person in self.people}

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The name at each seat, empty where it is free."""
        return tuple(self.name_at(number) or "" for number in range(len(self.seats)))


NoticeKind = Literal[
    "joined",
    "left",
    "asked_for_seat",
    "took_over",
    "stood_in",
    "took_back",
    "changed_device",
    "new_host",
    "rules_changed",
    "ended_early",
    "rematch",
    "hints_changed",
    "pace_changed",
    "brought_back",
    "took_the_rest",
    "closed",
]


class Notice(Struct, frozen=True):
    """Something that everybody is told, about the person with this name."""

    type: NoticeKind
    name: str


class Entry(Struct, frozen=True, omit_defaults=True):
    """One version of a table."""

    author: Literal["person", "bot", "clock"]
    setup: Setup | None = None
    notices: tuple[Notice, ...] = ()
    moves: tuple[str, ...] = ()
    decks: tuple[str, ...] = ()
    """The shuffles that the deal or the moves used."""
    move_id: str | None = None

    def to_json(self) -> str:
        """The entry as it is saved."""
        return msgspec.json.encode(self).decode()

    @staticmethod
    def from_json(body: str) -> Entry:
        """Read a saved entry."""
        return _DECODER.decode(body)


_DECODER = msgspec.json.Decoder(Entry)
