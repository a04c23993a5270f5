"""The ways in which a server refuses, each with its HTTP status."""

from typing import ClassVar

from kortbord.core.errors import KortbordError


class Refusal(KortbordError):
    """A request that the server will not carry out."""

    status: ClassVar[int]


class WrongToken(Refusal):
    """The token is missing, unknown or revoked."""

    status = 401


class NotAllowed(Refusal):
    """The sender may not do that."""

    status = 403


class NotFound(Refusal):
    """There is no such thing."""

    status = 404


class WrongMethod(Refusal):
    """The address exists, but not for that HTTP method."""

    status = 405


class NotNow(Refusal):
    """That could be done at another moment."""

    status = 409


class TooLarge(Refusal):
    """The request is over the size limit."""

    status = 413


class BadRequest(Refusal):
    """The request cannot be read, or makes no sense."""

    status = 422


class TooMany(Refusal):
    """The sender, or the server, is over a limit."""

    status = 429


class Broken(Refusal):
    """The server has a fault, which its log tells of."""

    status = 500


class Unavailable(Refusal):
    """The database, or this table's log, cannot be used now."""

    status = 503


def server_fault() -> Broken:
    """What a client is told of an error that nobody foresaw."""
    return Broken("server_fault", "Something went wrong on the server.")


def no_such_page() -> NotFound:
    """The refusal for an address that is no route."""
    return NotFound("no_such_page", "There is nothing at this address.")


def no_such_table() -> NotFound:
    """The refusal for a code that leads nowhere."""
    return NotFound("no_such_table", "There is no table with that code.")


def no_such_pad() -> NotFound:
    """The refusal for an id that no score pad has."""
    return NotFound("no_such_pad", "There is no score pad at this address.")


def no_such_review() -> NotFound:
    """The refusal for an id that no review has."""
    return NotFound("no_such_review", "There is no review at this address.")


def damaged_table() -> Unavailable:
    """The refusal for a table whose log cannot be followed."""
    return Unavailable("damaged_table", "This table's saved game is damaged.")


def reconnect() -> Unavailable:
    """What closes a socket whose client should open it again."""
    return Unavailable("reconnect", "Connecting to the table…")


def status_of(error: KortbordError) -> int:
    """The HTTP status for an error. What the rules refuse is a bad request."""
    return error.status if isinstance(error, Refusal) else BadRequest.status
