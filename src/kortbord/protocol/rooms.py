"""The requests and replies of a room."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from kortbord.protocol.players import Date, Named, Word
from kortbord.protocol.replies import Status
from kortbord.protocol.requests import BaseCommand, HouseRules, MoveId, Number, Pace, TurnClock

Places = Annotated[
    dict[str, Annotated[int, Meta(ge=1, le=100)]],
    Meta(max_length=20, description="By member's id, the place from 1. Equal places are shared."),
]


class NewRoom(Struct, frozen=True):
    """Make a room, and be its first member and organiser."""

    name: str


class RoomMade(Struct, frozen=True):
    """The code is all that it takes to join, unless the room lets people in one by one."""

    code: str


class JoinRoom(Struct, frozen=True):
    """Join under a name or the player's, or as the member whom a `way_back` was made for."""

    name: str | None = None
    way_back: Word | None = None


class Joined(Struct, frozen=True):
    """Whether the sender is a member now."""

    status: Literal["member", "waiting"]


class NewSitting(Struct, frozen=True):
    """Draw some members, or all, to tables. The room's house rules are the default."""

    game: str
    preset: str | None = None
    rules: HouseRules | None = None
    pace: Pace = "normal"
    turn_clock: TurnClock | None = None
    members: list[str] | None = None
    same_deals: bool = False
    real_cards: bool = False
    table_size: Number | None = None
    """The most people at a table, if fewer than the game allows."""
    id: MoveId | None = None
    """The sender's own, so that a retry draws nothing more."""


class SittingMade(Struct, frozen=True):
    """The codes of the tables that have been dealt. A table with real cards has none."""

    tables: list[str]


class RenameRoom(BaseCommand, frozen=True):
    """Give the room another name."""

    name: str


class SetLettingIn(BaseCommand, frozen=True):
    """Have newcomers wait until an organiser lets them in, or stop doing so."""

    asks_first: bool


class ReplaceLink(BaseCommand, frozen=True):
    """Give the room a new code. Earlier ones go on working for members alone."""


class SetHouseRules(BaseCommand, frozen=True):
    """Choose the room's rules for one game."""

    game: str
    preset: str | None = None
    rules: HouseRules | None = None


class AddMembers(BaseCommand, frozen=True):
    """Add members without a device, one a line. A name that the room has is skipped."""

    names: str


class RenameMember(BaseCommand, frozen=True):
    """Change what a member is called in this room."""

    member: str
    name: str


class LetIn(BaseCommand, frozen=True):
    """Let in somebody who waits, or who has left or been removed."""

    member: str


class RemoveMember(BaseCommand, frozen=True):
    """Remove a member, or turn down somebody who waits. Any member may remove themselves."""

    member: str


class MergeMembers(BaseCommand, frozen=True):
    """Make two members one, with the name of `into` and the results of both."""

    member: str
    into: str


class SetOrganiser(BaseCommand, frozen=True):
    """Appoint an organiser, or end that."""

    member: str
    is_organiser: bool


class NewSeason(BaseCommand, frozen=True):
    """Begin the standings anew. Ratings go on."""

    name: str


MembershipCommand = AddMembers | RenameMember | LetIn | RemoveMember | MergeMembers | SetOrganiser
SettingsCommand = RenameRoom | SetLettingIn | ReplaceLink | SetHouseRules | NewSeason


class SeatLate(BaseCommand, frozen=True):
    """Draw late arrivals to more tables in the latest sitting, with deals of their own."""

    members: list[str]


class CloseTable(BaseCommand, frozen=True):
    """End a table that has been abandoned. It gives a result only if it `counts`."""

    table: Word
    counts: bool = False


class UseRealCards(BaseCommand, frozen=True):
    """Let a table of the latest sitting play with real cards, in place of its dealt game."""

    table: Word


class OpenPad(BaseCommand, frozen=True):
    """An organiser, or somebody at a table with real cards: give it a score pad."""

    table: Word


class EnterResult(BaseCommand, frozen=True):
    """An organiser, or somebody at a table with real cards: give its finishing order."""

    table: Word
    places: Places


class CorrectResult(BaseCommand, frozen=True):
    """Change some places of a result, strike it out, or put it back."""

    result: Word
    places: Places = field(default_factory=dict)
    is_struck: bool = False


TableOfRoomCommand = SeatLate | CloseTable | UseRealCards | OpenPad | EnterResult
RoomCommand = MembershipCommand | SettingsCommand | TableOfRoomCommand | CorrectResult


class OfferWayBack(Struct, frozen=True):
    """Ask for a link by which whoever opens it becomes this member."""

    member: str


