"""Finding and changing rooms. Of two changes to one version, the second is decided anew."""

import re
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from cachetools import LRUCache
from sqlalchemy import Connection

from kortbord.protocol.errors import NotFound, NotNow
from kortbord.protocol.rooms import JoinRoom
from kortbord.rooms import membership
from kortbord.rooms.room import Member, Room, not_a_member
from kortbord.server.live.registry import Registry
from kortbord.server.storage import Conflict, rooms, summaries
from kortbord.server.storage.players import Player
from kortbord.server.storage.rooms import RoomHead
from kortbord.table.names import clean_name

_CODE = re.compile(r"[0-9a-f]{32}")
_ROOMS_CACHED = 200
_MOST_ROOMS_OF_PLAYER = 50


class Found(NamedTuple):
    """A room as it stands."""

    head: RoomHead
    room: Room


class Change(NamedTuple):
    """A room's next version, and what must be saved with it or not at all."""

    room: Room
    extra: Callable[[Connection], object] | None = None


class SavedRooms:
    """Asks the database for a room's version each time, and for its body when that is new."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._database = registry.database
        self._workload = registry.workload
        self._cache = LRUCache[str, tuple[int, Room]](_ROOMS_CACHED)

    async def create(self, name: str, player: Player) -> Room:
        """Make a room, with the player as its organiser."""
        await self._require_room_for_more(player)
        room = Room.new(name, player.id, player.name)
        await self._database.write(rooms.save, room, 1)
        return room

    async def by_id(self, room_id: str) -> Found | None:
        """The room with an id."""
        return await self._with_body(await self._database.read(rooms.head_by_id, room_id))

    async def by_code(self, code: str, player: Player | None) -> Found:
        """The room with a code, which for a member may be a replaced one. Raises `NotFound`."""
        if _CODE.fullmatch(code):
            if found := await self._with_body(await self._database.read(rooms.head_by_code, code)):
                return found
            for found in await self.memberships(player) if player else ():
                if code in found.room.earlier_codes:
                    return found
        raise no_such_room()

    async def admit(self, room_id: str, player: Player | None) -> tuple[Found, Member]:
        """A room, and the member that a player is there. Raises `NotAllowed`."""
        if player is None or (found := await self.by_id(room_id)) is None:
            raise not_a_member()
        return found, found.room.admit(player.id)

    async def of_player(self, player: Player) -> list[Found]:
        """The rooms that name a player, whatever their status there."""
        heads = await self._database.read(rooms.heads_of_player, player.id)
        return [found for head in heads if (found := await self._with_body(head))]

    async def memberships(self, player: Player) -> list[Found]:
        """The rooms of which a player is a member now."""
        return [
            found
            for found in await self.of_player(player)
            if (member := found.room.of_player(player.id)) and member.status == "member"
        ]

    async def join(self, room: Room, player: Player, wish: JoinRoom) -> Room:
        """Let a player in or have them wait, or make them the member that a way back is for."""
        known, most = room.of_player(player.id), self._registry.limits.max_name_length
        name = player.name if wish.name is None else clean_name(wish.name, most)
        if known is None or known.status != "member":
            await self._require_room_for_more(player)

        def decide(found: Found) -> Room:
            if wish.way_back is None:
                return membership.join(found.room, player.id, name)
            now = self._registry.clock.date()
            return membership.come_back(found.room, player.id, wish.way_back, now)

        return await self.change(room.id, decide)

    async def change(self, room_id: str, decide: Callable[[Found], Room]) -> Room:
        """Save the room that `decide` gives. One that no player is a member of is deleted."""

        async def plain(found: Found) -> Change:
            return Change(decide(found))

        return await self.change_with_extra(room_id, plain)

    async def change_with_extra(
        self, room_id: str, decide: Callable[[Found], Awaitable[Change]]
    ) -> Room:
        """The same, for a change that takes a while to decide, or that saves more."""
        async with self._workload.queue(("room", room_id)):
            while found := await self.by_id(room_id):
                change = await decide(found)
                try:
                    if change != Change(found.room):
                        await self._database.write(_save, change, found.head.version + 1)
                except Conflict:
                    continue
                if _players_in(found.room) - _players_in(change.room):
                    await self._check_spectators_again(room_id)
                return change.room
        raise no_such_room()

    async def _check_spectators_again(self, room_id: str) -> None:
        """Their sockets are closed, and open again only for those who are still members."""
        for head in await self._database.read(summaries.heads_in_room, room_id, False, None):
            self._registry.dismiss_spectators(head.code)

    async def _with_body(self, head: RoomHead | None) -> Found | None:
        if head is None:
            return None
        known = self._cache.get(head.id)
        if known is None or known[0] != head.version:
            if (known := await self._database.read(rooms.load, head.id)) is None:
                return None
            self._cache[head.id] = known
        version, room = known
        return Found(head._replace(version=version), room)

    async def _require_room_for_more(self, player: Player) -> None:
        if len(await self.memberships(player)) >= _MOST_ROOMS_OF_PLAYER:
            raise NotNow(
                "many_rooms",
                "A player can be in {most} rooms. Leave one first.",
                most=_MOST_ROOMS_OF_PLAYER,
            )


def _players_in(room: Room) -> set[str]:
    return {member.player for member in room.current if member.player}


def _save(connection: Connection, change: Change, version: int) -> None:
    rooms.save(connection, change.room, version)
    if change.extra:
        change.extra(connection)
    if not _players_in(change.room):
        rooms.remove(connection, change.room.id)


def no_such_room() -> NotFound:
    """The refusal for a code that leads nowhere."""
    return NotFound("no_such_room", "There is no room at this address. Ask for its present link.")
