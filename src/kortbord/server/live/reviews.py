"""A server's reviews. Records are saved; what is worked out from them is only cached."""

import asyncio
import gzip
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import ParamSpec, TypeVar

from msgspec import Raw

from kortbord.coach import jobs
from kortbord.protocol.errors import TooMany, no_such_review
from kortbord.server.clock import Clock
from kortbord.server.live.document_store import DocumentStore
from kortbord.server.live.log_writer import LogWriter
from kortbord.server.live.records import record_of
from kortbord.server.live.workload import Sender, Workload, coach_is_busy, result_cache
from kortbord.server.workers.pool import Worker

P = ParamSpec("P")
T = TypeVar("T")

_MOST_AT_ONCE = 64
_MOST_AT_ONCE_PER_ADDRESS = 8
_MOST_FILES = 16
"""Being received or checked. Each can be megabytes."""
_MOST_FILES_PER_ADDRESS = 4
_BYTES_PER_MOVE = 12
_SAVED_AGAIN_SECONDS = 3600
_MOMENT_SECONDS = 0.5
"""How long a request waits for the work, before it answers with the progress."""


@dataclass
class _Work:
    sender: Sender
    task: asyncio.Task[bytes] = field(init=False)
    progress: float = 0


class Reviews:
    """Each piece of work queues by itself, so a long review does not keep a short one waiting."""

    def __init__(
        self, documents: DocumentStore, worker: Worker, workload: Workload, clock: Clock
    ) -> None:
        self._documents = documents
        self._worker = worker
        self._workload = workload
        self._clock = clock
        self._files = 0
        self._running: dict[tuple[str, str], _Work] = {}
        self._done = result_cache()

    async def of_file(self, receive: Callable[[], Awaitable[bytes]], sender: Sender) -> str:
        """Receive and save somebody's record, and give its review's id."""
        async with self._workload.queue(("files", sender.address), _MOST_FILES_PER_ADDRESS):
            if self._files >= _MOST_FILES:
                raise coach_is_busy()
            self._files += 1
            try:
                content = await receive()
                self._workload.charge(sender, size_of(content))
                return await self._keep(await self._run(sender, jobs.checked, content))
            finally:
                self._files -= 1

    async def of_table(
        self, log_writer: LogWriter, round_number: int | None, sender: Sender
    ) -> str:
        """Save a finished game or round, and give its review's id."""
        state = log_writer.state
        game = state.game_to_review(round_number)

        async def save() -> bytes:
            record = await record_of(game, state, self._workload, sender)
            clean = await self._run(sender, jobs.of_table, record, round_number)
            return (await self._keep(clean)).encode()

        # The id is not cached for good, since the saved record may expire.
        period = self._clock.date() // _SAVED_AGAIN_SECONDS
        key = "review", log_writer.identity, state.setup.names, round_number, period
        return (await self._workload.cached(key, save)).decode()

    async def record(self, review_id: str) -> bytes:
        """The record, as JSON."""
        if document := await self._documents.load(review_id):
            return document.body.encode()
        raise no_such_review()

    async def position(self, review_id: str, move_count: int, sender: Sender) -> jobs.Position:
        """The way to the position after so many moves. The charge covers a table made from it."""
        record = await self.record(review_id)
        size = size_of(record)
        # Reading the record takes a fraction of the time that playing its moves does.
        self._workload.charge(sender, size // 10 + min(move_count, size))
        return await self._run(sender, jobs.position_after, record, move_count)

    async def review(self, review_id: str, lang: str, sender: Sender) -> bytes | float:
        """The review as compressed JSON, or else how far it has come, from 0 to 1."""
        name = review_id, lang
        async with self._workload.queue(name):
            done: bytes | None = self._done.get(name)
            if done:
                self._documents.note_visit(review_id)
                return done
            work = self._running.get(name) or self._begin(
                name, await self.record(review_id), sender
            )
        await asyncio.wait([work.task], timeout=_MOMENT_SECONDS)
        return work.task.result() if work.task.done() else work.progress

    async def unpacked(self, review: bytes) -> bytes:
        """A review as plain JSON."""
        return await self._workload.cached(
            review, lambda: self._workload.in_thread(lambda: gzip.decompress(review))
        )

    def close(self) -> None:
        """Give up what is being worked out."""
        for work in self._running.values():
            work.task.cancel()

    async def _run(
        self, sender: Sender, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._workload.in_worker(self._worker, sender, job, *args, **kwargs)

    async def _keep(self, clean: bytes) -> str:
        review_id = jobs.id_of(clean)
        if await self._documents.load(review_id) is None:
            await self._documents.save(review_id, 1, Raw(clean))
        return review_id

    def _begin(self, name: tuple[str, str], record: bytes, sender: Sender) -> _Work:
        own = sum(work.sender == sender for work in self._running.values())
        if len(self._running) >= _MOST_AT_ONCE or own >= _MOST_AT_ONCE_PER_ADDRESS:
            raise coach_is_busy()
        try:
            self._workload.charge(sender, size_of(record))
        except TooMany:
            raise coach_is_busy() from None  # The one refusal after which a client asks again.
        work = self._running[name] = _Work(sender)
        work.task = asyncio.create_task(self._work_out(work, record, name[1]))
        work.task.add_done_callback(lambda task: self._finish(name, task))
        return work

    async def _work_out(self, work: _Work, record: bytes, lang: str) -> bytes:
        parts, chapters = await self._run(work.sender, jobs.count_parts, record, lang), []
        for number in range(parts):
            chapters += await self._run(work.sender, jobs.part, record, lang, number)
            work.progress = (number + 1) / (parts + 1)
        return await self._run(work.sender, jobs.whole, record, lang, chapters)

    def _finish(self, name: tuple[str, str], task: asyncio.Task[bytes]) -> None:
        del self._running[name]
        if task.cancelled() or task.exception():
            return
        self._done[name] = task.result()


def size_of(record: bytes) -> int:
    """About how many moves a record has, without reading it."""
    return len(record) // _BYTES_PER_MOVE
