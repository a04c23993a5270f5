"""The players' WebSockets, light enough that their own process adds little to a latency."""

from collections.abc import Callable

from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

PATIENCE = 60


class Socket(WSListener):
    """Has no compression and no pings of its own, and hands each message to `hear`."""

    def __init__(self, hear: Callable[[bytes], None]) -> None:
        self._hear = hear
        self._transport: WSTransport

    async def open(self, url: str) -> None:
        """Connect. Raises ``OSError`` or ``WSError``."""
        address = url.replace("http", "ws", 1)
        await ws_connect(lambda: self, address, websocket_handshake_timeout=PATIENCE)

    def send(self, text: bytes) -> None:
        """Send a message, unless the socket has closed."""
        self._transport.send(WSMsgType.TEXT, text)

    def close(self) -> None:
        """Hang up."""
        self._transport.disconnect()

    async def closed(self) -> None:
        """Wait for the end, and raise whatever `hear` has raised."""
        await self._transport.wait_disconnected()

    def on_ws_connected(self, transport: WSTransport) -> None:
        """Called by picows."""
        self._transport = transport

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        """Called by picows. Neither server splits a message."""
        if frame.msg_type == WSMsgType.TEXT:
            self._hear(frame.get_payload_as_bytes())
        elif frame.msg_type == WSMsgType.CLOSE:
            transport.disconnect()
