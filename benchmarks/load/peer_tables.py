"""People at a boardgame.io table, speaking its Socket.IO messages over plain WebSockets."""

import asyncio
import json
import secrets
from time import perf_counter
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection

from benchmarks.load.tables import Tally, open_socket

_EVENT = "42/cards,"


class PeerTable:
    """Makes one move at a time, as `Table` does."""

    def __init__(self, home: str, tally: Tally) -> None:
        self._home, self._tally = home, tally
        self._match = secrets.token_hex(5)
        self._states: list[dict[str, Any]] = [{"_stateID": -1}] * 4
        self._sockets: list[ClientConnection] = []
        self._listeners: list[asyncio.Task[None]] = []
        self._news = asyncio.Event()

    async def open(self) -> None:
        """Deal a game that never ends."""
        for seat in range(4):
            socket = await open_socket(f"{self._home}socket.io/?EIO=4&transport=websocket")
            await socket.recv()
            await socket.send("40/cards,")
            await socket.recv()
            self._sockets.append(socket)
            self._listeners.append(asyncio.create_task(self._listen(seat, socket)))
            await socket.send(_EVENT + json.dumps(["sync", self._match, str(seat), None, 4]))
            await self._agree(0, seat + 1)

    async def close(self) -> None:
        """Leave."""
        for listener in self._listeners:
            listener.cancel()
        await asyncio.gather(*(socket.close() for socket in self._sockets))

    async def move(self) -> None:
        """Play a card."""
        seat, version = self._states[0]["ctx"]["currentPlayer"], self._states[0]["_stateID"]
        card = self._states[int(seat)]["G"]["players"][seat][0]
        action = {
            "type": "MAKE_MOVE",
            "payload": {"type": "play", "args": [card], "playerID": seat},
        }
        began, message = perf_counter(), ["update", action, version, self._match, seat]
        await self._sockets[int(seat)].send(_EVENT + json.dumps(message))
        await self._agree(version + 1, 4)
        self._tally.latencies.append(perf_counter() - began)

    async def _agree(self, version: int, seats: int) -> None:
        while any(state["_stateID"] < version for state in self._states[:seats]):
            self._news.clear()
            await self._news.wait()

    async def _listen(self, seat: int, socket: ClientConnection) -> None:
        while True:
            content = await socket.recv(decode=False)
            if content == b"2":
                await socket.send("3")
                continue
            kind, _, told, *_ = msgspec.json.decode(content[len(_EVENT) :])
            if kind == "update":
                self._states[seat] = told
                self._tally.updates += 1
                self._tally.update_bytes += len(content)
            elif kind == "sync":
                self._states[seat] = told["state"]
            self._news.set()
