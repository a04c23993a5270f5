"""What keeps other sites from using a visitor's browser against the server."""

from contextlib import suppress
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kortbord.core.error_log import log_fault
from kortbord.protocol.errors import NotAllowed, server_fault
from kortbord.server.http.messages import language_of, refusal

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
    " manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cache-control", b"no-store"),
]
"""Unless a route gives its own."""


class OriginCheck:
    """Refuses changes and sockets that another site's page asks for, and adds strict headers."""

    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_host = _as_browsers_write(public_url) if public_url else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                given = dict(message["headers"])
                usual = (header for header in _HEADERS if header[0] not in given)
                message["headers"] = [*message["headers"], *usual]
            await send(message)

        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif scope.get("method") in ("GET", "HEAD") or self._is_own(HTTPConnection(scope)):
            await self._answer(scope, receive, send_with_headers if "method" in scope else send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            response = refusal(wrong_origin(), language_of(HTTPConnection(scope)))
            await response(scope, receive, send_with_headers)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._app(scope, receive, send)
        except Exception as error:
            # Left to the server, this would be plain text, and its message would be logged.
            log_fault("A request", error)
            if scope["type"] == "http":
                response = refusal(server_fault(), language_of(HTTPConnection(scope)))
                await response(scope, receive, send)

    def _is_own(self, connection: HTTPConnection) -> bool:
        origin = connection.headers.get("origin")
        relation = connection.headers.get("sec-fetch-site")
        if origin is None or relation == "same-origin":
            return True
        site = origin.lower().partition("://")[2]
        host = connection.headers.get("host", "").lower()
        if site and site in (host, self._public_host):
            return True
        # A proxy often passes the host's name on without its port. With nothing else to go by,
        # the name has to do.
        knows_no_better = relation is None and self._public_host is None
        return knows_no_better and bool(host) and site.rpartition(":")[0] == host


def is_exactly_own(connection: HTTPConnection, public_url: str | None) -> bool:
    """Whether a request comes from no browser, or from a page with this very host and port."""
    origin = connection.headers.get("origin")
    relation = connection.headers.get("sec-fetch-site")
    if relation in ("same-origin", "none"):
        return True
    # Browsers disagree on whether a socket, whose scheme is another, has the page's origin.
    if relation is not None and connection.scope["type"] == "http":
        return False
    if origin is None:
        return True
    scheme, _, site = origin.lower().partition("://")
    host = connection.headers.get("host", "").lower()
    public_host = _as_browsers_write(public_url) if public_url else ""
    if public_url and site == public_host:
        return scheme == urlsplit(public_url).scheme
    # A proxy often passes the host's name on without its port, which the public address then has.
    return site == host != public_host.rpartition(":")[0]


def wrong_origin() -> NotAllowed:
    """The refusal of a request that another site's page has made."""
    return NotAllowed(
        "wrong_origin", "The request came from another site. Behind a proxy, set --public-url."
    )


def _as_browsers_write(url: str) -> str:
    """An address's host as it stands in ``Origin``: in ASCII, and without the usual port."""
    parts = urlsplit(url)
    site = parts.netloc.lower().removesuffix(":443" if parts.scheme == "https" else ":80")
    with suppress(UnicodeError):
        name, colon, port = site.partition(":")
        return name.encode("idna").decode() + colon + port
    return site
