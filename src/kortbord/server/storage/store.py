"""Reading and writing the tables' logs, off the event loop."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import partial
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, Engine, delete, insert, select, update
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from kortbord.server.storage.errors import Conflict, Damaged, StorageError, damaged, failure
from kortbord.server.storage.schema import entries, tables
from kortbord.server.storage.summaries import Head, heads

T = TypeVar("T")

_SAVED_AT_ONCE = 200
# A commit costs more CPU than a move. When several tables write at once, more are on their way.
_WORTH_A_COMMIT = 20
_GATHERING_SECONDS = 0.005
_CODES_AT_ONCE = 500
# Larger than a real entry, so that it does not fit where they would not.
_TRIAL_BODY = " " * 8192
_INSERT_ENTRY = insert(entries)


Extra = Callable[[Connection, "Row"], object]
"""Writes what must be saved with a row, or not at all."""


class Row(NamedTuple):
    """One entry of one table's log. Version 1 makes the table."""

    code: str
    version: int
    saved_at: int
    body: str
    ends_game: bool = False
    room: str | None = None
    extras: Sequence[Extra] = ()

    @property
    def columns(self) -> dict[str, str | int]:
        """The row as the table ``entries`` holds it."""
        return {
            "code": self.code,
            "version": self.version,
            "saved_at": self.saved_at,
            "body": self.body,
        }


class Store:
    """The logs of all tables.

    Entries that arrive while one commit waits for the disk go together in the next, so a busy
    server waits for the disk far less often than once a move.
    """

    def __init__(self, engine: Engine) -> None:
        self.saved = 0
        self.failed = 0
        self.errors = 0
        """How many reads and writes of any kind the database has failed."""
        self._is_damaged = False
        self._engine = engine
        self._writer = ThreadPoolExecutor(1, "kortbord-write")
        self._readers = ThreadPoolExecutor(2, "kortbord-read")
        self._waiting: list[tuple[Row, asyncio.Future[None]]] = []
        self._committing: asyncio.Task[None] | None = None

    async def append(self, row: Row) -> None:
        """Return once the row is on disk. Raises `Conflict` or `StorageError`."""
        saved = asyncio.get_running_loop().create_future()
        self._waiting.append((row, saved))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_waiting())
        await saved

    async def load(self, code: str, after: int = 0) -> list[tuple[int, str]]:
        """The versions and bodies of a table's later entries. Raises `StorageError`."""
        return await self.read(partial(_later_entries, code, after))

    async def latest_versions(self, codes: Sequence[str]) -> dict[str, int]:
        """How far some tables have come. Raises `StorageError`."""
        found: list[Head] = []
        for start in range(0, len(codes), _CODES_AT_ONCE):
            found += await self.read(partial(heads, codes=codes[start : start + _CODES_AT_ONCE]))
        return {head.code: head.version for head in found}

    async def check_reading(self) -> None:
        """Raise `StorageError` unless the database can be read, and has shown no damage."""
        if self._is_damaged:
            raise damaged("malformed")
        await self.read(lambda connection: connection.execute(select(tables.c.code).limit(1)).all())

    async def check_writing(self) -> None:
        """Raise `StorageError` unless an entry could be saved now."""
        await self.write(_insert_and_delete_an_entry)

    async def read(self, query: Callable[[Connection], T]) -> T:
        """Run a query. Raises `StorageError`."""
        return await self._run(self._readers, self._engine.connect, query)

    async def write(self, change: Callable[[Connection], T]) -> T:
        """Commit a change, after those given earlier. Raises `Conflict` or `StorageError`."""
        return await self._run(self._writer, self._engine.begin, change)

    async def close(self) -> None:
        """Finish the waiting commits, and let go of the database."""
        if self._committing:
            await self._committing
        self._writer.shutdown()
        self._readers.shutdown()
        self._engine.dispose()

    async def _run(
        self,
        threads: ThreadPoolExecutor,
        connect: Callable[[], AbstractContextManager[Connection]],
        work: Callable[[Connection], T],
    ) -> T:
        def connected() -> T:
            with connect() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(threads, connected)
        except IntegrityError:
            raise Conflict from None
        except SQLAlchemyError as error:
            reported = failure(error)
        self.errors += 1
        self._is_damaged |= isinstance(reported, Damaged)
        raise reported

    async def _commit_waiting(self) -> None:
        while self._waiting:
            # In one order on every node, or two commits could each wait for the other's rows.
            batch = sorted(self._waiting[:_SAVED_AT_ONCE], key=lambda waiting: waiting[0].code)
            del self._waiting[:_SAVED_AT_ONCE]
            outcomes = await self._commit([row for row, _ in batch])
            self.saved += outcomes.count(None)
            self.failed += sum(isinstance(error, StorageError) for error in outcomes)
            for (_, saved), error in zip(batch, outcomes, strict=True):
                if saved.cancelled():
                    continue
                if error:
                    saved.set_exception(error)
                else:
                    saved.set_result(None)
            if 1 < len(batch) + len(self._waiting) < _WORTH_A_COMMIT:
                await asyncio.sleep(_GATHERING_SECONDS)
        self._committing = None

    async def _commit(self, rows: list[Row]) -> Sequence[Exception | None]:
        try:
            await self.write(partial(insert_rows, rows))
        except StorageError as error:
            return [error] * len(rows)
        except Exception as error:
            if len(rows) == 1:
                return [error]
            # One table's conflict, or bad row, must not fail the others.
            half = len(rows) // 2
            return [*await self._commit(rows[:half]), *await self._commit(rows[half:])]
        return [None] * len(rows)


def _later_entries(code: str, after: int, connection: Connection) -> list[tuple[int, str]]:
    query = (
        select(entries.c.version, entries.c.body)
        .where(entries.c.code == code, entries.c.version > after)
        .order_by(entries.c.version)
    )
    return [(version, body) for version, body in connection.execute(query)]


def insert_rows(rows: Sequence[Row], connection: Connection) -> None:
    """Add entries to their logs, with all that follows from them."""
    connection.execute(_INSERT_ENTRY, [row.columns for row in rows])
    if new := [row for row in rows if row.version == 1]:
        fields = [
            {"code": row.code, "created_at": row.saved_at, "is_over": False, "room": row.room}
            for row in new
        ]
        connection.execute(insert(tables), fields)
    if ended := [row.code for row in rows if row.ends_game]:
        connection.execute(update(tables).where(tables.c.code.in_(ended)).values(is_over=True))
    # In one order on every node, since a result locks its room.
    for row in sorted((row for row in rows if row.extras), key=lambda row: row.room or ""):
        for extra in row.extras:
            extra(connection, row)


def _insert_and_delete_an_entry(connection: Connection) -> None:
    # The commit still writes the pages that the entry took. No table's code is so long.
    code = secrets.token_hex(8)
    insert_rows([Row(code, 0, 0, _TRIAL_BODY)], connection)
    connection.execute(delete(entries).where(entries.c.code == code))
