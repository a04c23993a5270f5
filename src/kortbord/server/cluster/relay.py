"""Keeping one node's tables in step with the other nodes'.

The database alone decides what has happened. The bus says sooner that something has, and carries
what is never saved: who is there, reactions, and a clock that is stopped for a hint.
"""

from __future__ import annotations

import asyncio
from collections.abc import Mapping
from itertools import count
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct

from kortbord.core.encoding import encode
from kortbord.core.error_log import log_fault
from kortbord.protocol.errors import reconnect
from kortbord.protocol.replies import Reacted
from kortbord.server.clock import Clock
from kortbord.server.live.session import Session
from kortbord.server.storage import StorageError, Store

if TYPE_CHECKING:
    from kortbord.server.cluster.bus import Bus

_TICK_SECONDS = 0.5
_TICKS_PER_VERSION_CHECK = 4
"""Versions are checked also while the bus is up, since a node can die before it publishes."""
_TICKS_PER_HEARTBEAT = 10
_PRESENCE_EXPIRY_SECONDS = 12


class _TableMessage(Struct, frozen=True):
    node: str
    version: int
    here: frozenset[int]
    reaction: Reacted | None = None
    is_stopped: bool = False
    dismisses_spectators: bool = False
    """Such a message says nothing else, since its node may not have the table in memory."""


_DECODER = msgspec.json.Decoder(_TableMessage)


class Relay:
    """Tells the other nodes of the tables in memory, and hears from them."""

    def __init__(self, bus: Bus, tables: Mapping[str, Session], store: Store, clock: Clock) -> None:
        self.bus = bus
        self._tables = tables
        self._store = store
        self._clock = clock
        self._remote_presence: dict[str, dict[str, tuple[frozenset[int], float]]] = {}
        """For each table and other node: who is there, and until when that is believed."""
        bus.on_news = self._receive
        self._tasks = [asyncio.create_task(bus.run()), asyncio.create_task(self._run())]

    def add(self, table: Session) -> None:
        """Begin to relay a table."""
        self._remote_presence[table.code] = {}
        self.bus.follow(table.code)
        table.on_news = lambda reaction: self._publish(table, reaction)

    def remove(self, table: Session) -> None:
        """Stop relaying a table."""
        del self._remote_presence[table.code]
        self.bus.unfollow(table.code)

    def dismiss_spectators(self, code: str) -> None:
        """Have the other nodes close the sockets of a table's spectators."""
        news = _TableMessage(self.bus.node, 0, frozenset(), dismisses_spectators=True)
        self.bus.publish(code, encode(news))

    async def close(self) -> None:
        """Stop for all tables."""
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)

    def _publish(self, table: Session, reaction: Reacted | None = None) -> None:
        here, is_stopped = table.presence.at_this_node, table.wait.is_stopped
        news = _TableMessage(self.bus.node, table.state.version, here, reaction, is_stopped)
        self.bus.publish(table.code, encode(news))

    def _receive(self, code: str, content: bytes) -> None:
        try:
            news, table = _DECODER.decode(content), self._tables[code]
        except (msgspec.DecodeError, KeyError):
            return
        if news.node == self.bus.node:
            return
        if news.dismisses_spectators:
            table.broadcast.dismiss_spectators(reconnect())
            return
        if news.node not in self._remote_presence[code]:
            self._publish(table)  # It has only just come to this table.
        self._remote_presence[code][news.node] = (
            news.here,
            self._clock.now() + _PRESENCE_EXPIRY_SECONDS,
        )
        self._note_presence(table)
        table.catch_up(news.version)
        if news.is_stopped and news.version == table.state.version:
            table.stop_the_clock()
        if news.reaction:
            table.show_reaction(news.reaction)

    def _note_presence(self, table: Session) -> None:
        heard = self._remote_presence[table.code].values()
        table.presence.note_other_nodes(frozenset().union(*(people for people, _ in heard)))

    async def _run(self) -> None:
        for ticks in count(1):
            await asyncio.sleep(_TICK_SECONDS)
            try:
                await self._tick(ticks)
            except StorageError:
                pass  # The tables log it when they try to write.
            except Exception as error:
                log_fault("The relay", error)

    async def _tick(self, ticks: int) -> None:
        for number, table in enumerate(self._tables.values()):
            table.note_nodes_heard(self.bus.is_up)
            # A tenth of the tables at each tick, so that the heartbeats are spread out.
            if (number + ticks) % _TICKS_PER_HEARTBEAT == 0:
                self._heartbeat(table)
        if not self.bus.is_up or ticks % _TICKS_PER_VERSION_CHECK == 0:
            await self._check_versions()

    def _heartbeat(self, table: Session) -> None:
        if table.presence.at_this_node:
            self._publish(table)
        heard, now = self._remote_presence[table.code], self._clock.now()
        for node, (people, until) in list(heard.items()):
            if not self.bus.is_up:
                # Silence then says nothing of who is there.
                heard[node] = people, now + _PRESENCE_EXPIRY_SECONDS
            elif until < now:
                del heard[node]
        self._note_presence(table)

    async def _check_versions(self) -> None:
        codes = [code for code, table in self._tables.items() if not table.is_idle]
        for code, version in (await self._store.latest_versions(codes)).items():
            if table := self._tables.get(code):
                table.catch_up(version)
