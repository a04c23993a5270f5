"""Who is at a table, found out without replaying or changing anything."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import msgspec
from cachetools import LRUCache

from kortbord.protocol.replies import Status
from kortbord.server.live.database import Database
from kortbord.server.live.session import Session
from kortbord.server.storage import summaries
from kortbord.table.entries import Entry, Setup

_SUMMARIES_CACHED = 5000
_LOG_BYTES_PER_MOVE = 40


class Summary(NamedTuple):
    """A table, awake or not."""

    setup: Setup | None
    """None if the log is damaged, which whoever opens the table is told."""
    status: Status
    size: int
    """The work of bringing it into memory."""

    @property
    def keys(self) -> Collection[str | None]:
        """The fingerprints of its tokens."""
        return self.setup.seats_by_key if self.setup else ()

    @property
    def concerns_anybody(self) -> bool:
        """False for a finished game that one person had alone with bots, as most old tables are."""
        is_alone = self.setup is not None and self.setup.next_id <= 2 and self.setup.room is None
        return not (is_alone and self.status == "over")


def summary_of(table: Session) -> Summary:
    """A table that is in memory, as far as this node knows."""
    return Summary(table.state.setup, table.state.status, 0)


class Summaries:
    """Reads from the database, and goes through a table's log only if that has grown."""

    def __init__(self, database: Database, tables: Mapping[str, Session]) -> None:
        self._database = database
        self._tables = tables
        self.cache = LRUCache[summaries.Head, Summary](_SUMMARIES_CACHED)

    async def of_tables(self, codes: Collection[str]) -> dict[str, Summary]:
        """One for each of the codes that has a table. Raises `Unavailable`."""
        heads = await self._database.read(summaries.heads, codes)
        return {head.code: await self._at(head) for head in heads}

    async def of_table(self, code: str) -> Summary | None:
        """The same for one code, without asking the database if this node is sure to know."""
        table = self._tables.get(code)
        if table and not table.log_writer.may_be_behind:
            return summary_of(table)
        return (await self.of_tables([code])).get(code)

    async def _at(self, head: summaries.Head) -> Summary:
        table = self._tables.get(head.code)
        if table and table.state.version == head.version:
            return summary_of(table)
        summary = self.cache.get(head)
        if summary is None:
            body, size = await self._database.read(summaries.latest_setup_and_size, head.code)
            summary = _summary_from(body, head.is_over, size // _LOG_BYTES_PER_MOVE)
            self.cache[head] = summary
        return summary


def _summary_from(body: str, is_over: bool, size: int) -> Summary:
    try:
        setup = Entry.from_json(body).setup
    except msgspec.DecodeError:
        setup = None
    unfinished: Status = "playing" if setup and setup.dealt else "waiting"
    return Summary(setup, "over" if is_over else unfinished, size)
