"""Rooms, each saved whole. The calls block, so run them in a `Store`."""

from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, delete, insert, select, update

from kortbord.rooms.room import Room
from kortbord.server.storage.errors import Conflict
from kortbord.server.storage.inserting import insert_missing
from kortbord.server.storage.schema import memberships, room_results, rooms, tallies

_HEADS = select(rooms.c.id, rooms.c.version, rooms.c.results, rooms.c.corrections)
_DECODER = msgspec.json.Decoder(Room)


class RoomHead(NamedTuple):
    """How far a room has come."""

    id: str
    version: int
    results: int
    """The number of its last result."""
    corrections: int
    """How often a result has been changed."""


def head_by_code(connection: Connection, code: str) -> RoomHead | None:
    """The room whose present code this is."""
    row = connection.execute(_HEADS.where(rooms.c.code == code)).first()
    return RoomHead(*row) if row else None


def head_by_id(connection: Connection, room_id: str) -> RoomHead | None:
    """The room with an id."""
    row = connection.execute(_HEADS.where(rooms.c.id == room_id)).first()
    return RoomHead(*row) if row else None


def heads_of_player(connection: Connection, player: str) -> list[RoomHead]:
    """The rooms that name a player, whatever their status there."""
    query = _HEADS.join(memberships, memberships.c.room == rooms.c.id)
    return [
        RoomHead(*row) for row in connection.execute(query.where(memberships.c.player == player))
    ]


def load(connection: Connection, room_id: str) -> tuple[int, Room] | None:
    """A room's latest version, with its number."""
    query = select(rooms.c.version, rooms.c.body).where(rooms.c.id == room_id)
    row = connection.execute(query).first()
    return (row.version, _DECODER.decode(row.body)) if row else None


def save(connection: Connection, room: Room, version: int) -> None:
    """Save a version, of which the first makes the room. Raises `Conflict` unless it is next."""
    columns = {"code": room.code, "version": version, "body": msgspec.json.encode(room).decode()}
    if version == 1:
        connection.execute(insert(rooms).values(id=room.id, results=0, corrections=0, **columns))
    else:
        change = update(rooms).where(rooms.c.id == room.id, rooms.c.version == version - 1)
        if connection.execute(change.values(columns)).rowcount != 1:
            raise Conflict
    players = {member.player for member in room.members if member.player}
    listed = seen_since(connection, room.id, 0)
    new = [{"room": room.id, "player": player, "seen_at": 0} for player in players - listed]
    insert_missing(connection, memberships, new)
    if gone := listed - players:
        is_gone = memberships.c.room == room.id, memberships.c.player.in_(gone)
        connection.execute(delete(memberships).where(*is_gone))


def remove(connection: Connection, room_id: str) -> None:
    """Delete a room with its results."""
    connection.execute(delete(rooms).where(rooms.c.id == room_id))
    for table in (memberships, room_results, tallies):
        connection.execute(delete(table).where(table.c.room == room_id))


def seen_since(connection: Connection, room_id: str, since: int) -> set[str]:
    """The players who have had a room open since some time."""
    is_recent = memberships.c.room == room_id, memberships.c.seen_at >= since
    return set(connection.scalars(select(memberships.c.player).where(*is_recent)))


def note_seen(connection: Connection, room_id: str, player: str, now: int) -> None:
    """Note that a player has a room open."""
    is_own = memberships.c.room == room_id, memberships.c.player == player
    connection.execute(update(memberships).where(*is_own).values(seen_at=now))
