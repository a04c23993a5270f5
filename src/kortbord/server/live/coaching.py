"""Hints, the memory aid and habits at a live table, each from what one seat has seen."""

from collections.abc import Hashable
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from kortbord.coach.by_game import habits_of
from kortbord.core.encoding import encode
from kortbord.core.history import History
from kortbord.core.view import View
from kortbord.i18n import Language
from kortbord.server.clock import Clock
from kortbord.server.limits import RateLimit, too_fast
from kortbord.server.live.log_writer import LogWriter
from kortbord.server.live.workload import Sender, Workload
from kortbord.server.workers import remote_coach
from kortbord.server.workers.pool import LONG_GAME, Workers
from kortbord.table import outcomes

T = TypeVar("T")

_QUESTIONS_PER_SECOND = 3
_EVENTS_PER_JOB = 1000
"""Packing a job for a worker holds the interpreter's lock."""


class Coaching:
    """Answers are JSON. One that has been given before is free; others may raise `TooMany`."""

    def __init__(self, workers: Workers, workload: Workload, clock: Clock) -> None:
        self._workers = workers
        self._workload = workload
        self._questions = RateLimit(clock, _QUESTIONS_PER_SECOND, burst=20)

    async def ask(
        self, question: remote_coach.Question[T], log_writer: LogWriter, sender: Sender, lang: str
    ) -> bytes:
        """Put a question for the sender's seat, if that may have help."""
        state = log_writer.state
        view, setup = state.view_for_coach(sender.key), state.setup
        seat_id = log_writer.identity, view.seat

        async def answer() -> bytes:
            if not self._questions.spend(sender.account):
                raise too_fast()
            if len(view.events) < LONG_GAME:
                worker = self._workers.least_busy()
                job = self._workload.in_worker(worker, sender, question, view, setup.names, lang)
            else:
                job = self._ask_in_long_game(seat_id, sender, question, view, setup.names, lang)
            return encode(await job)

        moment = state.move_version, len(view.events)
        return await self._workload.cached((question, seat_id, moment, setup.names, lang), answer)

    async def habits(self, log_writer: LogWriter, sender: Sender) -> bytes:
        """How the sender's seat played a finished game."""
        state = log_writer.state
        game, seat = state.finished_game(), state.seat(sender.key)

        async def count() -> bytes:
            self._workload.charge(sender, state.last_step.event_count)
            # A copy, since reading a game tidies its lists, which two threads must not do at once.
            counts = await self._workload.in_thread(partial(habits_of, game.copy(), seat))
            return encode(dict(counts))

        return await self._workload.cached(("habits", log_writer.identity, seat), count)

    async def key_moment(self, log_writer: LogWriter, sender: Sender, language: Language) -> bytes:
        """What mattered most in a finished game, for the sender's seat."""
        state = log_writer.state
        state.finished_game()

        async def find() -> bytes:
            self._workload.charge(sender, state.last_step.event_count)
            job = partial(outcomes.moment_for, state, sender.key, language)
            return encode(await self._workload.in_thread(job))

        key = "moment", log_writer.identity, state.seat(sender.key), state.setup.names, language
        return await self._workload.cached(key, find)

    async def _ask_in_long_game(
        self,
        seat_id: Hashable,
        sender: Sender,
        question: remote_coach.Question[T],
        view: View,
        names: tuple[str, ...],
        lang: str,
    ) -> T:
        workload, worker, count = self._workload, self._workers.for_long_games, len(view.events)
        # In order, since the worker's copy of the events only ever grows.
        async with workload.queue(seat_id):
            known = await workload.in_worker(worker, sender, remote_coach.count_events, seat_id)
            workload.charge(sender, max(count - known, 0))
            for first in range(known, count, _EVENTS_PER_JOB):
                news = view.events[first : first + _EVENTS_PER_JOB]
                await workload.in_worker(
                    worker, sender, remote_coach.add_events, seat_id, first, news
                )
            bare = replace(view, events=History())
            return await workload.in_worker(
                worker, sender, remote_coach.answer, seat_id, count, question, bare, names, lang
            )
