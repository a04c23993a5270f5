"""What can be read of a table without its whole log. The calls block, so run them in a `Store`."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from kortbord.server.storage.schema import entries, tables

_VERSION = select(func.max(entries.c.version)).where(entries.c.code == tables.c.code)
_HEADS = select(tables.c.code, tables.c.created_at, tables.c.is_over, _VERSION.scalar_subquery())


class Head(NamedTuple):
    """How far a table has come."""

    code: str
    created_at: int
    is_over: bool
    version: int


def heads(connection: Connection, codes: Collection[str]) -> list[Head]:
    """One for each of the codes that has a table."""
    return [Head(*row) for row in connection.execute(_HEADS.where(tables.c.code.in_(codes)))]


def heads_in_room(connection: Connection, room: str, is_over: bool, most: int | None) -> list[Head]:
    """A room's latest tables that are finished, or that are not."""
    query = _HEADS.where(tables.c.room == room, tables.c.is_over == is_over)
    latest = query.order_by(tables.c.created_at.desc()).limit(most)
    return [Head(*row) for row in connection.execute(latest)]


def latest_setup_and_size(connection: Connection, code: str) -> tuple[str, int]:
    """The body of the last entry that holds a setup, if any, and the length of all bodies."""
    # No text in an entry can look like this, since JSON escapes the quotation marks in it.
    has_setup = entries.c.body.contains('"setup":{')
    bodies = select(entries.c.body).where(entries.c.code == code, has_setup)
    latest = bodies.order_by(entries.c.version.desc()).limit(1)
    total = select(func.sum(func.length(entries.c.body))).where(entries.c.code == code)
    body, size = connection.execute(select(latest.scalar_subquery(), total.scalar_subquery())).one()
    return body or "", size or 0
