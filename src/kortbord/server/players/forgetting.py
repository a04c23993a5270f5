"""Erasing a player. Each step can be repeated, and the player goes last, so a retry finishes it."""

from contextlib import suppress
from functools import partial

from kortbord.protocol.errors import NotFound
from kortbord.rooms import membership
from kortbord.server.live.registry import Registry
from kortbord.server.rooms.saved_rooms import SavedRooms
from kortbord.server.storage import erasing, places, players
from kortbord.server.storage.players import Player
from kortbord.table import commands
from kortbord.table.entries import Entry
from kortbord.table.presence import Presence
from kortbord.table.state import TableState


async def forget(player: Player, registry: Registry, rooms: SavedRooms) -> None:
    """Leave every game and room, take the name out of every log, and delete the rest."""
    database, own_rooms = registry.database, await rooms.of_player(player)
    for place in await database.read(places.at_tables, player.id, False, None):
        with suppress(NotFound):
            table = await registry.find(place.code)
            await table.log_writer.write(partial(_leave, place.key, table.presence.current))
    for place in await database.read(places.of_player, player.id, "table"):
        await database.write(erasing.erase_names, place.code, {place.key})
        registry.reload(place.code)
    member_ids = {
        member_id
        for _, room in own_rooms
        if (member := room.of_player(player.id))
        for member_id in room.ids_of(member)
    }
    drawn_pads = {
        table.pad
        for _, room in own_rooms
        for sitting in room.sittings
        for table in sitting.tables
        if table.pad and member_ids.intersection(table.members)
    }
    own_pads = {place.code for place in await database.read(places.of_player, player.id, "pad")}
    for pad_id in own_pads | drawn_pads:
        await registry.pads.erase_name(pad_id, member_ids)
    for _, room in own_rooms:
        await rooms.change(room.id, lambda found: membership.forget(found.room, player.id))
    await database.write(players.remove, player.id)


def _leave(key: str, presence: Presence, state: TableState) -> Entry | None:
    person = state.setup.bearer(key)
    return commands.leave(state, person, presence) if person else None
