"""Reading requests and writing replies, in the same way on every route."""

import asyncio
from typing import Any, TypeVar

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response

from kortbord.core.encoding import encode
from kortbord.core.errors import KortbordError
from kortbord.i18n import Language, choose_language
from kortbord.protocol import requests
from kortbord.protocol.errors import BadRequest, TooLarge, WrongToken, status_of
from kortbord.protocol.replies import Error
from kortbord.server.http.rate_limits import rate_limits_of
from kortbord.server.live.registry import Registry
from kortbord.table.keys import fingerprint

T = TypeVar("T")

LANGUAGE_COOKIE = "kortbord_lang"
_ERROR_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "5"},
    503: {"Retry-After": "1"},
}


def language_of(connection: HTTPConnection) -> Language:
    """``?lang=`` beats the saved choice, which beats the browser's own."""
    return choose_language(
        connection.query_params.get("lang"),
        connection.cookies.get(LANGUAGE_COOKIE),
        connection.headers.get("accept-language"),
    )


def registry_of(request: Request) -> Registry:
    """The tables and services of the server that a request has reached."""
    return rate_limits_of(request).registry


def key_of(request: Request) -> str | None:
    """The fingerprint of the request's token, if it has one."""
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise WrongToken("not_bearer", 'Send the token as "Authorization: Bearer TOKEN".')
    return fingerprint(token.strip())


async def body_of(request: Request, kind: type[T] | Any) -> T:
    """The request's JSON body."""
    return requests.read(
        await content_of(request, rate_limits_of(request).limits.max_body_bytes), kind
    )


async def optional_body_of(request: Request, kind: type[T]) -> T:
    """The request's JSON body, which may be left out."""
    content = await content_of(request, rate_limits_of(request).limits.max_body_bytes)
    return requests.read(content or b"{}", kind)


async def content_of(request: Request, most_bytes: int) -> bytes:
    """The request's body, of which no more is read than is allowed."""
    content = bytearray()
    try:
        async with asyncio.timeout(rate_limits_of(request).limits.patience_seconds):
            async for chunk in request.stream():
                content += chunk
                if len(content) > most_bytes:
                    raise too_large(most_bytes)
    except (ClientDisconnect, TimeoutError):
        raise BadRequest("cut_off", "The request was cut off.") from None
    return bytes(content)


def too_large(most: int) -> TooLarge:
    """The refusal of a body or a message that is over its limit."""
    return TooLarge("too_large", "The request is larger than {most} bytes.", most=most)


def reply(value: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    """A value as JSON."""
    return Response(encode(value), status, headers, "application/json")


def encoded_reply(content: bytes) -> Response:
    """JSON that has been encoded already."""
    return Response(content, media_type="application/json")


def download(content: bytes, file_name: str, media_type: str) -> Response:
    """A file to save. Its name is ours, never a user's."""
    headers = {"Content-Disposition": f'attachment; filename="{file_name}"'}
    return Response(content, headers=headers, media_type=media_type)


def refusal(error: KortbordError, language: Language) -> Response:
    """An error as JSON, with its message in the reader's language."""
    status = status_of(error)
    body = Error(error.code, language.say(error.phrase), error.params)
    return reply(body, status, _ERROR_HEADERS.get(status))
