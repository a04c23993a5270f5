"""The right to open the server to the Wi-Fi, which one browser gets for a secret."""

from hmac import compare_digest

from starlette.requests import Request
from starlette.responses import Response

from kortbord.protocol.errors import NotAllowed
from kortbord.server.http.origin_check import is_exactly_own
from kortbord.table.keys import fingerprint, new_token

_LOOPBACK = "127.0.0.1"
_FORWARDING = ("forwarded", "x-forwarded-", "x-real-ip", "via")
_COOKIE_SECONDS = 400 * 24 * 60 * 60
"""The cookie must outlive a restart of the browser. Its key is of no use after this run."""


class WifiRight:
    """Kept in memory alone. An address or a header can refuse a request, but never admits one."""

    def __init__(self, port: int, secret: str) -> None:
        self._port = port
        self._host = _LOOPBACK if port == 80 else f"{_LOOPBACK}:{port}"
        # Browsers share cookies among a host's ports, and no two running servers have one port.
        self._cookie_name = f"kortbord_wifi_{port}"
        self._secret: str | None = fingerprint(secret)
        self._key: str | None = None

    def trade(self, secret: str, request: Request, response: Response) -> None:
        """Use the secret up, and put the right in the response's cookie. Raises `NotAllowed`."""
        if not (self._is_direct(request) and _matches(secret, self._secret)):
            raise no_wifi_right()
        key = new_token()
        self._secret, self._key = None, fingerprint(key)
        response.set_cookie(self._cookie_name, key, max_age=_COOKIE_SECONDS, httponly=True)

    def is_held_by(self, request: Request) -> bool:
        """Whether a request comes straight from the browser that traded the secret."""
        key = request.cookies.get(self._cookie_name, "")
        return self._is_direct(request) and _matches(key, self._key)

    def _is_direct(self, request: Request) -> bool:
        is_own_page = request.headers.get("origin") == f"http://{self._host}"
        return (
            tuple(request.scope.get("server") or ()) == (_LOOPBACK, self._port)
            and request.headers.get("host") == self._host
            and not any(name.startswith(_FORWARDING) for name in request.headers)
            # No other site can read the answer to a GET, and a link may lead here from anywhere.
            and (request.method != "POST" or (is_own_page and is_exactly_own(request, None)))
        )


def has_wifi_right(request: Request) -> bool:
    """Whether the server can be opened to the Wi-Fi, and this request may do it."""
    right: WifiRight | None = request.app.state.wifi_right
    return right is not None and right.is_held_by(request)


def no_wifi_right() -> NotAllowed:
    """The refusal of any other request."""
    return NotAllowed(
        "no_wifi_right", "Only the browser that Kortbord opened when it started can do this."
    )


def _matches(given: str, expected_fingerprint: str | None) -> bool:
    return compare_digest(fingerprint(given), expected_fingerprint or "")
