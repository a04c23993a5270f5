"""A plain file host for the static site: under a sub-path, with only the headers that any has."""

import gzip
import mimetypes
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit
from zlib import crc32

SUB_PATH = "/some/cards/"


class FileHost(ThreadingHTTPServer):
    """Its fields can be changed while it runs."""

    request_queue_size = 100

    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.home = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.files = files
        self.cut_off: str | None = None
        """Only half is sent of a file that has this in its path."""
        self.compresses = False
        self.sent: list[tuple[str, int]] = []
        """Each path that was asked for, with the bytes of its answer."""

    def stop(self) -> None:
        """Refuse all connections from now on."""
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: FileHost

    def do_GET(self) -> None:
        host, path = self.server, urlsplit(self.path).path
        name = (f"{path}index.html" if path.endswith("/") else path).removeprefix(SUB_PATH)
        content = host.files.get(name, b"")
        tag = f'"{crc32(content)}"'
        if self.headers["If-None-Match"] == tag:
            self.send_response(304)
            self.end_headers()
            return
        self.send_response(200 if name in host.files else 404)
        self.send_header("ETag", tag)
        self.send_header(
            "Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream"
        )
        if host.compresses and not name.endswith((".bin", ".png")):
            content = gzip.compress(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        host.sent.append((name, len(content)))
        is_cut = host.cut_off is not None and host.cut_off in name
        with suppress(ConnectionError):
            self.wfile.write(content[: len(content) // 2] if is_cut else content)

    def log_message(self, *_arguments: object) -> None:
        pass


@contextmanager
def hosting(files: Mapping[str, bytes]) -> Iterator[FileHost]:
    """A running host."""
    host = FileHost(files)
    Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
    try:
        yield host
    finally:
        host.stop()
