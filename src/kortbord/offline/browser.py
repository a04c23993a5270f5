"""The host as ``workers/engine.js`` calls it under Pyodide. Only text and bytes cross over."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Sequence
from importlib import invalidate_caches
from typing import Any

from kortbord.offline.device import Device, not_downloaded, storage_full, storage_refused
from kortbord.offline.host import Host
from kortbord.offline.messages import Request
from kortbord.protocol import requests


class _BrowserStore:
    """A `Store` over ``workers/store.js``."""

    def __init__(self, store: Any) -> None:
        self._store = store

    async def read(self, name: str, after: int = 0) -> Sequence[str]:
        return list(await _checked(self._store.read(name, after)))

    async def append(self, name: str, after: int, rows: Sequence[str]) -> bool:
        return bool(await _checked(self._store.append(name, after, json.dumps(rows))))


async def _checked(promise: Awaitable[Any]) -> Any:
    try:
        return await promise
    except Exception as error:
        is_full = getattr(error, "name", None) == "QuotaExceededError"
        raise (storage_full() if is_full else storage_refused()) from None


class BrowserHost:
    """`install_numpy` downloads NumPy if need be, and puts it where Python finds it."""

    def __init__(self, store: Any, install_numpy: Callable[[], Awaitable[None]]) -> None:
        self._install_numpy = install_numpy
        self._has_numpy = False
        self._host = Host(Device(_BrowserStore(store), asyncio.get_event_loop(), self._load_numpy))
        self.note_change = self._host.note_change

    async def answer(self, head: str, content: Any) -> tuple[object, ...]:
        """`head` is JSON with the other fields of a `Request`. Gives those of a `Response`."""
        request = Request(**json.loads(head), content=content.to_bytes())
        return tuple(await self._host.answer(request))

    async def listen(
        self, code: str, hello: str, send: Callable[[str], None]
    ) -> Callable[[], None]:
        """As `Host.listen`."""
        wish: requests.Hello = requests.read(hello, requests.Hello)
        return await self._host.listen(code, wish, lambda message: send(message.decode()))

    async def _load_numpy(self) -> None:
        if self._has_numpy:
            return
        try:
            await self._install_numpy()
        except Exception:
            raise not_downloaded() from None
        invalidate_caches()
        self._has_numpy = True
