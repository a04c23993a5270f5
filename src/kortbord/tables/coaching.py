"""Hints and the memory aid at a live table. The work is done in a worker, on one seat's view."""

import asyncio
from collections.abc import Callable, Sequence
from typing import ParamSpec, TypeVar

from kortbord.bots.workers import Worker, WorkerFailed, Workers
from kortbord.core.view import View
from kortbord.protocol.errors import NotAllowed, TooMany, Unavailable
from kortbord.tables.state import TableState

P = ParamSpec("P")
T = TypeVar("T")

_LONGEST_QUEUE = 50


async def in_worker(worker: Worker, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """A job's result. Raises `TooMany` rather than join a long queue."""
    if worker.backlog >= _LONGEST_QUEUE:
        raise coach_is_busy()
    try:
        return await asyncio.wrap_future(worker.submit(job, *args, **kwargs))
    except WorkerFailed:
        raise Unavailable("coach_failed", "The coach was interrupted. Try again.") from None


def coach_is_busy() -> TooMany:
    """The refusal of more work."""
    return TooMany("coach_busy", "The coach is busy. Try again in a moment.")


async def ask_coach(
    question: Callable[[View, Sequence[str], str], T],
    state: TableState,
    key: str | None,
    lang: str,
    workers: Workers,
) -> T:
    """Put a question of `kortbord.coach.hints` for the bearer's seat, if that may have help."""
    seat = state.seat(key)
    if not state.setup.may_have_hints(seat):
        raise NotAllowed("no_hints", "The host has not allowed hints for this seat.")
    view = state.game_in_play().view(seat)
    return await in_worker(workers.least_busy(), question, view, state.setup.names, lang)
