"""How long tables and papers have gone unvisited. The calls block, so run them in a `Store`.

Time is the database's *uptime*: the seconds for which some server has been running on it. A row's
`idle_since` is such a time, or null if it is new or has been visited since rows were last stamped.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from sqlalchemy import Column, ColumnElement, Connection, delete, insert, select, update

from kortbord.server.storage.schema import entries, papers, places, tables, uptime

_KEYS_AT_ONCE = 500


@dataclass(frozen=True, eq=False)
class Category:
    """Rows that are kept for equally long."""

    name: str
    kind: str
    key: Column[str]
    condition: ColumnElement[bool]


UNFINISHED_TABLES = Category("unfinished tables", "table", tables.c.code, ~tables.c.is_over)
FINISHED_TABLES = Category("finished tables", "table", tables.c.code, tables.c.is_over)
PADS = Category("score pads", "pad", papers.c.id, papers.c.kind == "pad")
REVIEWS = Category("reviews", "review", papers.c.id, papers.c.kind == "review")


def advance_uptime(connection: Connection, to: int) -> int:
    """Give the uptime, having raised it to `to` unless another node has taken it further."""
    if connection.scalar(select(uptime.c.seconds)) is None:
        connection.execute(insert(uptime).values(id=1, seconds=to))
    connection.execute(update(uptime).where(uptime.c.seconds < to).values(seconds=to))
    return int(connection.scalars(select(uptime.c.seconds)).one())


def note_visits(connection: Connection, category: Category, keys: Sequence[str]) -> None:
    """Note that some rows are not idle."""
    table, remaining = category.key.table, iter(keys)
    stamped = update(table).where(category.condition, table.c.idle_since.is_not(None))
    while some := list(islice(remaining, _KEYS_AT_ONCE)):
        connection.execute(stamped.where(category.key.in_(some)).values(idle_since=None))


def note_all_visited(connection: Connection) -> None:
    """Note that no row is idle."""
    for table in (tables, papers):
        connection.execute(
            update(table).where(table.c.idle_since.is_not(None)).values(idle_since=None)
        )


def stamp_some(connection: Connection, category: Category, now: int) -> int:
    """Note that some unstamped rows are idle from now on, and say how many."""
    table = category.key.table
    unstamped = select(category.key).where(category.condition, table.c.idle_since.is_(None))
    chosen = category.key.in_(unstamped.limit(_KEYS_AT_ONCE))
    change = update(table).where(category.condition, chosen).values(idle_since=now)
    return connection.execute(change).rowcount


def find_idle(connection: Connection, category: Category, before: int) -> list[str]:
    """The keys of the rows that have been idle since before an uptime."""
    is_idle = category.key.table.c.idle_since < before
    return list(connection.scalars(select(category.key).where(category.condition, is_idle)))


def delete_idle(
    connection: Connection, category: Category, before: int, keys: Sequence[str]
) -> list[str]:
    """Delete those of some rows that are still idle, and give their keys."""
    table = category.key.table
    chosen = (category.condition, category.key.in_(keys), table.c.idle_since < before)
    deleted = list(connection.scalars(select(category.key).where(*chosen).with_for_update()))
    connection.execute(delete(table).where(category.condition, category.key.in_(deleted)))
    connection.execute(delete(places).where(places.c.code.in_(deleted)))
    if table is tables:
        connection.execute(delete(entries).where(entries.c.code.in_(deleted)))
    return deleted
