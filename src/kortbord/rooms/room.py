"""What is saved of a room, as JSON. Fields are only ever added, with a default."""

from __future__ import annotations

from functools import cached_property
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from kortbord.protocol.errors import NotAllowed, NotFound
from kortbord.protocol.rooms import NewSitting, RoomRules
from kortbord.table import keys
from kortbord.table.names import clean_name

MOST_NAME_LETTERS = 60
"""For a room or a season."""


class Member(Struct, frozen=True, omit_defaults=True):
    """Somebody who belongs to a room, waits to, or once did. Results name them by `id`."""

    id: str
    name: str
    player: str | None = None
    """None for a member without a device."""
    status: Literal["member", "waiting", "left", "removed"] = "member"
    is_organiser: bool = False
    way_back_key: str | None = None
    """The fingerprint of the secret by which a player can become this member."""
    way_back_until: int = 0
    way_back_from: str = ""
    """The organiser who has made it. It works only while they are one."""


class DrawnTable(Struct, frozen=True, omit_defaults=True):
    """One table of a sitting. Its `id` is also its result's."""

    id: str
    members: tuple[str, ...]
    """Clockwise."""
    code: str | None = None
    """None at a table with real cards."""
    pad: str | None = None
    lenders: dict[str, str] = {}
    """For each member without a device, the member on whose they play."""


class Sitting(Struct, frozen=True, omit_defaults=True):
    """One draw, with the rules that were in force."""

    number: int
    at: int
    wish: NewSitting
    tables: tuple[DrawnTable, ...] = ()
    resting: tuple[str, ...] = ()


class Season(Struct, frozen=True):
    """A season begins with the result that has the number `first`. The first has no name."""

    name: str
    first: int


class Room(Struct, frozen=True, omit_defaults=True, dict=True):
    """Everything about a room except its results and its tables' logs."""

    id: str
    code: str
    name: str
    members: tuple[Member, ...]
    asks_first: bool = False
    earlier_codes: tuple[str, ...] = ()
    house_rules: dict[str, RoomRules] = {}
    sittings: tuple[Sitting, ...] = ()
    """The latest few, in order."""
    seasons: tuple[Season, ...] = (Season("", 1),)
    merged: dict[str, str] = {}
    """For the id of each member who has been merged away, whose results they are now."""

    @staticmethod
    def new(name: str, player: str, player_name: str) -> Room:
        """A room with its maker. Raises `BadRequest`."""
        maker = Member(player, player_name, player, is_organiser=True)
        return Room(keys.new_id(), keys.new_id(), clean_name(name, MOST_NAME_LETTERS), (maker,))

    @cached_property
    def by_id(self) -> dict[str, Member]:
        """Everybody that the room knows of, whatever their status."""
        return {member.id: member for member in self.members}

    @cached_property
    def current(self) -> list[Member]:
        """Those who are members now."""
        return [member for member in self.members if member.status == "member"]

    @property
    def latest_sitting(self) -> Sitting | None:
        """The sitting that is being played, or else was played last."""
        return self.sittings[-1] if self.sittings else None

    def resolve(self, member_id: str) -> str:
        """The id that a member has now, after any merge."""
        return self.merged.get(member_id, member_id)

    def ids_of(self, member: Member) -> list[str]:
        """Every id that a member's results may stand under."""
        return [member.id, *(old for old, new in self.merged.items() if new == member.id)]

    def of_player(self, player: str | None) -> Member | None:
        """Who a player is here, whatever their status."""
        return next((member for member in self.members if player and member.player == player), None)

    def admit(self, player: str | None) -> Member:
        """The member that a player is. Raises `NotAllowed`."""
        member = self.of_player(player)
        if member and member.status == "member":
            return member
        if member and member.status == "waiting":
            raise NotAllowed("waiting", "An organiser has yet to let you in.")
        raise not_a_member()

    def known(self, member_id: str) -> Member:
        """The one that a request names, whatever their status. Raises `NotFound`."""
        if member := self.by_id.get(self.resolve(member_id)):
            return member
        raise _no_such_member()

    def member(self, member_id: str) -> Member:
        """The same, who must be a member now. Raises `NotFound`."""
        if (member := self.known(member_id)).status != "member":
            raise _no_such_member()
        return member

    def with_member(self, member: Member, **changes: Any) -> Room:
        """Change some fields of one member."""
        members = (
            replace(other, **changes) if other.id == member.id else other for other in self.members
        )
        return replace(self, members=tuple(members))

    def without(self, member: Member) -> Room:
        """Keep nothing of a member but their id in results."""
        return replace(self, members=tuple(it for it in self.members if it.id != member.id))


def require_organiser(member: Member) -> None:
    """Raises `NotAllowed` for any other member."""
    if not member.is_organiser:
        raise NotAllowed("not_organiser", "Only an organiser can do that.")


def not_a_member() -> NotAllowed:
    """The refusal for somebody outside a room."""
    return NotAllowed("not_member", "Only the room's members can see this. Ask for its link.")


def _no_such_member() -> NotFound:
    return NotFound("no_such_member", "That person is not a member of the room.")
