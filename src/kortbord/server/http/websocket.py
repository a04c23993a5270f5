"""The WebSocket of a table: moves in, numbered versions out."""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Literal

from fastapi import APIRouter
from msgspec import Struct
from starlette.status import WS_1000_NORMAL_CLOSURE, WS_1008_POLICY_VIOLATION
from starlette.websockets import WebSocket, WebSocketDisconnect

from kortbord.core.encoding import encode
from kortbord.core.error_log import log_fault
from kortbord.core.errors import KortbordError
from kortbord.core.words import quote
from kortbord.i18n import choose_language
from kortbord.protocol import requests
from kortbord.protocol.errors import BadRequest, server_fault, status_of
from kortbord.protocol.replies import Ack, Pong, Refused
from kortbord.server.http.access import Credentials, find_table, require_may_watch
from kortbord.server.http.messages import language_of, too_large
from kortbord.server.http.rate_limits import Visit, address_of, rate_limits_of
from kortbord.server.live.session import Session
from kortbord.table.keys import fingerprint

router = APIRouter()

_CLOSING_SECONDS = 2
_OWN_CLOSE_CODES = 4000


class _Envelope(Struct):
    type: str = "move"


class _Move(requests.MakeMove, frozen=True):
    type: Literal["move"] = "move"


class _Labelled(Struct):
    id: requests.MoveId


@router.websocket("/api/tables/{code}/ws")
async def table_socket(socket: WebSocket, code: str) -> None:
    """Carry moves and updates until either side ends it."""
    await socket.accept()
    await _Client(socket).serve(code)


class _Client:
    """One client's socket. It is a table's `Listener`, so sending never waits."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._rate_limits = rate_limits_of(socket)
        self._language = language_of(socket)
        self._outbox: deque[bytes] = deque()
        self._backlog_bytes = 0
        self._has_work = asyncio.Event()
        self._is_moving = False
        self._close_code: int | None = None
        self._reader: asyncio.Task[None] | None = None

    async def serve(self, code: str) -> None:
        """Read until the client goes or is dismissed, and then send what is left and close."""
        writer = asyncio.create_task(self._write())
        self._reader = asyncio.create_task(self._read(code))
        with suppress(asyncio.CancelledError):
            await self._reader
        self._hang_up(WS_1000_NORMAL_CLOSURE)
        with suppress(TimeoutError):
            await asyncio.wait_for(writer, _CLOSING_SECONDS)

    def send(self, message: bytes) -> None:
        """Queue a message. A client that has stopped reading is dropped instead."""
        if self._close_code:
            return
        if self._backlog_bytes > self._rate_limits.limits.max_backlog_bytes:
            self._outbox.clear()
            self._hang_up(WS_1008_POLICY_VIOLATION)
            return
        self._outbox.append(message)
        if self._has_work.is_set():
            # Only what waits behind others counts, since one snapshot can be over the limit.
            self._backlog_bytes += len(message)
        self._has_work.set()

    def dismiss(self, reason: KortbordError) -> None:
        """Say why, and close with 4000 plus the HTTP status."""
        self._refuse(reason)
        self._hang_up(_OWN_CLOSE_CODES + status_of(reason))

    def _hang_up(self, close_code: int) -> None:
        self._close_code = self._close_code or close_code
        self._has_work.set()
        # A move that is half saved is not abandoned.
        if self._reader and not self._is_moving:
            self._reader.cancel()

    def _refuse(self, error: KortbordError, move_id: str | None = None) -> None:
        message = self._language.say(error.phrase)
        self.send(encode(Refused(status_of(error), error.code, message, error.params, move_id)))

    async def _write(self) -> None:
        # The reader learns of a closed socket too, and does the tidying up.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._outbox or not self._close_code:
                if self._outbox:
                    message = self._outbox.popleft()
                    self._backlog_bytes = max(self._backlog_bytes - len(message), 0)
                    await self._socket.send({"type": "websocket.send", "text": message.decode()})
                else:
                    self._has_work.clear()
                    await self._has_work.wait()
            await self._socket.close(self._close_code)

    async def _read(self, code: str) -> None:
        address = address_of(self._socket)
        try:
            with self._rate_limits.socket_from(address):
                hello = await self._hello()
                key = None if hello.token is None else fingerprint(hello.token)
                credentials = Credentials(key, hello.seat, hello.person)
                visit = await find_table(self._socket, code, credentials, spectates=hello.spectate)
                await require_may_watch(self._socket, visit)
                with self._rate_limits.following(visit.sender):
                    await self._follow(visit, hello)
        except KortbordError as error:
            self.dismiss(error)
        except WebSocketDisconnect:
            pass
        except Exception as error:
            log_fault("A socket", error)
            self.dismiss(server_fault())

    async def _hello(self) -> requests.Hello:
        try:
            async with asyncio.timeout(self._rate_limits.limits.patience_seconds):
                hello: requests.Hello = requests.read(await self._receive(), requests.Hello)
        except TimeoutError:
            raise BadRequest("no_hello", "The first message did not come.") from None
        if hello.lang:
            self._language = choose_language(hello.lang)
        return hello

    async def _follow(self, visit: Visit, hello: requests.Hello) -> None:
        table, sender, key = visit
        language = self._language if hello.lang else None
        snapshot = await table.snapshot(key, hello.after, language, hello.history, sender)
        if key is None and sender.key and table.state.setup.bearer(sender.key):
            table.broadcast.note_token_of_spectator(self, sender.key)
        # Nothing is awaited in between, so the first update follows on the snapshot.
        with table.listening(self, key, language):
            self.send(encode(snapshot))
            del snapshot  # It would otherwise live as long as the socket.
            while not self._close_code:
                version = table.state.version
                await self._answer(await self._receive(), table, key, sender.account)
                # Messages that arrive together are read without waiting, which would keep every
                # other table waiting instead. Saving a move has given them their turn.
                if table.state.version == version:
                    await asyncio.sleep(0)

    async def _answer(self, text: bytes, table: Session, key: str | None, account: str) -> None:
        try:
            move = _move_in(text)
        except BadRequest as error:
            # Counted outside the refusals, so that a flood of nonsense or pings ends the socket.
            self._rate_limits.count_request(self)
            self._refuse(error, _id_in(text))
            return
        if move is None:
            self._rate_limits.count_request(self)
            self.send(encode(Pong()))
            return
        try:
            self._rate_limits.count_request(account)
            self._is_moving = True
            self.send(encode(Ack(move.id, await table.move(key, move))))
        except KortbordError as error:
            self._refuse(error, move.id)
        finally:
            self._is_moving = False

    async def _receive(self) -> bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        content: bytes = message.get("bytes") or (message.get("text") or "").encode()
        if len(content) > self._rate_limits.limits.max_message_bytes:
            raise too_large(self._rate_limits.limits.max_message_bytes)
        return content


def _move_in(text: bytes) -> requests.MakeMove | None:
    """The move in a message, or ``None`` for a ping. Raises `BadRequest`."""
    envelope: _Envelope = requests.read(text, _Envelope)
    if envelope.type == "ping":
        return None
    if envelope.type != "move":
        raise BadRequest("unknown_type", "There is no message {type}.", type=quote(envelope.type))
    move: _Move = requests.read(text, _Move)
    return move


def _id_in(text: bytes) -> str | None:
    """The id of a message that is no proper move, so that its sender can stop waiting."""
    with suppress(BadRequest):
        labelled: _Labelled = requests.read(text, _Labelled)
        return labelled.id
    return None
