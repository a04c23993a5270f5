"""What clients send. Fields that are not listed are ignored."""

from collections.abc import Hashable
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, cast

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from kortbord.core.events import snake_case
from kortbord.core.words import printable
from kortbord.protocol.errors import BadRequest

T = TypeVar("T")

Pace = Literal["brisk", "normal", "relaxed", "untimed", "daily"]
Reaction = Literal["hello", "well_played", "oops", "laugh", "thinking", "thanks"]
Version = Annotated[int, Meta(ge=0, le=2**31)]
Number = Annotated[int, Meta(ge=0, le=2**31)]
MoveId = Annotated[str, Meta(min_length=1, max_length=64)]
OwnToken = Annotated[
    str,
    Meta(
        pattern="^[A-Za-z0-9_-]{32,64}$",
        description="A random token of the sender's making, so that a retry takes no second place.",
    ),
]
TurnClock = Annotated[int, Meta(ge=5, le=600, description="Seconds for each turn.")]
HouseRules = Annotated[
    dict[str, Any], Meta(extra_json_schema={"$ref": "#/components/schemas/HouseRules"})
]


class NewTable(Struct, frozen=True):
    """Make a table, and host it."""

    game: str
    seats: Annotated[list[str], Meta(description='For each seat, "human" or a bot\'s level.')]
    name: str
    preset: str | None = None
    rules: HouseRules | None = None
    pace: Pace = "normal"
    turn_clock: TurnClock | None = None
    seat: Number | UnsetType | None = UNSET
    """The host's seat: the first human one unless given, and none for ``null``."""
    practice: bool = False
    """Deal at once, with cards chosen so that the one person has something to play for."""
    room: str | None = None
    """The code of a room that the sender is a member of. Its house rules are then the default."""


class Join(Struct, frozen=True):
    """Sit down in the lowest free seat."""

    name: str
    token: OwnToken | None = None
    member: str | None = None
    """At a room's table, who is added to this device: a member with none, or one of its players."""


class AskForSeat(Struct, frozen=True):
    """Ask for a bot's seat."""

    name: str
    seat: Number
    token: OwnToken | None = None


class Redeem(Struct, frozen=True):
    """Take a seat over from another device."""

    transfer_code: str
    token: OwnToken | None = None


class AskForRematch(Struct, frozen=True):
    """Play again with the same company: the same game, or else another under some rules."""

    game: str | None = None
    preset: str | None = None
    rules: HouseRules | None = None


class MakeMove(Struct, frozen=True):
    """An action, the version that its sender saw, and an id that makes a retry harmless."""

    action: Annotated[str, Meta(max_length=200)]
    version: Version
    id: MoveId


class Hello(Struct, frozen=True):
    """The first message on a socket."""

    token: str | None = None
    after: Version | None = None
    """The last version that the client has seen."""
    lang: str | None = None
    """Asks for events in words as well, and for refusals in this language."""
    history: Number | None = None
    """The most past events wanted."""
    spectate: bool = False
    """Asks for a spectator's view. The token is then only what the socket is counted against."""
    seat: Number | None = None
    """Which of a player's seats the cookie stands for."""
    person: Number | None = None
    """The same, by the person's id, which stays when seats are shuffled."""


class BaseCommand(Struct, frozen=True, tag_field="do", tag=snake_case):
    """Something done to the table and not in the game."""


class SetRules(BaseCommand, frozen=True):
    """Host, before the deal: replace the house rules, and add or remove the last seats."""

    players: Number | None = None
    preset: str | None = None
    rules: HouseRules | None = None


class SetSeat(BaseCommand, frozen=True):
    """Host, before the deal: give an empty seat to a bot, or free it with ``"human"``."""

    seat: Number
    player: str


class MovePerson(BaseCommand, frozen=True):
    """Host, before the deal: move a person to a seat. The host alone may also stand up."""

    person: Number
    seat: Number | None


class ShuffleSeats(BaseCommand, frozen=True):
    """Host, before the deal: draw the seats by lot."""


class SetPace(BaseCommand, frozen=True):
    """Host: change the pace and the turn clock."""

    pace: Pace
    turn_clock: TurnClock | None = None


class SetExtraTime(BaseCommand, frozen=True):
    """Host: give a seat extra time, or stop doing so."""

    seat: Number
    extra_time: bool


class SetHints(BaseCommand, frozen=True):
    """Host: allow or forbid hints and the memory aid, for one seat or with ``null`` for all."""

    hints: bool
    seat: Number | None = None


class Admit(BaseCommand, frozen=True):
    """Agree to give a person the bot's seat that they asked for, now or at the next deal."""

    person: Number
    next_deal: bool = False


class Decline(BaseCommand, frozen=True):
    """Turn down a person's request for a seat."""

    person: Number


class SetHost(BaseCommand, frozen=True):
    """Host: hand the hosting over to a seated person."""

    person: Number


class BringBack(BaseCommand, frozen=True):
    """Host: undo a person's removal."""

    person: Number


class Remove(BaseCommand, frozen=True):
    """Host: send a person away. During a game, a bot takes their seat."""

    person: Number


class EndGame(BaseCommand, frozen=True):
    """Host: end the game with the standings as they are."""


class Leave(BaseCommand, frozen=True):
    """Leave the table for good."""


class StandIn(BaseCommand, frozen=True):
    """Let a bot play for somebody who is holding up the table."""

    seat: Number


class TakeBack(BaseCommand, frozen=True):
    """Take one's seat back from the bot that stands in."""


class SetOwnClock(BaseCommand, frozen=True):
    """Set the pace oneself while alone with bots: the client times claims, and bots keep up."""

    own_clock: bool


class TakeTheRest(BaseCommand, frozen=True):
    """Alone with bots: end a round whose remaining tricks were all one's own at this version."""

    version: Version


class React(BaseCommand, frozen=True):
    """Show everybody a reaction."""

    reaction: Reaction


HostCommand = (
    SetRules
    | SetSeat
    | MovePerson
    | ShuffleSeats
    | SetPace
    | SetExtraTime
    | SetHints
    | SetHost
    | Remove
    | BringBack
    | EndGame
)
TableCommand = (
    HostCommand | Admit | Decline | Leave | StandIn | TakeBack | SetOwnClock | TakeTheRest
)
"""Those that are saved in the table's log."""
Command = TableCommand | React


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def read(content: bytes | str, kind: type[T] | Any) -> T:
    """A request of the given kind. Raises `BadRequest`, naming the field at fault."""
    try:
        request: T = _decoder(cast(Hashable, kind)).decode(content)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        cause = printable(str(error)[:200])
        raise BadRequest(
            "bad_request", "The request cannot be read: {cause}.", cause=cause
        ) from None
    return request
