"""A table's log on this device: one writer at a time, and nothing seen before it is stored."""

import asyncio
from collections.abc import Callable, Sequence

from kortbord.core.error_log import log_fault
from kortbord.offline.device import Device
from kortbord.protocol.errors import damaged_table, no_such_table
from kortbord.table import keys
from kortbord.table.entries import Entry
from kortbord.table.receipts import Receipts
from kortbord.table.state import TableState

Decision = Callable[[TableState], Entry | None]
"""Looks at the latest state and gives the entry to add, if any, or raises a refusal."""


def log_name(code: str) -> str:
    """What a table is stored under."""
    return f"table/{code}"


class Log:
    """Keeps `state` equal to what the store holds, and tells `on_entry` of each step."""

    def __init__(self, code: str, device: Device, first: Entry) -> None:
        self.code = code
        self.state = TableState.before(first)
        self.receipts = Receipts()
        self.on_entry: Callable[[TableState], None] = lambda _before: None
        self._device = device
        self._lock = asyncio.Lock()

    @staticmethod
    async def begin(device: Device, entries: Sequence[Entry]) -> "Log":
        """Store a new table's first entries, all or none."""
        while True:
            log = Log(keys.new_code(), device, entries[0])
            if await log._append(entries):
                return log

    @staticmethod
    def of_rows(code: str, device: Device, rows: Sequence[str]) -> "Log":
        """The table that stored rows add up to. Raises `NotFound` or `Unavailable`."""
        if not rows:
            raise no_such_table()
        try:
            log = Log(code, device, Entry.from_json(rows[0]))
        except Exception as error:
            log_fault(f"Table {code}", error)
            raise damaged_table() from None
        log._follow(rows)
        return log

    async def catch_up(self) -> None:
        """Read what another tab's host has stored."""
        async with self._lock:
            await self._read_new_rows()

    async def write(self, decide: Decision) -> TableState:
        """Store any entry that `decide` gives, and return the state after it."""
        async with self._lock:
            while (entry := decide(self.state)) and not await self._append([entry]):
                # Another tab stored this version first: decide again, on what it did.
                if not await self._read_new_rows():
                    raise damaged_table()
            return self.state

    async def _append(self, entries: Sequence[Entry]) -> bool:
        steps, state = [], self.state
        for entry in entries:
            whole, state = state.with_decks(entry, self._device.shuffler)
            steps.append((whole, state))
        rows = [entry.to_json() for entry, _ in steps]
        if not await self._device.store.append(log_name(self.code), self.state.version, rows):
            return False
        for entry, state in steps:
            self._adopt(entry, state)
        return True

    async def _read_new_rows(self) -> bool:
        rows = await self._device.store.read(log_name(self.code), self.state.version)
        self._follow(rows)
        return bool(rows)

    def _follow(self, rows: Sequence[str]) -> None:
        for row in rows:
            try:
                entry = Entry.from_json(row)
                after = self.state.after(entry)
            except Exception as error:
                log_fault(f"Table {self.code}", error)
                raise damaged_table() from None
            self._adopt(entry, after)

    def _adopt(self, entry: Entry, after: TableState) -> None:
        before, self.state = self.state, after
        self.receipts.note_entry(entry, after.version, before.setup)
        self.on_entry(before)
