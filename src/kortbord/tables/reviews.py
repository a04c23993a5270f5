"""A server's reviews. Records are saved; what is worked out from them is only cached."""

import asyncio
import hashlib
from base64 import urlsafe_b64encode
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace

from msgspec import Raw

from kortbord.bots.workers import Worker
from kortbord.coach import jobs
from kortbord.protocol.errors import NotFound, NotNow
from kortbord.tables.coaching import coach_is_busy, in_worker
from kortbord.tables.drawer import Drawer
from kortbord.tables.state import TableState

_MOST_AT_ONCE = 8
_MOST_FILES = 16
"""Being received or checked. Each can be megabytes."""
_CACHE_BYTES = 32 * 1024 * 1024
_MOMENT_SECONDS = 0.5
"""How long a request waits for the work, before it answers with the progress."""


@dataclass
class _Work:
    task: asyncio.Task[bytes] = field(init=False)
    progress: float = 0


class Reviews:
    """Each piece of work queues by itself, so a long review does not keep a short one waiting."""

    def __init__(self, drawer: Drawer, worker: Worker) -> None:
        self._drawer = drawer
        self._worker = worker
        self._files = 0
        self._running: dict[tuple[str, str], _Work] = {}
        self._done: OrderedDict[tuple[str, str], bytes] = OrderedDict()

    async def of_file(self, receive: Callable[[], Awaitable[bytes]]) -> str:
        """Receive and save somebody's record, and give its review's id."""
        if self._files >= _MOST_FILES:
            raise coach_is_busy()
        self._files += 1
        try:
            return await self._keep(await in_worker(self._worker, jobs.checked, await receive()))
        finally:
            self._files -= 1

    async def of_table(self, state: TableState, round_number: int | None) -> str:
        """Save a finished game or round, and give its review's id."""
        game = state.game
        rounds = len(getattr(game.view(None), "results", ())) if game else 0
        if round_number is not None and not 1 <= round_number <= rounds:
            raise NotNow("round_not_over", "That round is not over.")
        if game is None or round_number is None:
            game = state.finished_game()
        record = replace(game.record(), names=state.setup.names)
        return await self._keep(await in_worker(self._worker, jobs.of_table, record, round_number))

    async def record(self, review_id: str) -> bytes:
        """The record, as JSON."""
        if paper := await self._drawer.load(review_id):
            return paper.body.encode()
        raise NotFound("no_such_review", "There is no review at this address.")

    async def position(self, review_id: str, move_count: int) -> jobs.Position:
        """The way to the position after so many moves."""
        record = await self.record(review_id)
        return await in_worker(self._worker, jobs.position_after, record, move_count)

    async def review(self, review_id: str, lang: str) -> bytes | float:
        """The review as compressed JSON, or else how far it has come, from 0 to 1."""
        name = review_id, lang
        if name in self._done:
            self._done.move_to_end(name)
            return self._done[name]
        work = self._running.get(name) or self._begin(name, await self.record(review_id))
        await asyncio.wait([work.task], timeout=_MOMENT_SECONDS)
        return work.task.result() if work.task.done() else work.progress

    def close(self) -> None:
        """Give up what is being worked out."""
        for work in self._running.values():
            work.task.cancel()

    async def _keep(self, clean: bytes) -> str:
        # The shuffles make it unguessable, and the same game always gets the same link.
        review_id = urlsafe_b64encode(hashlib.sha256(clean).digest()[:18]).decode()
        earlier = await self._drawer.load(review_id)
        # Saved anew even if it is there, since it expires by when it was last saved.
        await self._drawer.save(review_id, earlier.version + 1 if earlier else 1, Raw(clean))
        return review_id

    def _begin(self, name: tuple[str, str], record: bytes) -> _Work:
        if name not in self._running:
            if len(self._running) >= _MOST_AT_ONCE:
                raise coach_is_busy()
            work = self._running[name] = _Work()
            work.task = asyncio.create_task(self._work_out(work, record, name[1]))
            work.task.add_done_callback(lambda task: self._finish(name, task))
        return self._running[name]

    async def _work_out(self, work: _Work, record: bytes, lang: str) -> bytes:
        parts, chapters = await in_worker(self._worker, jobs.count_parts, record, lang), []
        for number in range(parts):
            chapters += await in_worker(self._worker, jobs.part, record, lang, number)
            work.progress = (number + 1) / (parts + 1)
        return await in_worker(self._worker, jobs.whole, record, lang, chapters)

    def _finish(self, name: tuple[str, str], task: asyncio.Task[bytes]) -> None:
        del self._running[name]
        if task.cancelled() or task.exception():
            return
        self._done[name] = task.result()
        while sum(map(len, self._done.values())) > _CACHE_BYTES:
            self._done.popitem(last=False)
