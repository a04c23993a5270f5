"""The latest states of many tables, for lists. Looking wakes no table, and counts as no visit."""

from collections.abc import Callable, Iterable, Mapping

from cachetools import LRUCache

from kortbord.protocol.errors import Unavailable
from kortbord.server.live.log_writer import LogWriter
from kortbord.server.live.session import Session
from kortbord.server.live.workload import Sender, Workload
from kortbord.server.storage.summaries import Head
from kortbord.table.state import TableState

_LOGS_FOLLOWED = 500


class TableStates:
    """Follows the logs of tables that are not in memory, and reads only what is new in each."""

    def __init__(
        self,
        tables: Mapping[str, Session],
        open_log: Callable[[str], LogWriter],
        workload: Workload,
    ) -> None:
        self._tables = tables
        self._open_log = open_log
        self._workload = workload
        self.cache = LRUCache[tuple[str, int], LogWriter](_LOGS_FOLLOWED)

    async def at(self, heads: Iterable[Head], sender: Sender) -> dict[str, TableState]:
        """By code, leaving out damaged tables. Raises `TooMany` or `Unavailable`."""
        states = {}
        for head in heads:
            log = self._log_of(head)
            try:
                if log.version < head.version:
                    self._workload.charge(sender, head.version - log.version)
                    await log.load(up_to=head.version)
            except Unavailable as error:
                if error.code != "damaged_table":
                    raise
            else:
                if log.version:
                    states[head.code] = log.state
        return states

    def _log_of(self, head: Head) -> LogWriter:
        if table := self._tables.get(head.code):
            return table.log_writer
        name = head.code, head.created_at
        if name not in self.cache:
            self.cache[name] = self._open_log(head.code)
        return self.cache[name]
