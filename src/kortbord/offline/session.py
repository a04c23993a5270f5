"""A table in memory: who is looking at it, its clock and its bots."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from kortbord import bots
from kortbord.bots.base import plain_legal_move
from kortbord.core.actions import Action
from kortbord.core.encoding import encode
from kortbord.core.error_log import log_fault
from kortbord.core.errors import KortbordError
from kortbord.i18n import Language
from kortbord.offline.device import Device, Timer
from kortbord.offline.log import Log
from kortbord.offline.messages import as_refusal
from kortbord.protocol.errors import WrongToken, status_of
from kortbord.protocol.replies import Refused, Snapshot
from kortbord.table import views
from kortbord.table.presence import Presence
from kortbord.table.schedule import Due, bots_moves, next_due
from kortbord.table.seating import STAND_IN_LEVEL
from kortbord.table.state import TableState
from kortbord.table.timing import Wait

_RETRY_SECONDS = 3
_BEFORE_THINKING_SECONDS = 0.02
"""Thinking holds up the worker, so the answer to the last move is sent first."""


@dataclass(eq=False)
class Listener:
    """One of a page's links to a table."""

    send: Callable[[bytes], None]
    language: Language
    key: str | None
    told_up_to: int
    most_events: int | None

    def refuse(self, error: KortbordError) -> None:
        """Say what has gone wrong, as a server's socket does."""
        message = self.language.say(error.phrase)
        self.send(encode(Refused(status_of(error), error.code, message, error.params)))


class Session:
    """The table sleeps unless a page shows it. Everybody is at this device, so nobody is away."""

    def __init__(self, log: Log, device: Device) -> None:
        self.log = log
        self.listeners: list[Listener] = []
        self.wait = Wait.begin(log.state, device.clock.time())
        self.tasks: set[asyncio.Task[None]] = set()
        self._device = device
        self._timer: Timer | None = None
        self._bots: dict[tuple[int, str], bots.Bot] = {}
        log.on_entry = self._on_entry

    @property
    def state(self) -> TableState:
        """The latest stored state."""
        return self.log.state

    @property
    def presence(self) -> Presence:
        """Who is here."""
        return Presence(frozenset(person.id for person in self.state.setup.people))

    def snapshot(
        self, key: str | None, after: int, language: Language, most_events: int | None
    ) -> Snapshot:
        """The whole state, with the latest of the events since a version. Raises `WrongToken`."""
        state = self.state
        whole = views.whole_view(self.log.code, state, key)
        seat = whole["seat"]
        events = [
            {**event, "version": version}
            for version in views.versions_to_tell(state, after, most_events)
            for event in views.events_of_version(state, version, seat, language)
        ]
        timer = self.wait.timer(state, seat, self._device.clock.time())
        return Snapshot(state.version, whole, events, (), timer)

    def add(self, listener: Listener) -> None:
        """Tell a listener the state, and every later one."""
        self.listeners.append(listener)
        if len(self.listeners) == 1:
            self._start_over()
        self._tell(listener)

    def remove(self, listener: Listener) -> None:
        """Tell a listener nothing more."""
        if listener in self.listeners:
            self.listeners.remove(listener)
        if not self.listeners:
            self._plan()

    def stop_the_clock(self) -> None:
        """Let somebody who is alone with bots take as long as they like over this wait."""
        if self.state.setup.is_one_person and not self.wait.is_stopped:
            self.wait = replace(self.wait, is_stopped=True)
            self._plan()
            self._tell_all()

    def _on_entry(self, before: TableState) -> None:
        self.wait = self.wait.after(before, self.state, self._device.clock.time())
        self._plan()
        self._tell_all()

    def _tell_all(self) -> None:
        for listener in list(self.listeners):
            self._tell(listener)

    def _tell(self, listener: Listener) -> None:
        try:
            snapshot = self.snapshot(
                listener.key, listener.told_up_to, listener.language, listener.most_events
            )
        except WrongToken as error:
            self.remove(listener)
            listener.refuse(error)
        else:
            listener.told_up_to = snapshot.version
            listener.send(encode(snapshot))

    def _start_over(self, delay: float = _BEFORE_THINKING_SECONDS) -> None:
        """Begin the wait again, so that nobody has lost their time to call."""
        self.wait = Wait.begin(self.state, self._device.clock.time())
        self._plan(delay)

    def _plan(self, delay: float = _BEFORE_THINKING_SECONDS) -> None:
        """Prepare what is due next, in place of anything earlier."""
        if self._timer:
            self._timer.cancel()
        self._timer = None
        is_awake = self.listeners and self.state.setup.seated
        if is_awake and (due := next_due(self.state, self.wait, self.presence)):
            self._later(delay, partial(self._think, due))

    async def _think(self, due: Due) -> None:
        """Have the bots choose during their wait, whose length was drawn before."""
        state, timer = self.state, self._timer
        if any(state.setup.seats[seat].bot in bots.HEAVY_LEVELS for seat in due.bot_seats):
            await self._device.load_numpy()
        if self._timer is timer:
            entry = due.completed(state, self._run_bots)
            write = partial(self.log.write, lambda latest: entry if latest is state else None)
            self._later(max(due.at - self._device.clock.time(), 0), write)

    def _run_bots(self, state: TableState, seats: Sequence[int]) -> tuple[str, ...]:
        return bots_moves(seats, partial(self._choose, state))

    def _choose(self, state: TableState, seat: int) -> Action:
        view, occupant = state.game_in_play().view(seat), state.setup.seats[seat]
        level = occupant.character or occupant.bot or STAND_IN_LEVEL
        if (seat, level) not in self._bots:
            self._bots[seat, level] = bots.create(level, state.setup.seed_at(seat))
        try:
            return self._bots[seat, level].act(view)
        except Exception as error:
            log_fault(f"A bot ({view.game}, {level})", error)
            return plain_legal_move(view)

    def _later(self, delay: float, work: Callable[[], Awaitable[object]]) -> None:
        async def run() -> None:
            try:
                # The plan can change between the timer and the task's first step.
                if self._timer is timer:
                    await work()
            except Exception as error:
                refusal = as_refusal(error)
                self._start_over(_RETRY_SECONDS)
                self._tell_all()
                for listener in self.listeners:
                    listener.refuse(refusal)

        def start() -> None:
            task = asyncio.create_task(run())
            self.tasks.add(task)
            task.add_done_callback(self.tasks.discard)

        timer = self._timer = self._device.clock.call_later(delay, start)
