"""Low-priority processes for heavy thinking, which in a thread would hold up every table."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import count
from typing import Any, ParamSpec, TypeVar

from msgspec.structs import replace

from kortbord import bots
from kortbord.core.actions import Action
from kortbord.core.history import History
from kortbord.core.view import View

P = ParamSpec("P")
T = TypeVar("T")

_EFFORTS = (1, 0.5, 0.25, 0.125)
"""By how many jobs are waiting. They are few, as a bot keeps a cache for each."""
_JOBS_PER_HALVING = 4
_SEATS_REMEMBERED = 1000
_WINDOWS_BELOW_NORMAL = 0x4000


def usable_cores() -> int:
    """The cores that this process may run on."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def process_pool(size: int, niceness: int = 0) -> ProcessPoolExecutor:
    """Processes that start the same way on every system, and never outlive this one."""
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _settle_in, (niceness,))


def _settle_in(niceness: int) -> None:
    # Ctrl-C reaches the whole group, and the parent decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness:
        import ctypes

        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), _WINDOWS_BELOW_NORMAL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def stop(pool: ProcessPoolExecutor) -> None:
    """End a pool at once, whatever it is doing."""
    # Python has a public way to do this only from 3.14.
    for process in list((pool._processes or {}).values()):
        process.kill()
    pool.shutdown(cancel_futures=True)


class Worker:
    """One process, started when it is first needed and again if it dies."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._unfinished: set[Future[Any]] = set()

    @property
    def backlog(self) -> int:
        """How many jobs are running or waiting."""
        return len(self._unfinished)

    def submit(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """Queue a job."""
        self._pool = self._pool or process_pool(1, self._niceness)
        try:
            future = self._pool.submit(job, *args, **kwargs)
        except BrokenProcessPool:
            self.close()
            return self.submit(job, *args, **kwargs)
        self._unfinished.add(future)
        future.add_done_callback(self._unfinished.discard)
        return future

    def close(self) -> None:
        """End the process."""
        if self._pool:
            stop(self._pool)
            self._pool = None


class Workers:
    """A server's thinking processes."""

    def __init__(self, size: int) -> None:
        self._for_moves = [Worker(niceness=10) for _ in range(size)]
        self.first = self._for_moves[0]
        self.for_reviews = Worker(niceness=19)
        """Apart from the others, so that no bot's move waits behind a review."""

    def least_busy(self) -> Worker:
        """A worker for moves and hints. The later ones start only when the earlier are busy."""
        return min(self._for_moves, key=lambda worker: worker.backlog)

    def close(self) -> None:
        """End them all."""
        for worker in (*self._for_moves, self.for_reviews):
            worker.close()


class RemoteBot:
    """A bot that lives in one worker, and is sent only the events that it has not seen."""

    _numbers = count()

    def __init__(self, worker: Worker, level: str, seed: str) -> None:
        self._worker = worker
        self._identity = (next(self._numbers), level, seed)
        self._events_known = 0

    def think(self, view: View) -> Future[Action | None]:
        """Begin on a move, with less effort the more are waiting. ``None`` means no answer."""
        effort = _EFFORTS[min(self._worker.backlog // _JOBS_PER_HALVING, len(_EFFORTS) - 1)]
        known, bare = self._events_known, replace(view, events=History())
        thought = self._worker.submit(
            _act, self._identity, effort, bare, known, view.events[known:]
        )

        def note(done: Future[Action | None]) -> None:
            if not done.cancelled():
                has_followed = done.exception() is None and done.result() is not None
                self._events_known = len(view.events) if has_followed else 0

        thought.add_done_callback(note)
        return thought


_seats: OrderedDict[tuple[int, str, str], tuple[bots.BuiltIn, History[Any]]] = OrderedDict()
"""In a worker: the bots that it has been asked for lately, each with the events that it knows."""


def _act(
    identity: tuple[int, str, str], effort: float, bare: View, first: int, news: Sequence[Any]
) -> Action | None:
    _, level, seed = identity
    bot, events = _seats.pop(identity, (bots.BuiltIn(level, seed), History()))
    if len(events) < first:
        return None  # It has been forgotten, and is sent everything next time.
    events = events.extended(news[len(events) - first :])
    _seats[identity] = bot, events
    if len(_seats) > _SEATS_REMEMBERED:
        _seats.popitem(last=False)
    bot.effort = effort
    return bot.act(replace(bare, events=events))
