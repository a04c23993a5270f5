"""People at a boardgame.io table, speaking its Socket.IO messages over plain WebSockets."""

import asyncio
import secrets
from functools import partial
from time import perf_counter
from typing import Any

from msgspec.json import decode, encode

from benchmarks.load.sockets import Socket
from benchmarks.load.tables import Tally

_OPENED, _PING, _PONG, _JOIN, _EVENT = b"0", b"2", b"3", b"40/cards,", b"42/cards,"


class PeerTable:
    """Makes one move at a time, as `Table` does."""

    def __init__(self, home: str, tally: Tally) -> None:
        self._home, self.tally = home, tally
        self._match = secrets.token_hex(5)
        self._states: list[dict[str, Any]] = [{"_stateID": -1}] * 4
        self._sockets: list[Socket] = []
        self._news = asyncio.Event()

    async def open(self) -> None:
        """Deal a game that never ends."""
        for seat in range(4):
            self._sockets.append(Socket(partial(self._hear, seat)))
            await self._sockets[seat].open(f"{self._home}socket.io/?EIO=4&transport=websocket")
            await self._agree(0, seat + 1)

    async def close(self) -> None:
        """Leave."""
        for socket in self._sockets:
            socket.close()
            await socket.closed()

    async def move(self) -> None:
        """Play a card."""
        seat, version = self._states[0]["ctx"]["currentPlayer"], self._states[0]["_stateID"]
        card = self._states[int(seat)]["G"]["players"][seat][0]
        action = {
            "type": "MAKE_MOVE",
            "payload": {"type": "play", "args": [card], "playerID": seat},
        }
        began, message = perf_counter(), ["update", action, version, self._match, seat]
        self._sockets[int(seat)].send(_EVENT + encode(message))
        await self._agree(version + 1, 4)
        self.tally.latencies.append(perf_counter() - began)

    async def _agree(self, version: int, seats: int) -> None:
        while any(state["_stateID"] < version for state in self._states[:seats]):
            self._news.clear()
            await self._news.wait()

    def _hear(self, seat: int, content: bytes) -> None:
        if content.startswith(_EVENT):
            kind, _, told, *_ = decode(content[len(_EVENT) :])
            if kind == "update":
                self._states[seat] = told
                self.tally.updates += 1
                self.tally.update_bytes += len(content)
            elif kind == "sync":
                self._states[seat] = told["state"]
            self._news.set()
        elif content.startswith(_OPENED):
            self._sockets[seat].send(_JOIN)
        elif content.startswith(_JOIN):
            self._sockets[seat].send(_EVENT + encode(["sync", self._match, str(seat), None, 4]))
        elif content == _PING:
            self._sockets[seat].send(_PONG)
