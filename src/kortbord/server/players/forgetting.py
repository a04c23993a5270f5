"""Erasing a player. Each step can be repeated, and the player goes last, so a retry finishes it."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from kortbord.rooms import membership
from kortbord.server.live.registry import Registry
from kortbord.server.rooms.saved_rooms import Found, SavedRooms
from kortbord.server.storage import documents, erasing, places, players, room_results
from kortbord.server.storage.players import Player
from kortbord.table import commands
from kortbord.table.entries import Person


class _Traces(NamedTuple):
    """What a player is known by at tables."""

    keys: Collection[str]
    member_ids: Collection[str]
    other_members: Collection[str]

    def is_own(self, person: Person) -> bool:
        """A member without a device may have played on the player's, and is not forgotten."""
        is_borrower = person.member in self.other_members
        return person.member in self.member_ids or (person.key in self.keys and not is_borrower)


async def forget(player: Player, registry: Registry, rooms: SavedRooms) -> None:
    """Leave every game and room, take the name out of every log, and delete the rest."""
    database, own_rooms = registry.database, await rooms.of_player(player)
    held = await database.read(places.of_player, player.id, "table")
    codes, member_ids = {place.code for place in held}, set[str]()
    for found in own_rooms:
        member = found.room.of_player(player.id)
        ids = found.room.ids_of(member) if member else []
        member_ids.update(ids)
        codes |= await _tables_of_member(registry, found, ids) if ids else set()
    others = {member_id for _, room in own_rooms for member_id in (*room.by_id, *room.merged)}
    traces = _Traces({place.key for place in held}, member_ids, others - member_ids)
    for code in codes:
        await _erase_at_table(registry, code, traces.is_own)

    pad_ids = {place.code for place in await database.read(places.of_player, player.id, "pad")}
    for member_id in member_ids:
        pad_ids.update(await database.read(documents.ids_with_text, "pad", f'"{member_id}"'))
    for pad_id in pad_ids:
        await registry.pads.erase_name(pad_id, member_ids)
    for _, room in own_rooms:
        await rooms.change(room.id, lambda found: membership.forget(found.room, player.id))
    await database.write(players.remove, player.id)


async def _tables_of_member(registry: Registry, found: Found, ids: Collection[str]) -> set[str]:
    """Also those that were played on another's device, or on one that has been lost since."""
    room, end = found.room, found.head.results + 1
    results = await registry.database.read(room_results.before, room.id, end, ids, None)
    tables = (table for sitting in room.sittings for table in sitting.tables)
    drawn = (table.code for table in tables if not set(ids).isdisjoint(table.members))
    return set(filter(None, (*drawn, *(result.code for _, result in results))))


async def _erase_at_table(registry: Registry, code: str, is_own: Callable[[Person], bool]) -> None:
    summary = await registry.summaries.of_table(code)
    if summary is None or summary.setup is None:
        return
    # By an entry, since other nodes that have the table in memory read only what is new.
    if summary.concerns_anybody:
        table = await registry.find(code)
        presence = table.presence.current
        await table.log_writer.write(lambda state: commands.forget(state, is_own, presence))
    await registry.database.write(erasing.erase_names, code, is_own)
    registry.reload(code)
