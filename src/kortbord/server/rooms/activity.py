"""What goes on in a room now: who is there, and how its tables stand."""

from collections.abc import Collection

from cachetools import TTLCache
from sqlalchemy import Connection

from kortbord.i18n import Language
from kortbord.protocol.errors import NotFound
from kortbord.protocol.rooms import Comparison, RoomInfo
from kortbord.rooms import same_deals, views
from kortbord.rooms.results import Result
from kortbord.rooms.room import Member, Room
from kortbord.server.live.pads import PAD_GAME
from kortbord.server.live.registry import Registry
from kortbord.server.live.workload import Sender
from kortbord.server.rooms.saved_rooms import Found
from kortbord.server.rooms.seasons import standings_version
from kortbord.server.storage import places, room_results, rooms, summaries
from kortbord.server.storage.summaries import Head
from kortbord.table.state import TableState

_SEEN_AGAIN_SECONDS = 15
_HERE_SECONDS = 30
_JUST_DRAWN_SECONDS = 600
_PLAYERS_REMEMBERED = 20_000
_UNFINISHED_LISTED = 150
_FINISHED_LISTED = 10


class RoomActivity:
    """Pages ask for it every few seconds, which is also how a member counts as being there."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._database = registry.database
        self._lately_seen = TTLCache[tuple[str, str], bool](
            _PLAYERS_REMEMBERED, _SEEN_AGAIN_SECONDS, registry.clock.now
        )

    async def info(self, found: Found, member: Member, sender: Sender) -> RoomInfo:
        """The room as a member sees it."""
        await self.note_seen(found.room, member)
        since = self._registry.clock.date() - _HERE_SECONDS
        heads, here, results = await self._database.read(_read_activity, found.room, since)
        states = await self._registry.states.at(heads, sender)
        sharing = (state.setup.same_deals for state in states.values())
        if unlisted := {code for it in sharing if it for code in it.tables} - states.keys():
            states |= await self.states_of(unlisted, sender)
        own = await self.drawn_table(found.room, member)
        activity = views.Activity(states, here, results, standings_version(found), own)
        return views.room_info(found.room, member, activity, PAD_GAME)

    async def note_seen(self, room: Room, member: Member) -> None:
        """Note that a member has the room, or one of its tables, open."""
        if member.player and (room.id, member.player) not in self._lately_seen:
            self._lately_seen[room.id, member.player] = True
            now = self._registry.clock.date()
            await self._database.write(rooms.note_seen, room.id, member.player, now)

    async def states_of(self, codes: Collection[str], sender: Sender) -> dict[str, TableState]:
        """Those of some tables that exist, by code."""
        heads = await self._database.read(summaries.heads, codes)
        return await self._registry.states.at(heads, sender)

    async def drawn_table(self, room: Room, member: Member) -> str | None:
        """The unfinished table of the latest sitting at which a member's player has a place."""
        own = set(room.ids_of(member))
        for table in room.latest_sitting.tables if room.latest_sitting else ():
            if table.code and own.intersection(table.members):
                summary = await self._registry.summaries.of_table(table.code)
                if summary is None or summary.status == "over":
                    continue
                held = await self._database.read(places.at, table.code)
                if any(it.player == member.player and it.key in summary.keys for it in held):
                    return table.code
        return None

    async def sitting_off_screen(self, room: Room, member: Member, seen: int | None) -> int | None:
        """The number of a new sitting, unless `seen`, where a member has real cards or rests."""
        sitting, own = room.latest_sitting, set(room.ids_of(member))
        now = self._registry.clock.date()
        if sitting is None or sitting.number == seen or now - sitting.at > _JUST_DRAWN_SECONDS:
            return None
        real = (table.members for table in sitting.tables if table.code is None)
        return sitting.number if any(map(own.intersection, (*real, sitting.resting))) else None

    async def open_rounds(self, state: TableState, sender: Sender) -> float:
        """How many of a table's rounds all that share its deals have played, or else infinity."""
        sharing = state.setup.same_deals.tables if state.setup.same_deals else ()
        states = await self.states_of(sharing, sender) if sharing else {}
        return same_deals.open_rounds(states.values())

    async def comparison(
        self, room: Room, number: int, language: Language, sender: Sender
    ) -> Comparison:
        """What each table of a sitting made of the same deals. Raises `NotFound`."""
        sitting = next((sitting for sitting in room.sittings if sitting.number == number), None)
        if sitting is None:
            raise NotFound("no_such_sitting", "The room no longer has that sitting.")
        states = await self.states_of([it.code for it in sitting.tables if it.code], sender)
        self._registry.workload.charge(sender, sum(it.version for it in states.values()) // 10)
        return same_deals.comparison(sitting, states, language)


def _read_activity(
    connection: Connection, room: Room, since: int
) -> tuple[list[Head], set[str], dict[str, Result]]:
    drawn = room.latest_sitting.tables if room.latest_sitting else ()
    heads = [
        *summaries.heads_in_room(connection, room.id, False, _UNFINISHED_LISTED),
        *summaries.heads_in_room(connection, room.id, True, _FINISHED_LISTED),
    ]
    if unlisted := {table.code for table in drawn if table.code} - {head.code for head in heads}:
        heads += summaries.heads(connection, unlisted)
    ids = [table.id for table in drawn]
    results = room_results.with_ids(connection, room.id, ids) if ids else []
    here = rooms.seen_since(connection, room.id, since)
    return heads, here, {result.id: result for _, result in results}
