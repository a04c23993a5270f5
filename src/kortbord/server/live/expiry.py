"""Deleting what nobody has visited for as long as the host allows, which by default is for ever.

Only time in which a server runs is counted, on the monotonic clock. The date is never used, so
neither a wrong one nor a backup's age makes anything old. Visits are noted also where nothing
expires, so that a host who sets a limit later deletes nothing that is in use.
"""

import asyncio
from collections.abc import Callable, Collection, Coroutine
from functools import partial
from typing import Any

from sqlalchemy import Connection

from kortbord.core.error_log import log
from kortbord.server.clock import Clock
from kortbord.server.limits import Limits
from kortbord.server.storage import Conflict, StorageError, Store, idleness
from kortbord.server.storage.idleness import Category

_FIRST_SWEEP_SECONDS = 60
SWEEP_SECONDS = 60 * 60
_DAY = 24 * 60 * 60
_DELETED_AT_ONCE = 20

_Visit = tuple[str, str]
"""A kind, such as ``table`` or ``pad``, and a code or an id."""


class Expiry:
    """Saves visits as they come, and each hour deletes what has had none for too long."""

    def __init__(
        self,
        store: Store,
        limits: Limits,
        clock: Clock,
        open_tables: Collection[str],
        on_table_deleted: Callable[[str], None],
    ) -> None:
        self.tasks: set[asyncio.Task[None]] = set()
        self._store = store
        self._clock = clock
        self._open_tables = open_tables
        self._on_table_deleted = on_table_deleted
        self._days_kept = {
            idleness.UNFINISHED_TABLES: limits.keep_unfinished_days,
            idleness.FINISHED_TABLES: limits.keep_finished_days,
            idleness.PADS: limits.keep_finished_days,
            idleness.REVIEWS: limits.keep_finished_days,
        }
        self._visits_since_sweep: set[_Visit] = set()
        self._unsaved_visits: set[_Visit] = set()
        self._saving = asyncio.Lock()
        self._uptime_offset: float | None = None
        """The database's uptime less the clock's time, once the first has been read."""
        self._timeout = clock.call_later(_FIRST_SWEEP_SECONDS, self._on_timeout)

    def note_visit(self, kind: str, key: str) -> None:
        """Note that a table or a document is in use."""
        if (kind, key) not in self._visits_since_sweep:
            self._visits_since_sweep.add((kind, key))
            self._unsaved_visits.add((kind, key))
            self._start(self._save_visits())

    def close(self) -> None:
        """Sweep no more, and begin to save what the next server should know."""
        self._timeout.cancel()
        self._start(self._save_all())

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        async def with_failure_logged() -> None:
            try:
                await work
            except Conflict:
                pass  # Two nodes began the uptime together, and the next sweep will do.
            except StorageError as error:
                log.warning("Visits were not saved, so nothing expires for now. %s", error)

        task = asyncio.create_task(with_failure_logged())
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    def _on_timeout(self) -> None:
        self._timeout = self._clock.call_later(SWEEP_SECONDS, self._on_timeout)
        self._visits_since_sweep.clear()
        self._start(self._sweep())

    async def _save_visits(self) -> None:
        # Visits that come during one commit go together in the next.
        async with self._saving:
            visits, self._unsaved_visits = self._unsaved_visits, set()
            try:
                if visits:
                    await self._store.write(partial(self._write_visits, visits))
            except StorageError:
                self._unsaved_visits |= visits
                raise

    def _write_visits(self, visits: set[_Visit], connection: Connection) -> None:
        for category in self._days_kept:
            keys = [key for kind, key in visits if kind == category.kind]
            idleness.note_visits(connection, category, keys)

    async def _save_open_tables_and_visits(self) -> None:
        self._unsaved_visits |= {("table", code) for code in self._open_tables}
        await self._save_visits()

    async def _save_all(self) -> None:
        await self._save_open_tables_and_visits()
        if self._uptime_offset is not None:
            await self._advance_uptime()

    async def _advance_uptime(self) -> int:
        # Nodes raise it to what each has reckoned, and never add to it, so many count as one.
        reckoned = 0 if self._uptime_offset is None else self._uptime_offset + self._clock.now()
        uptime = await self._store.write(partial(idleness.advance_uptime, to=int(reckoned)))
        self._uptime_offset = uptime - self._clock.now()
        return uptime

    async def _sweep(self) -> None:
        await self._save_open_tables_and_visits()
        uptime = await self._advance_uptime()
        for category, days in self._days_kept.items():
            stamp_some = partial(idleness.stamp_some, category=category, now=uptime)
            while await self._store.write(stamp_some):
                pass
            if days:
                await self._delete_idle(category, days, uptime)

    async def _delete_idle(self, category: Category, days: int, uptime: int) -> None:
        # A node saves only the first visit between two of its sweeps, so a stamp can be that early.
        before = uptime - days * _DAY - SWEEP_SECONDS
        # Looking on the writer's thread would hold up every move.
        idle = await self._store.read(partial(idleness.find_idle, category=category, before=before))
        count = 0
        try:
            for start in range(0, len(idle), _DELETED_AT_ONCE):
                await self._save_visits()
                keys = idle[start : start + _DELETED_AT_ONCE]
                delete = partial(idleness.delete_idle, category=category, before=before, keys=keys)
                for key in await self._store.write(delete):
                    count += 1
                    if category.kind == "table":
                        self._on_table_deleted(key)
        finally:
            if count:
                log.warning("Deleted %s past their %d-day limit: %d.", category.name, days, count)
