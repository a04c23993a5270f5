"""A live table: its log, who is there, who is listening, and its clock."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, cast

from msgspec import Raw
from msgspec.structs import replace

from kortbord.core.error_log import log_fault
from kortbord.i18n import Language
from kortbord.protocol import replies
from kortbord.protocol.errors import NotNow, TooMany, Unavailable
from kortbord.protocol.requests import MakeMove, Reaction
from kortbord.server import metrics
from kortbord.server.clock import Clock, ScheduledCall
from kortbord.server.limits import Limits, RateLimit, too_fast
from kortbord.server.live.bot_runner import BotRunner
from kortbord.server.live.broadcast import Broadcast, Listener
from kortbord.server.live.log_writer import Decision, LogWriter
from kortbord.server.live.past_events import missed
from kortbord.server.live.presence_tracker import PresenceTracker
from kortbord.server.live.workload import Sender
from kortbord.server.storage import Extra
from kortbord.server.workers.pool import Workers
from kortbord.table import commands
from kortbord.table.entries import Entry, Person
from kortbord.table.moves import entry_unless_repeated
from kortbord.table.schedule import Due, next_due
from kortbord.table.state import TableState
from kortbord.table.timing import Wait, restarts_wait
from kortbord.table.views import whole_view

_RETRY_SECONDS = 1
_TIMER_SLACK_SECONDS = 0.01
_LEADERS_HEAD_START_SECONDS = 1
_REACTIONS_KEPT_SECONDS = 4


class Session:
    """One table in memory. A `key` is the fingerprint of the token that came with a request."""

    def __init__(
        self, log_writer: LogWriter, clock: Clock, limits: Limits, workers: Workers
    ) -> None:
        self.code = log_writer.code
        self.log_writer = log_writer
        self.clock = clock
        self.limits = limits
        self.presence = PresenceTracker(clock, self._on_presence)
        self.broadcast = Broadcast(log_writer.code, limits)
        self.wait = Wait.begin(log_writer.state, clock.now())
        self.tasks: set[asyncio.Task[None]] = set()
        self._is_awake = False
        self._runs_clocks = False
        """Whether this node runs the clocks and the bots, as it does for a seated person here."""
        self._is_leader = False
        """Whether the first seated person is at this node. Others act later, to avoid races."""
        self._is_closed = False
        self._timeout: ScheduledCall | None = None
        self.bots = BotRunner(workers)
        self._reaction_limit = RateLimit(clock, per_second=0.3, burst=3)
        self._change_limit = RateLimit(clock, per_second=0.2, burst=300)
        self._reactions: deque[tuple[float, replies.Reacted]] = deque(maxlen=10)
        self.on_news: Callable[[replies.Reacted | None], None] = lambda _reaction: None
        """Called when other nodes should hear of an entry, a reaction, or who is here."""
        log_writer.on_own_entry = lambda: self.on_news(None)
        log_writer.on_entry = self._on_entry
        log_writer.on_failure = self._on_failure
        self._wake_or_sleep()

    @property
    def state(self) -> TableState:
        """The latest saved state."""
        return self.log_writer.state

    @property
    def is_idle(self) -> bool:
        """Whether nothing would notice if the table left memory."""
        return not (self._runs_clocks or self.broadcast or self.tasks)

    def visitor(self, key: str | None) -> Person | None:
        """Who makes a request, noting that they are here. Raises `WrongToken`."""
        if key is None:
            return None
        person = self.state.bearer(key)
        self.presence.note_request(person.id)
        return person

    async def snapshot(
        self,
        key: str | None,
        after: int | None,
        language: Language | None,
        most: int | None,
        sender: Sender,
    ) -> replies.Snapshot:
        """The whole state as it is on return, with the `most` latest events since `after`."""
        # A client that is ahead has seen a past that a restored backup has taken away.
        since = after if after is not None and after <= self.state.version else 0
        seat, told_up_to = None, since
        past_events: list[Raw] = []
        # The table can move on while many events are encoded, and the person can get a seat.
        while True:
            state, person = self.state, self.visitor(key)
            if state.setup.seat_of(person) != seat:
                seat, told_up_to, past_events = state.setup.seat_of(person), since, []
            if told_up_to == state.version:
                break
            past_events += await missed(
                self.log_writer, state, told_up_to, seat, language, most, sender
            )
            told_up_to = state.version
        oldest = self.clock.now() - _REACTIONS_KEPT_SECONDS
        latest = past_events if most is None else past_events[max(len(past_events) - most, 0) :]
        return replies.Snapshot(
            version=state.version,
            state=whole_view(self.code, state, key),
            events=cast(list[dict[str, Any]], latest),  # Encoded already.
            away=self._away(),
            timer=self._timer(seat),
            reactions=tuple(reacted for at, reacted in self._reactions if at > oldest),
        )

    @contextmanager
    def listening(
        self, listener: Listener, key: str | None, language: Language | None
    ) -> Iterator[None]:
        """Send a socket every later version. Raises `WrongToken` or `TooMany`."""
        person = self.visitor(key)
        self.broadcast.add(listener, key, language, self.state)
        if person:
            self.presence.connect(person.id)
            # A phone can be back before its half-open socket has been missed.
            self._give_seat_back(person.id)
        try:
            yield
        finally:
            self.broadcast.remove(listener)
            if person:
                # Alone with bots, the table sleeps at once, so that no claim is accepted unseen.
                self.presence.disconnect(person.id, lingers=not self.state.setup.is_one_person)

    async def move(self, key: str | None, request: MakeMove) -> int:
        """Make a person's move, and give the version that it was saved as."""
        receipts, began = self.log_writer.receipts, self.clock.now()
        state = await self.log_writer.write(
            lambda state: entry_unless_repeated(state, key, request, receipts)
        )
        metrics.MOVE_SECONDS.observe(self.clock.now() - began)
        return receipts.find(state.seat(key), request.id) or state.version

    async def save_setup_change(
        self, key: str | None, decide: Decision, *extras: Extra
    ) -> TableState:
        """Save a change that is no move. Raises `TooMany`, since the log keeps them all."""

        def counted(state: TableState) -> Entry | None:
            entry, person = decide(state), state.setup.bearer(key)
            # By seat, so that nobody can use up another's share, and new tokens bring no more.
            is_host = person is not None and person.id == state.setup.host
            account = "host" if is_host else state.setup.seat_of(person)
            if entry and not self._change_limit.spend(account):
                raise too_fast()
            return entry

        return await self.log_writer.write(counted, *extras)

    def react(self, key: str | None, reaction: Reaction) -> None:
        """Show everybody a reaction."""
        seat = self.state.seat(key)
        if not self.state.may_react:
            raise NotNow("no_talk", "No talking during a round.")
        if not self._reaction_limit.spend(seat):
            raise TooMany("many_reactions", "Wait a little before you react again.")
        now = self.clock.now()
        reacted = replies.Reacted(f"{seat}-{now:.3f}", seat, reaction)
        self.show_reaction(reacted)
        self.on_news(reacted)

    def show_reaction(self, reacted: replies.Reacted) -> None:
        """Pass a reaction on to this node's listeners."""
        self._reactions.append((self.clock.now(), reacted))
        self.broadcast.announce(lambda _seat: reacted)

    def stop_the_clock(self) -> None:
        """Let somebody who is alone with bots take as long as they like over this wait."""
        if self.state.setup.is_one_person and not self.wait.is_stopped:
            self.wait = replace(self.wait, is_stopped=True)
            self._schedule_next_due()
            self._announce_presence()
            self.on_news(None)

    def note_nodes_heard(self, are_heard: bool) -> None:
        """Whether the other nodes can be heard. While they cannot, no absence counts."""
        if self.presence.note_nodes_heard(are_heard):
            self._schedule_next_due()

    def catch_up(self, version: int) -> None:
        """Read the log, if another node has taken it further."""
        if version > self.state.version:
            self._start(self.log_writer.load(up_to=version))

    def close(self) -> None:
        """Stop the clocks for good, before the table leaves memory."""
        self._is_closed = True
        self.presence.close()
        self._wake_or_sleep()

    def _away(self) -> tuple[int, ...]:
        here = self.presence.current.here
        return tuple(person.id for person in self.state.setup.people if person.id not in here)

    def _timer(self, seat: int | None) -> replies.Timer | None:
        return self.wait.timer(self.state, seat, self.clock.now()) if self._is_awake else None

    def _on_entry(self, before: TableState) -> None:
        state = self.state
        self.wait = self.wait.after(before, state, self.clock.now())
        if state.setup is before.setup and state.setup.pace != "daily":
            self._schedule_next_due()
        else:
            self._wake_or_sleep()
        is_new_wait = restarts_wait(before, state)
        self.broadcast.publish(state, self._timer if is_new_wait else lambda _seat: None)

    def _on_failure(self) -> None:
        # Nobody may lose their time to call to the database.
        self.wait = Wait.begin(self.state, self.clock.now())
        self._schedule_next_due(soonest=_RETRY_SECONDS)
        self._announce_presence()
        # If the entry was saved after all, the listeners must hear of it.
        self._start(self.log_writer.load())

    def _announce_presence(self) -> None:
        away = self._away()
        self.broadcast.announce(lambda seat: replies.Presence(away, self._timer(seat)))

    def _on_presence(self, person_id: int) -> None:
        self._wake_or_sleep()
        self._announce_presence()
        self.on_news(None)
        if self.presence.current.is_here(person_id):
            self._give_seat_back(person_id)

    def _give_seat_back(self, person_id: int) -> None:
        seats = self.state.setup.seats
        if any(seat.bot and not seat.is_resting and seat.person == person_id for seat in seats):
            self._start(self.log_writer.write(lambda state: commands.take_back(state, person_id)))

    def _wake_or_sleep(self) -> None:
        was_awake = self._is_awake
        seated, local = self.state.setup.seated, self.presence.at_this_node
        present = list(filter(self.presence.current.is_here, seated))
        is_unattended = not present and self.state.plays_on_unattended
        self._is_awake = (is_unattended or bool(present)) and not self._is_closed
        self._runs_clocks = self._is_awake and (is_unattended or not local.isdisjoint(present))
        self._is_leader = self._runs_clocks and (is_unattended or present[0] in local)
        if self._is_awake and not was_awake:
            # After an outage, the first one back must not take the others' places at once.
            self.presence.count_from_now()
            self.wait = Wait.begin(self.state, self.clock.now())
        self._schedule_next_due()

    def _next_due(self) -> Due | None:
        return next_due(self.state, self.wait, self.presence.current) if self._runs_clocks else None

    def _schedule_next_due(self, soonest: float = 0) -> None:
        """Set the timer for what is due next, in place of any earlier one."""
        if self._timeout:
            self._timeout.cancel()
            self._timeout = None
        if self._is_leader:
            self.bots.think_ahead(self.state)
        else:
            self.bots.cancel_pending()
        if due := self._next_due():
            delay = max(due.at - self.clock.now(), soonest)
            self._timeout = self.clock.call_later(
                delay if self._is_leader else delay + _LEADERS_HEAD_START_SECONDS,
                lambda: self._on_due(due),
            )

    def _on_due(self, due: Due) -> None:
        time_left = due.latest - self.clock.now()
        if time_left > _TIMER_SLACK_SECONDS and self.bots.is_thinking:
            self._schedule_next_due(soonest=time_left)
        else:
            self._start(self._do_what_is_due(due.at))

    async def _do_what_is_due(self, moment: float) -> None:
        def decide(state: TableState) -> Entry | None:
            # Asked again, since a person's move may have been saved while this waited its turn.
            due = self._next_due()
            return due.completed(state, self.bots.moves) if due and due.at <= moment else None

        await self.log_writer.write(decide)

    def _start(self, work: Coroutine[Any, Any, object]) -> None:
        if self._is_closed:
            work.close()
            return
        task = asyncio.create_task(self._with_errors_logged(work))
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    async def _with_errors_logged(self, work: Coroutine[Any, Any, object]) -> None:
        try:
            await work
        except Exception as error:
            if not isinstance(error, Unavailable):
                log_fault(f"Table {self.code}", error, table=self.code)
            self._schedule_next_due(soonest=_RETRY_SECONDS)
