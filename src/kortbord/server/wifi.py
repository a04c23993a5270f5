"""Opening a server that listens on loopback to the local network, and closing it again."""

import asyncio
import socket
from collections.abc import Callable, Sequence
from contextlib import ExitStack

from kortbord.protocol.errors import NotNow
from kortbord.server.runner import Server, listen
from kortbord.server.settings import BadSetting


class Wifi:
    """Starts closed, and saves nothing.

    It listens on each of the network's addresses, since Linux refuses a listener on all addresses
    while another has the same port on loopback.
    """

    def __init__(
        self,
        server: Server,
        port: int,
        find_addresses: Callable[[], Sequence[str]],
        on_change: Callable[[tuple[str, ...]], object],
    ) -> None:
        """`on_change` is given the home page's addresses on the network, and none at closing."""
        self._server, self._port = server, port
        self._find_addresses, self._on_change = find_addresses, on_change
        self._is_open = False
        self._changing = asyncio.Lock()

    async def open(self) -> None:
        """Let the network in, unless that has been done. Raises `NotNow`."""
        async with self._changing:
            if self._is_open:
                return
            listeners = self._listen()
            urls = tuple(f"http://{it.getsockname()[0]}:{self._port}/" for it in listeners)
            await self._server.add_listeners(listeners)
            self._is_open = True
            self._on_change(urls)

    async def close(self) -> None:
        """Stop listening on the network, and end the connections that came from it."""
        async with self._changing:
            if self._is_open:
                self._server.drop_added_listeners()
                self._is_open = False
                self._on_change(())

    def _listen(self) -> list[socket.socket]:
        listeners = []
        with ExitStack() as on_failure:
            for address in dict.fromkeys(self._find_addresses()):
                try:
                    listeners.append(on_failure.enter_context(listen(address, self._port)))
                except BadSetting as error:
                    # Other failures are passed over: Windows lists unplugged adapters' addresses.
                    if error.code == "port_taken":
                        raise NotNow(
                            "wifi_port_taken",
                            "Another program uses port {port} on the network. Stop that program,"
                            " or start Kortbord with another --port.",
                            port=str(self._port),
                        ) from None
            on_failure.pop_all()
        if not listeners:
            raise NotNow(
                "no_network",
                "This computer is on no home network. Connect it to the Wi-Fi, and try again.",
            )
        return listeners
