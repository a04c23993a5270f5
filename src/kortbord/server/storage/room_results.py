"""A room's results, in the order that they count. The calls block, so run them in a `Store`."""

from collections.abc import Callable, Collection, Sequence

import msgspec
from sqlalchemy import ColumnElement, Connection, Select, delete, insert, or_, select, update

from kortbord.rooms.results import Result
from kortbord.rooms.standings import Tally
from kortbord.server.storage.inserting import insert_missing
from kortbord.server.storage.schema import room_results, rooms, tables, tallies

Numbered = tuple[int, Result]

_DECODER = msgspec.json.Decoder(Result)


def record(
    connection: Connection, room: str, result: Result | None, waits_for: Sequence[str] = ()
) -> None:
    """Add or replace a result, if there is one, and number those that wait no longer."""
    if (last_number := _lock(connection, room)) is None:
        return
    if result and not _replace(connection, room, result):
        columns = {"id": result.id, "waits_for": " ".join(waits_for), "body": _json(result)}
        connection.execute(insert(room_results).values(room=room, **columns))
    waiting = select(room_results.c.id, room_results.c.waits_for).where(
        room_results.c.room == room, room_results.c.number.is_(None)
    )
    for result_id, codes in connection.execute(waiting.order_by(room_results.c.id)).all():
        unfinished = select(tables.c.code).where(
            tables.c.code.in_(codes.split()), ~tables.c.is_over
        )
        if connection.scalar(unfinished.limit(1)) is None:
            last_number += 1
            numbering = update(room_results).where(*_is(room, result_id))
            connection.execute(numbering.values(number=last_number, waits_for=""))
    connection.execute(update(rooms).where(rooms.c.id == room).values(results=last_number))


def change(
    connection: Connection,
    room: str,
    result_id: str,
    decide: Callable[[Result | None], Result | None],
) -> None:
    """Record what `decide` makes of a result as it stands, or of there being none."""
    _lock(connection, room)
    earlier = next((result for _, result in with_ids(connection, room, [result_id])), None)
    if (result := decide(earlier)) != earlier:
        record(connection, room, result)


def with_ids(connection: Connection, room: str, ids: Collection[str]) -> list[Numbered]:
    """Those of some results that have a number."""
    return _read(connection, _numbered(room).where(room_results.c.id.in_(ids)))


def after(connection: Connection, room: str, number: int, most: int) -> list[Numbered]:
    """The results that follow one, in order."""
    query = _numbered(room).where(room_results.c.number > number)
    return _read(connection, query.order_by(room_results.c.number).limit(most))


def before(
    connection: Connection, room: str, number: int, members: Collection[str], most: int | None
) -> list[Numbered]:
    """The results before one, the latest first. With `members`, only those that name any."""
    query = _numbered(room).where(room_results.c.number < number)
    if members:
        query = query.where(or_(*(room_results.c.body.contains(f'"{one}"') for one in members)))
    return _read(connection, query.order_by(room_results.c.number.desc()).limit(most))


def load_tally(connection: Connection, room: str) -> Tally | None:
    """The tally as it was last saved."""
    body = connection.scalar(select(tallies.c.body).where(tallies.c.room == room))
    return None if body is None else msgspec.json.decode(body, type=Tally)


def save_tally(connection: Connection, room: str, tally: Tally) -> None:
    """Replace the tally. An older one does no harm, since it says how far it has counted."""
    connection.execute(delete(tallies).where(tallies.c.room == room))
    insert_missing(connection, tallies, [{"room": room, "body": _json(tally)}])


def _lock(connection: Connection, room: str) -> int | None:
    """Keep other nodes out until the commit, and give the last number if the room exists."""
    this_room = rooms.c.id == room
    connection.execute(update(rooms).where(this_room).values(results=rooms.c.results))
    last_number: int | None = connection.scalar(select(rooms.c.results).where(this_room))
    return last_number


def _replace(connection: Connection, room: str, result: Result) -> bool:
    replacing = update(room_results).where(*_is(room, result.id)).values(body=_json(result))
    if connection.execute(replacing).rowcount == 0:
        return False
    counting = update(rooms).where(rooms.c.id == room)
    connection.execute(counting.values(corrections=rooms.c.corrections + 1))
    return True


def _is(room: str, result_id: str) -> tuple[ColumnElement[bool], ...]:
    return room_results.c.room == room, room_results.c.id == result_id


def _numbered(room: str) -> Select[int, str]:
    columns = select(room_results.c.number, room_results.c.body)
    return columns.where(room_results.c.room == room, room_results.c.number.is_not(None))


def _read(connection: Connection, query: Select[int, str]) -> list[Numbered]:
    return [(number, _DECODER.decode(body)) for number, body in connection.execute(query)]


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
