"""All the tables of one server: making them, finding them, and letting them go."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from itertools import product
from typing import TYPE_CHECKING

from msgspec.structs import replace
from sqlalchemy import Connection

from kortbord import bots, solver
from kortbord.coach.jobs import Position
from kortbord.core.shuffling import RandomShuffler, Shuffler
from kortbord.games import GAMES
from kortbord.protocol.coaching import TryAgain
from kortbord.protocol.errors import NotFound, Unavailable, damaged_table, no_such_table, reconnect
from kortbord.protocol.puzzles import PlayDay
from kortbord.protocol.replies import Seated
from kortbord.protocol.requests import AskForRematch, Command, Leave, NewTable, Remove
from kortbord.puzzles import daily
from kortbord.server.clock import Clock, ScheduledCall
from kortbord.server.cluster.relay import Relay
from kortbord.server.limits import Limits
from kortbord.server.live import table_requests
from kortbord.server.live.coaching import Coaching
from kortbord.server.live.database import Database
from kortbord.server.live.document_store import DocumentStore
from kortbord.server.live.expiry import Expiry
from kortbord.server.live.health import Health
from kortbord.server.live.log_writer import LogWriter
from kortbord.server.live.pads import Pads
from kortbord.server.live.reviews import Reviews
from kortbord.server.live.session import Session
from kortbord.server.live.summaries import Summaries
from kortbord.server.live.table_requests import NO_PLAYER, Holder
from kortbord.server.live.table_states import TableStates
from kortbord.server.live.workload import Workload
from kortbord.server.storage import Conflict, Extra, Row, Store, places, progress
from kortbord.server.workers.pool import Workers
from kortbord.table import commands, keys, openings, rematches, seating
from kortbord.table.entries import Entry
from kortbord.table.names import clean_name

if TYPE_CHECKING:
    from kortbord.server.cluster.bus import Bus

TIDY_SECONDS = 60
"""How often sleeping tables leave memory."""
_SAME_GAME = AskForRematch()


class Registry:
    """The tables in memory, and the services that they share.

    A table is in memory while it is used, and is rebuilt from its log when it is needed again.
    """

    def __init__(
        self,
        store: Store,
        limits: Limits,
        clock: Clock,
        shuffler: Shuffler | None = None,
        bus: Bus | None = None,
    ) -> None:
        """With a `bus`, this is one of several nodes."""
        self.limits = limits
        self.clock = clock
        self.tables: dict[str, Session] = {}
        self.store = store
        self.health = Health(store, clock)
        self._expiry = Expiry(store, limits, clock, self.tables, self._on_deleted)
        self.database = Database(store)
        self.pads = Pads(DocumentStore("pad", self.database, clock, self._expiry), limits, clock)
        self.relay = Relay(bus, self.tables, store, clock) if bus else None
        self.workers = Workers(limits.workers)
        self.workload = Workload(clock, limits)
        self.coaching = Coaching(self.workers, self.workload, clock)
        self.summaries = Summaries(self.database, self.tables)
        self.states = TableStates(self.tables, self._log_writer, self.workload)
        self.reviews = Reviews(
            DocumentStore("review", self.database, clock, self._expiry),
            self.workers.for_reviews,
            self.workload,
            clock,
        )
        self.shuffler = shuffler or RandomShuffler()
        self._loading: dict[str, asyncio.Task[Session]] = {}
        self._lately_used: set[str] = set()
        self._lately_damaged: set[str] = set()
        self._timeout: ScheduledCall = clock.call_later(TIDY_SECONDS, self._unload_idle)

    async def create(self, request: NewTable, holder: Holder = NO_PLAYER) -> Seated:
        """Make a table, and give its host their token."""
        name, token = clean_name(request.name, self.limits.max_name_length), keys.new_token()
        key = keys.fingerprint(token)
        setup = replace(seating.new_setup(request, name, key), room=holder.room)
        setup = seating.as_member(setup, key, holder.member)
        first = openings.first_entry(request, setup)
        table = await self._open(first, places.held_by({key: holder.player}))
        return table_requests.welcome(table, token)

    async def resume(self, position: Position, wish: TryAgain, player: str | None) -> Seated:
        """Make a table against bots, at a position of an earlier game."""
        name, token = clean_name(wish.name, self.limits.max_name_length), keys.new_token()
        key = keys.fingerprint(token)
        deal, *later = openings.entries_up_to(position, wish, name, key)
        table = await self._open(deal, places.held_by({key: player}), later)
        return table_requests.welcome(table, token)

    async def deal_day(self, day: str, wish: PlayDay, player: str | None) -> Seated:
        """Make a table with a day's deal, and note it as the player's first try if it is."""
        name, token = clean_name(wish.name, self.limits.max_name_length), keys.new_token()
        key = keys.fingerprint(token)
        marks = await self.database.read(progress.load, player, False) if player else []
        first = daily.first_entry(day, wish, name, key, marks)

        def save(connection: Connection, row: Row) -> None:
            places.held_by({key: player})(connection, row)
            if player and first.setup:
                mark = daily.mark_of_start(first.setup, row.code, row.saved_at)
                progress.add(connection, player, mark)

        return table_requests.welcome(await self._open(first, save), token)

    async def rematch(
        self, table: Session, key: str | None, wish: AskForRematch = _SAME_GAME
    ) -> str:
        """The code of the table that follows a finished one, made when first asked for."""
        state = table.state
        person = state.member(key)
        state.finished_game()
        if state.setup.rematch:
            return state.setup.rematch
        setup = rematches.next_setup(table.code, state, person, table.presence.current, wish)
        following = await self._open(Entry("person", setup), places.copied_from(table.code))
        state = await table.log_writer.write(
            lambda it: rematches.lead_on(it, following.code, person)
        )
        code = state.setup.rematch or following.code
        if code != following.code:
            await following.log_writer.write(lambda state: commands.close(state, counts=False))
        await self._pass_departures_on(table)
        return code

    async def command(self, table: Session, key: str | None, order: Command) -> int:
        """Carry out a command, and give the version after it."""
        version = await table_requests.command(table, key, order)
        if isinstance(order, Leave | Remove):
            await self._pass_departures_on(table)
        return version

    async def _pass_departures_on(self, table: Session) -> None:
        """Whoever has left a finished table must not be dealt in at the one that follows."""
        earlier = table.state.setup
        if earlier.rematch is None:
            return
        with suppress(NotFound):
            following = await self.find(earlier.rematch)
            receipts, presence = following.log_writer.receipts, following.presence.current
            before = following.state
            after = await following.log_writer.write(
                lambda state: rematches.without_departed(state, earlier, receipts, presence)
            )
            if after is not before:
                await self._pass_departures_on(following)

    async def find(self, typed_code: str) -> Session:
        """The table with a code. Raises `NotFound` or `Unavailable`."""
        code = keys.read_code(typed_code)
        if code is None:
            raise no_such_table()
        if code in self._lately_damaged:
            raise damaged_table()
        table = self.tables.get(code)
        if table is None:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            table = await asyncio.shield(self._loading[code])
        self._lately_used.add(code)
        if table.log_writer.may_be_behind:
            await table.log_writer.load()
        return table

    def reload(self, code: str) -> None:
        """Drop what is remembered of a table whose log has been rewritten."""
        self.summaries.cache.clear()
        self.states.cache.clear()
        if table := self.tables.get(code):
            table.broadcast.dismiss_all(reconnect())
            self._unload(code)

    def dismiss_spectators(self, code: str) -> None:
        """Have a table's spectators connect again, on every node."""
        if table := self.tables.get(code):
            table.broadcast.dismiss_spectators(reconnect())
        if self.relay:
            self.relay.dismiss_spectators(code)

    async def close(self) -> None:
        """Stop all clocks, and finish what is being saved."""
        self._timeout.cancel()
        self._expiry.close()
        if self.relay:
            await self.relay.close()
        for table in self.tables.values():
            table.close()
        await self.settle()
        self.reviews.close()
        self.workers.close()
        await self.store.close()

    def warm_up(self) -> None:
        """Have the experts' and the reviews' code compiled before anybody needs it."""
        worker = self.workers.least_busy()
        for game, level in product(GAMES, bots.HEAVY_LEVELS):
            worker.submit(bots.warm_up, level, game)
        worker.submit(solver.warm_up)

    async def settle(self) -> None:
        """Wait for whatever the tables have begun by themselves."""
        while tasks := [task for task in self._tasks() if not task.done()]:
            await asyncio.wait(tasks)

    def _tasks(self) -> list[asyncio.Task[None]]:
        of_tables = [task for table in self.tables.values() for task in table.tasks]
        return [*of_tables, *self._expiry.tasks]

    def _log_writer(self, code: str) -> LogWriter:
        is_shared = self.relay is not None
        return LogWriter(code, self.store, self.clock, self.shuffler, is_shared, self.workload)

    def _keep(self, log_writer: LogWriter) -> Session:
        self._lately_used.add(log_writer.code)
        if log_writer.code not in self.tables:
            self.tables[log_writer.code] = Session(
                log_writer, self.clock, self.limits, self.workers
            )
            if self.relay:
                self.relay.add(self.tables[log_writer.code])
        return self.tables[log_writer.code]

    def _unload(self, code: str) -> None:
        table = self.tables.pop(code)
        table.close()
        if self.relay:
            self.relay.remove(table)

    async def _open(self, first: Entry, extra: Extra, later: Sequence[Entry] = ()) -> Session:
        while True:
            log_writer = self._log_writer(keys.new_code())
            with suppress(Conflict):
                await log_writer.begin(first, later, extra)
                return self._keep(log_writer)

    async def _load(self, code: str) -> Session:
        try:
            log_writer = self._log_writer(code)
            if not await log_writer.load():
                raise no_such_table()
            self._expiry.note_visit("table", code)
            return self._keep(log_writer)
        except Unavailable as error:
            # Or each of a page's retries would replay the log, and write to the server's own.
            if error.code == "damaged_table":
                self._lately_damaged.add(code)
            raise
        finally:
            del self._loading[code]

    def _unload_idle(self) -> None:
        self._timeout = self.clock.call_later(TIDY_SECONDS, self._unload_idle)
        for code in self.tables.keys() - self._lately_used:
            if self.tables[code].is_idle:
                self._unload(code)
        self._lately_used.clear()
        self._lately_damaged.clear()

    def _on_deleted(self, code: str) -> None:
        # It can have been loaded in the moment before its deletion was committed.
        if table := self.tables.get(code):
            table.broadcast.dismiss_all(no_such_table())
            self._unload(code)
