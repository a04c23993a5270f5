"""Links as chats and people pass them on: with a full stop, a bracket or a slash after them."""

import re

from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from kortbord.table.keys import CODE_LETTERS

_SPACING = r"[\s\-\u00ad\u200b-\u200f\u2010-\u2015\u2060]*"
_CODE = _SPACING.join([f"([{CODE_LETTERS}])"] * 6)
_TABLE = re.compile(rf"/t/+\W*{_CODE}(?![a-z0-9])(/review)?", re.IGNORECASE)
# An id may hold dashes and underscores, and anything else ends it.
_PAGE = re.compile(
    r"(/(?:score|review|rules|learn|r)/[\w-]++|/(?:score|games|me|privacy|daily|puzzles|ladder)|/)[^\w-]+"
)


def repaired(path: str) -> str:
    """The path of the page that a damaged one was meant to lead to, or else the same."""
    if table := _TABLE.match(path):
        *letters, review = table.groups("")
        return f"/t/{''.join(letters).upper()}{review.lower()}"
    if page := _PAGE.fullmatch(path):
        return page[1]
    return path


class RepairLinks:
    """Redirects a browser from a damaged path to the page's own."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_reading = scope.get("method") in ("GET", "HEAD")
        if not is_reading or (path := repaired(scope["path"])) == scope["path"]:
            await self._app(scope, receive, send)
            return
        query = scope["query_string"].decode("latin-1")
        target = home_from(scope) + path[1:] + (f"?{query}" if query else "")
        await RedirectResponse(target)(scope, receive, send)


def home_from(scope: Scope) -> str:
    """The home page's address, relative to a request's own, so that any sub-path is kept."""
    depth: int = scope["raw_path"].count(b"/") - 1
    return "../" * depth or "./"
