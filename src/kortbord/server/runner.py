"""Listening on a port, and running the application there."""

import asyncio
import errno
import os
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from ipaddress import ip_network
from types import FrameType

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from kortbord.core.words import quote
from kortbord.server.added_listeners import AddedListener
from kortbord.server.http.flood_limit import FloodLimitedProtocol
from kortbord.server.settings import BadSetting, Settings

DEFAULT_PORT = 8000
_PORTS_TRIED = 50
_UNREAD_MILLISECONDS = 30_000
_BACKLOG = 2048
_LOOPBACK = "127.0.0.1"
_WILDCARDS = ("0.0.0.0", "::")
_CAN_SHARE_PORTS = sys.platform != "linux"
"""Whether one program can listen on every address while another has the same port on loopback."""


def listen(host: str, port: int | None) -> socket.socket:
    """Listen on a port, or without one on the first free from 8000. Raises `BadSetting`."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED) if port is None else [port]
    for candidate in ports:
        try:
            if candidate and _CAN_SHARE_PORTS:
                _check_unshared(host, candidate)
            return _listener(host, candidate)
        except (OSError, TypeError, ValueError) as error:
            number = getattr(error, "errno", None)
            # Windows reserves ranges of ports, and denies them in place of calling them taken.
            if number != errno.EADDRINUSE and not (number == errno.EACCES and port is None):
                raise BadSetting(
                    "cannot_listen",
                    "The server cannot listen on {host}, port {port}: {cause}.",
                    host=quote(host),
                    port=candidate,
                    cause=os.strerror(number) if number and number > 0 else "no such address",
                ) from None
    raise BadSetting(
        "port_taken", "Port {port} is taken. Choose another with --port.", port=ports[0]
    )


def _check_unshared(host: str, port: int) -> None:
    """Raise `OSError` if a listener on an overlapping address has the port."""
    for other in (_LOOPBACK, *_WILDCARDS) if host in _WILDCARDS else _WILDCARDS:
        # Bound but never listening, so that no firewall asks about it.
        try:
            with socket.socket(_family_of(other)) as trial:
                if sys.platform != "win32":
                    # Or the connections of a server that has just stopped would count.
                    trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                trial.bind((other, port))
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise


def _family_of(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def _listener(host: str, port: int) -> socket.socket:
    is_dual = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server(
        (host, port), family=_family_of(host), backlog=_BACKLOG, dualstack_ipv6=is_dual
    )
    # Each connection inherits these.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # Closing waits for a client to read what is left, which one that has hung never does.
    if option := getattr(socket, "TCP_USER_TIMEOUT", None):
        listener.setsockopt(socket.IPPROTO_TCP, option, _UNREAD_MILLISECONDS)
    return listener


def make_room_for(sockets: int) -> None:
    """Raise the limit on open files, often 1,024, as far towards that as the system allows."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * sockets if hard == resource.RLIM_INFINITY else min(2 * sockets, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _in_both_forms(proxies: Sequence[str]) -> list[str]:
    """To a listener on ``::``, a peer at 127.0.0.1 is ``::ffff:127.0.0.1``."""
    mapped = [
        f"::ffff:{network.network_address}/{96 + network.prefixlen}"
        for network in map(ip_network, proxies)
        if network.version == 4
    ]
    return [*proxies, *mapped]


class Server(uvicorn.Server):
    """Uvicorn, set up for many small messages, which calls `on_ready` once it answers."""

    def __init__(self, app: ASGIApp, settings: Settings, on_ready: Callable[[], object]) -> None:
        config = uvicorn.Config(
            app,
            http="httptools",
            ws=FloodLimitedProtocol,
            # Deflate more than doubles the memory of a socket, for messages that are short anyway.
            ws_per_message_deflate=False,
            # A message a little over the limit is still read, to be refused in words.
            ws_max_size=4 * settings.limits.max_message_bytes,
            ws_ping_interval=settings.limits.heartbeat_seconds,
            ws_ping_timeout=settings.limits.patience_seconds,
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=_in_both_forms(settings.trusted_proxies),
            timeout_graceful_shutdown=5,
            server_header=False,
            # An address holds a table's code, which is all that it takes to sit down.
            access_log=False,
            log_config=None,
            log_level="warning",
        )
        super().__init__(config)
        self._on_ready = on_ready
        self._listeners: dict[tuple[str, int], socket.socket] = {}
        self._added: list[AddedListener] = []

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """Start, and say so."""
        self._listeners = {listener.getsockname()[:2]: listener for listener in sockets or ()}
        await super().startup(sockets)
        if self.started:
            self._on_ready()

    async def on_tick(self, counter: int) -> bool:
        """Called ten times a second. Reopen a closed listener, and say whether to stop."""
        for address, listener in self._listeners.items():
            # Windows's event loop closes it when a client gives up while being accepted:
            # https://github.com/python/cpython/issues/93821
            if listener.fileno() == -1:
                with suppress(OSError):  # The next tick tries again.
                    await self._listen_again(address)
        for added in self._added:
            if added.socket.fileno() == -1:
                with suppress(OSError):
                    added.socket = _listener(*added.address)
                    await self._start(added)
        return await super().on_tick(counter)

    async def add_listeners(self, listeners: Sequence[socket.socket]) -> None:
        """Answer on more sockets, while running."""
        new = [AddedListener(listener) for listener in listeners]
        self._added += new
        for added in new:
            await self._start(added)

    def drop_added_listeners(self) -> None:
        """Close those sockets, and every connection that came through them."""
        while self._added:
            self._added.pop().drop()

    async def _start(self, added: AddedListener) -> None:
        await added.start((self.config, self.server_state, self.lifespan.state), _BACKLOG)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Stop. The added listeners' connections are ended in good order, like the others."""
        for added in self._added:
            added.stop_accepting()
        await super().shutdown(sockets)

    async def _listen_again(self, address: tuple[str, int]) -> None:
        listener = self._listeners[address] = _listener(*address)
        protocol = partial(HttpToolsProtocol, self.config, self.server_state, self.lifespan.state)
        loop = asyncio.get_running_loop()
        self.servers.append(await loop.create_server(protocol, sock=listener, backlog=_BACKLOG))

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Stop in good order, also on a second Ctrl-C: that takes a few seconds at most."""
        self.should_exit = True
