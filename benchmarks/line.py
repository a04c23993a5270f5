"""A line between a browser and a server on loopback, which counts its bytes and can go dead."""

import socket
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread
from typing import Self


class Line(ThreadingTCPServer):
    """While it is down, nothing arrives and nothing is refused."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server_port: int) -> None:
        super().__init__(("127.0.0.1", 0), _Carrier)
        self.server_port = server_port
        self.port: int = self.server_address[1]
        self.received: list[int] = []
        """The size of each piece that the browser has been sent."""
        self.era: object | None = object()

    def __enter__(self) -> Self:
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_error: object) -> None:
        self.shutdown()
        self.server_close()

    def cut(self) -> None:
        """Connections from before `mend` stay dead for ever, as when a phone changes networks."""
        self.era = None

    def mend(self) -> None:
        """Carry new connections again."""
        self.era = object()


class _Carrier(BaseRequestHandler):
    server: Line

    def handle(self) -> None:
        self.era = self.server.era
        with socket.create_connection(("127.0.0.1", self.server.server_port)) as far:
            back = Thread(target=self._carry, args=[far, self.request], daemon=True)
            back.start()
            self._carry(self.request, far)
            with suppress(OSError):
                far.shutdown(socket.SHUT_RDWR)
            back.join()

    def _carry(self, source: socket.socket, sink: socket.socket) -> None:
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while piece := source.recv(65_536):
                if not self._is_alive():
                    continue
                if sink is self.request:
                    self.server.received.append(len(piece))
                sink.sendall(piece)
            if self._is_alive():
                sink.shutdown(socket.SHUT_WR)

    def _is_alive(self) -> bool:
        return self.era is not None and self.era is self.server.era