class MemberInfo(Struct, frozen=True, omit_defaults=True):
    """One of a room's members."""

    id: str
    name: str
    is_organiser: bool = False
    has_no_device: bool = False
    is_here: bool = False
    """Whether they have had the room or one of its tables open lately."""


class RoomTable(Struct, frozen=True, omit_defaults=True):
    """A table that has been dealt on the server, or waits to be."""

    code: str
    game: str
    status: Status
    names: tuple[str, ...]
    """At each seat, empty where it is free."""
    members: tuple[str, ...]
    pace: Pace
    is_drawn: bool = False
    is_closed: bool = False
    """Whether it has ended with no result."""
    free_seats: int = 0
    has_room: bool = False
    """Whether one more can join, in a free seat or a new one."""
    awaited: tuple[str, ...] = ()
    """At a move a day, the members whose turn it is."""
    round: int | None = None
    """The round in play, in a game that has `rounds`."""
    rounds: int | None = None
    scores: tuple[int, ...] = ()
    """In a game of rounds, unless other tables have yet to play the same deals."""
    cards_left: tuple[int, ...] = ()
    """In a game without rounds."""
    winners: tuple[int, ...] = ()


class DrawnTableInfo(Struct, frozen=True):
    """A table of a sitting. Without a `code`, it plays with real cards."""

    id: str
    number: int
    members: tuple[str, ...]
    code: str | None
    pad: str | None
    is_done: bool
    places: dict[str, int]
    """Empty until it has a result that may be shown."""
    lenders: dict[str, str]
    """For each member without a device, the member on whose they play."""


class SittingInfo(Struct, frozen=True):
    """One draw."""

    number: int
    at: Date
    game: str
    same_deals: bool
    has_pads: bool
    """Whether a table with real cards can have a score pad."""
    tables: list[DrawnTableInfo]
    resting: tuple[str, ...]
    """Members for whom the real cards left no seat."""


class RoomRules(Struct, frozen=True):
    """A room's house rules for one game."""

    preset: str | None = None
    rules: dict[str, Any] = {}


class RoomInfo(Struct, frozen=True):
    """A room as a member sees it. Only organisers are told who waits and who has gone."""

    code: str
    name: str
    you: str
    members: list[MemberInfo]
    waiting: list[Named]
    former: list[Named]
    asks_first: bool
    house_rules: dict[str, RoomRules]
    tables: list[RoomTable]
    sitting: SittingInfo | None
    your_table: str | None
    """The unfinished table that the latest sitting has drawn the sender to."""
    standings_version: str
    """Changes whenever the standings or the history may have."""


class StandingsRow(Struct, frozen=True):
    """One member's season. `rating` is for the standings' `rated_game`."""

    id: str
    name: str
    place: int
    games: int
    wins: int
    points: float
    rating: int
    ratings: dict[str, int]


class Standings(Struct, frozen=True):
    """A season's table, the best first. Seasons are counted from 1."""

    rows: list[StandingsRow]
    season: int
    seasons: list[str]
    rated_game: str


class PlacingInfo(Struct, frozen=True):
    """One seat of a result. A bot's or a guest's has no `member`."""

    member: str | None
    name: str | None
    place: int
    points: float
    score: int | None


class ResultInfo(Struct, frozen=True):
    """One finished game."""

    id: str
    number: int
    at: Date
    game: str
    code: str | None
    sitting: int | None
    is_struck: bool
    is_corrected: bool
    has_comparison: bool
    """Whether its sitting had the same deals, and is still kept."""
    placings: list[PlacingInfo]


class History(Struct, frozen=True):
    """Some results, the latest first. Ask again with the last one's number for earlier ones."""

    results: list[ResultInfo]
    has_more: bool


class HeadToHead(Struct, frozen=True):
    """How often a member has finished ahead of another, level and behind."""

    id: str
    name: str
    ahead: int
    level: int
    behind: int


class Career(Struct, frozen=True):
    """One member over all seasons."""

    id: str
    name: str
    ratings: dict[str, list[int]]
    """By game, the rating at first and then after each game that changed it."""
    head_to_head: list[HeadToHead]


class DealAtTable(Struct, frozen=True):
    """What one table made of a deal."""

    number: int
    code: str
    names: tuple[str, ...]
    text: str
    scores: tuple[int, ...]
    redeals: int
    """How often all passed first. Tables with the same count played the same cards."""


class ComparedDeal(Struct, frozen=True):
    """A round that every table of one size has played."""

    round: int
    players: int
    tables: list[DealAtTable]


class Comparison(Struct, frozen=True):
    """The same deals of one sitting."""

    sitting: int
    deals: list[ComparedDeal]
    is_complete: bool
