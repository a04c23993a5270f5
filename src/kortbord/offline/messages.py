"""A page's request, and its answer, in the shape that they have over HTTP."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from kortbord.core.encoding import encode
from kortbord.core.error_log import log_fault
from kortbord.core.errors import KortbordError
from kortbord.i18n import Language, choose_language
from kortbord.protocol import requests
from kortbord.protocol.errors import Broken
from kortbord.table.keys import fingerprint

T = TypeVar("T")


class Request(NamedTuple):
    """`path` is relative to the home page."""

    method: str
    path: str
    query: Mapping[str, str] = {}
    token: str | None = None
    content: bytes = b""

    @property
    def key(self) -> str | None:
        """The fingerprint of the token."""
        return fingerprint(self.token) if self.token else None

    @property
    def language(self) -> Language:
        """The page's."""
        return choose_language(self.query.get("lang"))

    def body(self, kind: type[T] | Any) -> T:
        """Raises `BadRequest`."""
        return requests.read(self.content, kind)


class Response(NamedTuple):
    """With a `file_name`, it is a file to save."""

    content: bytes
    status: int = 200
    media_type: str = "application/json"
    file_name: str | None = None


def reply(value: object, status: int = 200) -> Response:
    """A value as JSON."""
    return Response(encode(value), status)


def as_refusal(error: Exception) -> KortbordError:
    """What a page is told of an error. One that nobody foresaw is logged."""
    if isinstance(error, KortbordError):
        return error
    log_fault("The host", error)
    return Broken("fault", "Something went wrong in Kortbord.")
