"""Listeners that a running server can add, and drop again with all that came in through them."""

import asyncio
import socket
from collections.abc import Callable
from functools import partial
from typing import Any, cast
from weakref import WeakSet

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


class AddedListener:
    """A listening socket, and the connections that it has accepted."""

    def __init__(self, listener: socket.socket) -> None:
        self.socket = listener
        self.address: tuple[str, int] = listener.getsockname()[:2]
        self._server: asyncio.Server | None = None
        self._is_dropped = False
        # Weak, since an HTTP protocol is not told of the end of a connection that it has upgraded.
        self._transports: WeakSet[asyncio.Transport] = WeakSet()

    async def start(self, protocol_arguments: tuple[Any, ...], backlog: int) -> None:
        """Accept connections on `socket`."""
        protocol = partial(_ReportingProtocol, self._note, *protocol_arguments)
        loop = asyncio.get_running_loop()
        self._server = await loop.create_server(protocol, sock=self.socket, backlog=backlog)
        if self._is_dropped:
            self.stop_accepting()

    def stop_accepting(self) -> None:
        """Free the port, and leave the connections."""
        if self._server:
            self._server.close()
        self.socket.close()

    def drop(self) -> None:
        """Free the port, and end the connections without waiting for their clients."""
        self._is_dropped = True
        self.stop_accepting()
        for transport in list(self._transports):
            transport.abort()

    def _note(self, transport: asyncio.Transport) -> None:
        self._transports.add(transport)
        # A connection is accepted a turn of the loop before its protocol hears of it.
        if self._is_dropped:
            transport.abort()


class _ReportingProtocol(HttpToolsProtocol):
    """Only a method of `asyncio.Protocol` is overridden. A WebSocket keeps the same transport."""

    def __init__(self, report: Callable[[asyncio.Transport], None], *arguments: Any) -> None:
        super().__init__(*arguments)
        self._report = report

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        """Report the transport."""
        connection = cast(asyncio.Transport, transport)
        super().connection_made(connection)
        self._report(connection)
