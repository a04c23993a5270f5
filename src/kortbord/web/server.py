"""Listening on a port, and running the application there."""

import errno
import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from types import FrameType

import uvicorn
from starlette.types import ASGIApp

from kortbord.core.words import quote
from kortbord.web.collector import Collector
from kortbord.web.settings import BadSetting, Settings
from kortbord.web.socket_protocol import HttpProtocol, SocketProtocol

DEFAULT_PORT = 8000
_PORTS_TRIED = 50
_UNREAD_MILLISECONDS = 30_000


def listen(host: str, port: int | None) -> socket.socket:
    """Listen on a port, or without one on the first free from 8000. Raises `BadSetting`."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED) if port is None else [port]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    is_dual = host == "::" and socket.has_dualstack_ipv6()
    for candidate in ports:
        try:
            return _tuned(
                socket.create_server(
                    (host, candidate), family=family, backlog=2048, dualstack_ipv6=is_dual
                )
            )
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


def _tuned(listener: socket.socket) -> socket.socket:
    """Set what each connection inherits."""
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


class Server(uvicorn.Server):
    """Uvicorn, set up for many small messages, which calls `on_ready` once it answers."""

    def __init__(
        self,
        app: ASGIApp,
        settings: Settings,
        on_ready: Callable[[], object],
        collector: Collector | None = None,
    ) -> None:
        """A `collector` is only for a server that has the process to itself."""
        config = uvicorn.Config(
            app,
            http=HttpProtocol,
            ws=SocketProtocol,
            # Deflate more than doubles the memory of a socket, for messages that are short anyway.
            ws_per_message_deflate=False,
            # A message a little over the limit is still read, to be refused in words.
            ws_max_size=4 * settings.limits.max_message_bytes,
            ws_ping_interval=settings.limits.heartbeat_seconds,
            ws_ping_timeout=settings.limits.patience_seconds,
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=list(settings.trusted_proxies),
            timeout_graceful_shutdown=5,
            server_header=False,
            # An address holds a table's code, which is all that it takes to sit down.
            access_log=False,
            log_config=None,
            log_level="warning",
        )
        super().__init__(config)
        self._on_ready = on_ready
        self._collector = collector

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """Start, and say so."""
        await super().startup(sockets)
        if self.started:
            if self._collector:
                self._collector.start()
            self._on_ready()

    async def on_tick(self, counter: int) -> bool:
        """Do the chores of each tenth of a second, and say whether to stop."""
        if self._collector:
            self._collector.tick()
        return await super().on_tick(counter)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Stop in good order, also on a second Ctrl-C: that takes a few seconds at most."""
        self.should_exit = True
