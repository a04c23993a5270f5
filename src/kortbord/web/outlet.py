"""A short cut from a table to the network, for the commonest thing that a server does.

A move sends five messages, and ASGI's way to send one costs more than the write itself.
"""

import asyncio
from collections.abc import Iterable
from struct import Struct
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

STATE_KEY = "kortbord.outlet"

_MOST_HEARD_WHILE_SHUT = 256 * 1024
_WHOLE_TEXT = 0x81
_LONGEST_SHORT, _LONGEST = 125, 0xFFFF
_short_header = Struct("!BB").pack
_long_header = Struct("!BBH").pack


class Outlet:
    """Writes text frames (RFC 6455, section 5.2) to a socket that has been accepted."""

    __slots__ = ("transport",)

    def __init__(self) -> None:
        self.transport: asyncio.WriteTransport | None = None
        """``None`` while the client is behind with its reading."""

    def send(self, texts: Iterable[bytes]) -> bool:
        """Send messages in UTF-8 with one write, or say that they must go the usual way."""
        if self.transport is None or self.transport.is_closing():
            return False
        frames = b""
        for text in texts:
            if (size := len(text)) > _LONGEST:
                return False
            if size > _LONGEST_SHORT:
                frames += _long_header(_WHOLE_TEXT, _LONGEST_SHORT + 1, size) + text
            else:
                frames += _short_header(_WHOLE_TEXT, size) + text
        self.transport.write(frames)
        return True


class ProtocolWithOutlet(WebSocketsSansIOProtocol):
    """Uvicorn's WebSockets, each with an `Outlet` in its scope's state."""

    def __init__(self, *, app_state: dict[str, Any], **others: Any) -> None:
        self._outlet = Outlet()
        self._heard_while_shut = 0
        super().__init__(app_state={**app_state, STATE_KEY: self._outlet}, **others)

    def data_received(self, data: bytes) -> None:
        """Drop a client that talks on without reading, since uvicorn buffers all its pongs."""
        if self._outlet.transport is None:
            self._heard_while_shut += len(data)
            if self._heard_while_shut > _MOST_HEARD_WHILE_SHUT:
                self.transport.abort()
                return
        super().data_received(data)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        """Open the outlet."""
        super().connection_made(transport)
        self._outlet.transport = cast(asyncio.WriteTransport, transport)

    def pause_writing(self) -> None:
        """Shut it, so that messages wait where they are counted."""
        super().pause_writing()
        self._outlet.transport = None

    def resume_writing(self) -> None:
        """Open it again."""
        super().resume_writing()
        self._outlet.transport, self._heard_while_shut = self.transport, 0
