"""A PostgreSQL and a Redis of one's own, on free loopback ports."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any, TypeVar

import psutil
import psycopg

POSTGRES_PLACES = ("postgres", *map(str, Path("/usr/lib/postgresql").glob("*/bin/postgres")))
"""Debian keeps it off the PATH."""


class Service:
    """A server that can be stopped abruptly and started again on the same port."""

    def __init__(self, command: Sequence[str], ready: str, crash: int, **options: Any) -> None:
        self._command, self._ready, self._crash, self._options = command, ready, crash, options
        self._process: subprocess.Popen[str] | None = None

    def start(self) -> None:
        """Return once it says that it is ready."""
        self._process = subprocess.Popen(
            self._command,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            **self._options,
        )
        assert self._process.stdout
        said = []
        for line in self._process.stdout:
            said.append(line)
            if self._ready in line:
                # Read on, or it would stop once the pipe is full.
                self._reader = Thread(target=self._process.stdout.read)
                self._reader.start()
                return
        raise RuntimeError("".join(said))

    @property
    def cpu_seconds(self) -> float:
        """Of its processes that are running."""
        assert self._process
        parent = psutil.Process(self._process.pid)
        return float(sum(sum(it.cpu_times()[:2]) for it in (parent, *parent.children())))

    def crash(self) -> None:
        """Stop it without letting it tidy up."""
        if process := self._process:
            self._process = None
            with process:
                process.send_signal(self._crash)
                self._reader.join()


class Postgres(Service):
    """Gives out empty databases."""

    def __init__(self, program: str, folder: Path) -> None:
        self._port = _free_port()
        # It refuses to run as root.
        options: dict[str, Any] = {"cwd": folder, "env": os.environ | {"LC_ALL": "C"}}
        if os.name == "posix" and os.geteuid() == 0:
            options["user"] = "nobody"
            shutil.chown(folder, "nobody")
        initdb: list[str | Path] = [Path(program).resolve().with_name("initdb"), "--no-sync"]
        initdb += ["-D", folder / "data", "-U", "kortbord", "-E", "UTF8", "-A", "trust"]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **options)
        command = [
            program,
            "-D",
            f"{folder}/data",
            "-p",
            f"{self._port}",
            "-h",
            "127.0.0.1",
            "-k",
            "",
        ]
        # Only the process is crashed, never the machine, so waiting for the disk proves nothing.
        command += ["-c", "fsync=off"]
        super().__init__(command, "ready to accept connections", signal.SIGQUIT, **options)

    def new_database(self) -> str:
        """Its URL."""
        server, name = f"postgresql://kortbord@127.0.0.1:{self._port}", f"d{secrets.token_hex(4)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"


class Redis(Service):
    """Saves nothing."""

    def __init__(self, program: str, folder: Path) -> None:
        port = _free_port()
        self.url = f"redis://127.0.0.1:{port}"
        command = [program, "--port", f"{port}", "--bind", "127.0.0.1", "--save", ""]
        super().__init__(command, "Ready to accept connections", signal.SIGKILL, cwd=folder)


S = TypeVar("S", Postgres, Redis)


@contextmanager
def running(kind: type[S], program: str) -> Iterator[S]:
    """A service with a folder of its own."""
    with TemporaryDirectory() as folder:
        service = kind(program, Path(folder))
        service.start()
        try:
            yield service
        finally:
            service.crash()


@contextmanager
def postgres_and_redis() -> Iterator[tuple[Postgres, Redis]]:
    """What a cluster needs, from the programs that are installed."""
    program = next(filter(None, map(shutil.which, POSTGRES_PLACES)), "postgres")
    with running(Postgres, program) as postgres, running(Redis, "redis-server") as redis:
        yield postgres, redis


def _free_port() -> int:
    """One below those that the system hands out, which could be taken while a service is down."""
    while True:
        port = 10_000 + secrets.randbelow(20_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
