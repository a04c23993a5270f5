"""Copying all that one database holds into another, and checking the copy."""

from itertools import zip_longest
from typing import Any

from sqlalchemy import Connection, Engine, Result, String, Table, delete, func, insert, select
from sqlalchemy.exc import SQLAlchemyError

from kortbord.server.storage.database import allow_idling
from kortbord.server.storage.errors import StorageError, failure
from kortbord.server.storage.schema import installation, metadata, uptime

_ROWS_AT_ONCE = 2000
_NEVER_EMPTY = (installation, uptime)
_SAVED_GAMES = [table for table in metadata.sorted_tables if table not in _NEVER_EMPTY]


def copy_database(source: Engine, target: Engine) -> dict[str, int]:
    """Copy a snapshot into an empty database, and count the rows. On `StorageError` it is empty."""
    try:
        with source.connect() as reading, target.begin() as writing:
            allow_idling(writing)
            if any(_count(writing, table) for table in _SAVED_GAMES):
                raise StorageError("target_not_empty", "The target holds saved games already.")
            for table in _NEVER_EMPTY:
                writing.execute(delete(table))
                _copy(table, reading, writing)
            counts = {table.name: _copy(table, reading, writing) for table in _SAVED_GAMES}
            return {name: count for name, count in counts.items() if count or name == "tables"}
    except SQLAlchemyError as error:
        raise failure(error) from None


def _copy(table: Table, reading: Connection, writing: Connection) -> int:
    with _rows(reading, table) as originals:
        for rows in originals.partitions(_ROWS_AT_ONCE):
            writing.execute(insert(table), [row._asdict() for row in rows])
    with _rows(reading, table) as originals, _rows(writing, table) as copies:
        if any(original != copy for original, copy in zip_longest(originals, copies)):
            raise StorageError("bad_copy", "The copy of {table} differs.", table=table.name)
    return _count(reading, table)


def _rows(connection: Connection, table: Table) -> Result[Any]:
    # By bytes in both: PostgreSQL would otherwise sort text by its locale.
    is_by_locale = connection.dialect.name == "postgresql"
    order = (
        column.collate("C") if is_by_locale and isinstance(column.type, String) else column
        for column in table.primary_key
    )
    return connection.execute(select(table).order_by(*order).execution_options(stream_results=True))


def _count(connection: Connection, table: Table) -> int:
    return connection.scalar(select(func.count()).select_from(table)) or 0
