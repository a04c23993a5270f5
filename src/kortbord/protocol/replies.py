"""What the server sends. Clients ignore the fields and the types that they do not know."""

from typing import Any, Literal

from msgspec import Struct

from kortbord.core.events import snake_case
from kortbord.protocol.requests import Pace, Reaction

Status = Literal["waiting", "playing", "over"]


class Seated(Struct, frozen=True):
    """A place at a table. The token is its only key, and is not given out again."""

    code: str
    seat: int | None
    token: str


class Done(Struct, frozen=True):
    """The request is saved, and the table has reached this version."""

    version: int


class Transfer(Struct, frozen=True):
    """A code that moves a seat to another device, once."""

    transfer_code: str
    expires_in: int


class Rematch(Struct, frozen=True):
    """The next table, at which the same tokens work."""

    code: str


class Whereabouts(Struct, frozen=True):
    """What a table is to the sender, and where its link leads by now."""

    persons: tuple[int, ...]
    """The people here whom the sender's cookie stands for."""
    room: str | None
    """The code of the table's room, for a member."""
    present: str | None
    """Another table that the sender should be at: the latest rematch, or a later draw's."""
    awaited_in_room: int | None = None
    """The number of a later sitting in which the member plays with real cards, or rests."""


class Invitation(Struct, frozen=True):
    """The link for guests, or ``null`` where no other device could reach the server."""

    url: str | None
    qr: tuple[str, ...] = ()
    """The link's QR code: rows of 0 for light and 1 for dark, without a border."""


class Error(Struct, frozen=True):
    """Why a request was refused."""

    code: str
    message: str
    params: dict[str, Any] = {}


class SeatInfo(Struct, frozen=True, omit_defaults=True):
    """Who sits in a seat. With both a person and a bot, the bot is standing in."""

    name: str | None
    person: int | None = None
    bot: str | None = None
    extra_time: bool = False
    wins: int = 0
    """Games won at this table and at those that it is a rematch of."""
    hints: bool = False
    """Whether the host allows hints for this seat."""
    own_clock: bool = False
    character: str | None = None
    """The id of the character that the bot is."""


class Standing(Struct, frozen=True, omit_defaults=True):
    """A person without a seat: a host who does not play, or someone who asks for one."""

    person: int
    name: str
    wants: int | None = None
    agreed: tuple[int, ...] = ()
    """The people who would give them the seat now."""
    deferred: tuple[int, ...] = ()
    """The people who would give them the seat at the next deal."""


class Removed(Struct, frozen=True):
    """A person whom the host has removed, and can bring back."""

    person: int
    name: str


class TableInfo(Struct, frozen=True):
    """The state of a table. Once it is dealt, every field of the seat's view is here too."""

    code: str
    status: Status
    game: str
    players: int
    rules: dict[str, Any]
    pace: Pace
    turn_clock: int | None
    seats: tuple[SeatInfo, ...]
    standing: tuple[Standing, ...]
    host: int | None
    person: int | None
    """Who the bearer of the token is."""
    seat: int | None
    ended_early: bool
    rematch: str | None
    may_react: bool
    may_have_hints: bool
    version: int
    removed: tuple[Removed, ...] = ()
    follows: tuple[str, ...] = ()
    """The tables that this is a rematch of, whose tokens work here, the latest first."""
    to_act: tuple[int, ...] = ()
    hand: tuple[str, ...] = ()
    legal_actions: tuple[Any, ...] = ()
    forced_action: str | None = None
    may_take_the_rest: bool = False
    practice: bool = False
    in_room: bool = False
    drawn: bool = False
    """Whether the table is part of a room's sitting."""
    table_number: int | None = None
    same_deals: bool = False
    """Whether other tables play the same deals, so that reviews wait for them."""
    day: str | None = None
    """The date whose daily deal this is."""


class Timer(Struct, frozen=True, omit_defaults=True):
    """The current wait, in seconds from its start."""

    grace: float
    """When the others may let a bot stand in."""
    elapsed: float = 0
    limit: float | None = None
    """When the clock accepts or moves for this seat, if it ever does."""


class Message(Struct, frozen=True, tag=snake_case, omit_defaults=True):
    """The base of what a socket carries."""


class Reacted(Message, frozen=True):
    """Somebody reacted. `id` tells a polling client whether it has seen this one."""

    id: str
    seat: int
    reaction: Reaction


class Snapshot(Message, frozen=True):
    """The whole state, and the events that the client has missed, each with its version."""

    version: int
    state: dict[str, Any]
    events: list[dict[str, Any]]
    away: tuple[int, ...]
    timer: Timer | None
    reactions: tuple[Reacted, ...] = ()


class Update(Message, frozen=True):
    """The next version: the fields of the state that changed, and what happened."""

    version: int
    changes: dict[str, Any]
    events: list[dict[str, Any]]
    timer: Timer | None = None
    """Given when a new wait has begun."""


class Presence(Message, frozen=True):
    """The people who are not there now. This is not part of the log."""

    away: tuple[int, ...]
    timer: Timer | None


class Ack(Message, frozen=True):
    """A move sent on this socket is saved."""

    id: str
    version: int


class Refused(Message, frozen=True, tag="error"):
    """A message was refused; `status` is what HTTP would have answered."""

    status: int
    code: str
    message: str
    params: dict[str, Any] = {}
    id: str | None = None


class Pong(Message, frozen=True):
    """The answer to ``{"type": "ping"}``."""
