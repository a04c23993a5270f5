"""A table's log: one writer at a time, and nothing seen before it is saved."""

import asyncio
from collections.abc import Callable, Sequence
from math import inf

from kortbord.core.error_log import log
from kortbord.core.errors import KortbordError
from kortbord.core.shuffling import Shuffler
from kortbord.protocol.errors import Unavailable, damaged_table
from kortbord.server.clock import Clock
from kortbord.server.live.database import database_unavailable
from kortbord.server.live.endings import results_of
from kortbord.server.live.workload import Workload
from kortbord.server.storage import Conflict, Extra, Row, StorageError, Store
from kortbord.table.entries import Entry
from kortbord.table.receipts import Receipts
from kortbord.table.state import TableState

Decision = Callable[[TableState], Entry | None]
"""Looks at the latest state and gives the entry to add, if any, or raises a refusal."""

_EVENTS_PER_SLICE = 20


class LogWriter:
    """Keeps `state` equal to what the database holds, and tells `on_entry` of each step."""

    def __init__(
        self,
        code: str,
        store: Store,
        clock: Clock,
        shuffler: Shuffler,
        is_shared: bool,
        workload: Workload,
    ) -> None:
        """`is_shared` says whether other nodes write to the same log."""
        self.code = code
        self.workload = workload
        self.on_own_entry: Callable[[], None] = lambda: None
        """Called after `on_entry` for an entry that this node saved, to tell the other nodes."""
        self._is_shared = is_shared
        self.state: TableState
        self.on_entry: Callable[[TableState], None] = lambda _before: None
        """Called with the earlier state for any entry, once saved, to tell the players."""
        self.on_failure: Callable[[], None] = lambda: None
        """Called when the database has failed a write, which may or may not have been saved."""
        self.receipts = Receipts()
        self._store = store
        self._clock = clock
        self._shuffler = shuffler
        self.version = 0
        """That of `state`, or 0 while there is none."""
        self._lock = asyncio.Lock()
        self._may_be_behind = False

    @property
    def identity(self) -> tuple[str, str]:
        """What cached results are kept under. A deleted table's code may be given out again."""
        return self.code, self.state.setup.bot_seed

    @property
    def may_be_behind(self) -> bool:
        """Whether another node, or a commit that seemed to fail, may have saved more."""
        return self._may_be_behind or self._is_shared

    async def begin(self, first: Entry, later: Sequence[Entry], extra: Extra) -> None:
        """Save a new table's first entries. Raises `Conflict` if its code is taken."""
        self.state = TableState.before(first)
        await self._append(first, extra)
        for entry in later:
            await self.workload.pause()
            await self._append(entry)

    async def load(self, up_to: float = inf) -> bool:
        """Read what has been saved since, unless `up_to` is reached. Say if the table exists."""
        async with self._lock:
            if self.version < up_to:
                await self._catch_up()
        return self.version > 0

    async def write(self, decide: Decision, *extras: Extra) -> TableState:
        """Save any entry that `decide` gives, with the `extras`, and return the state after it."""
        async with self._lock:
            try:
                return await self._write(decide, extras)
            except Unavailable as error:
                if error.code == "database_unavailable":
                    self.on_failure()
                raise

    async def _write(self, decide: Decision, extras: Sequence[Extra]) -> TableState:
        if self._may_be_behind:
            await self._catch_up()
        while True:
            try:
                if entry := decide(self.state):
                    await self._append(entry, *extras)
                    return self.state
            except Conflict:
                # Another node saved this version first: decide again, on what it did.
                if not await self._read_new_entries():
                    raise self._damaged("a version is taken, yet cannot be read") from None
            except Unavailable:
                raise
            except KortbordError:
                # Saving would show a stale state to be so, but a refusal saves nothing.
                if not (self._is_shared and await self._read_new_entries()):
                    raise
            else:
                if not (self._is_shared and await self._read_new_entries()):
                    return self.state

    async def _read_new_entries(self) -> bool:
        """Read what has been saved since, and say whether there was anything."""
        behind = self.version
        await self._catch_up()
        return self.version > behind

    async def _append(self, entry: Entry, *extras: Extra) -> None:
        before, now = self.state, self._clock.date()
        entry, after = before.with_decks(entry, self._shuffler)
        ends_game = after.status == "over" and before.status != "over"
        if ends_game:
            extras += (await self.workload.in_thread(lambda: results_of(self.code, after, now)),)
        row = Row(
            self.code, after.version, now, entry.to_json(), ends_game, after.setup.room, extras
        )
        try:
            await self._store.append(row)
        except BaseException as error:
            self._may_be_behind = True
            if isinstance(error, StorageError):
                raise database_unavailable(error) from None
            raise
        self.receipts.note_entry(entry, after.version, before.setup)
        self._adopt(after)
        self.on_own_entry()

    async def _catch_up(self) -> None:
        try:
            rows = await self._store.load(self.code, after=self.version)
        except StorageError as error:
            raise database_unavailable(error) from None
        done = 0
        for version, body in rows:
            if done >= _EVENTS_PER_SLICE:
                await self.workload.pause()
                done = 0
            self._adopt(self._read(version, body))
            done += len(self.state.last_public_events) or 1
        self._may_be_behind = False

    def _read(self, version: int, body: str) -> TableState:
        if version != self.version + 1:
            raise self._damaged(f"entry {self.version + 1} is missing")
        try:
            entry = Entry.from_json(body)
            if version == 1:
                self.state = TableState.before(entry)
            after = self.state.after(entry)
            self.receipts.note_entry(entry, version, self.state.setup)
            return after
        except Exception as error:
            # The kind but not the message, which might name hidden cards.
            raise self._damaged(f"entry {version} gives {type(error).__name__}") from None

    def _adopt(self, after: TableState) -> None:
        before, self.state, self.version = self.state, after, after.version
        self.on_entry(before)

    def _damaged(self, how: str) -> Unavailable:
        log.error("Table %s is damaged: %s.", self.code, how, extra={"table": self.code})
        return damaged_table()
