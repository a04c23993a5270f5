"""Running the functions of `storage`, with the database's failures as refusals."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from kortbord.core.error_log import log
from kortbord.protocol.errors import Unavailable
from kortbord.server.storage import StorageError, Store

P = ParamSpec("P")
T = TypeVar("T")


class Database:
    """Each call is one transaction, and its function gets the connection first."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Raises `Unavailable`."""
        try:
            return await self._store.read(lambda connection: query(connection, *args, **kwargs))
        except StorageError as error:
            raise database_unavailable(error) from None

    async def write(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Raises `Unavailable` or `Conflict`."""
        try:
            return await self._store.write(lambda connection: change(connection, *args, **kwargs))
        except StorageError as error:
            raise database_unavailable(error) from None


def database_unavailable(error: StorageError) -> Unavailable:
    """Log a failure of the database, and give the refusal for it."""
    log.error("%s", error)
    return Unavailable(
        "database_unavailable",
        "The server cannot reach its saved games just now. Nothing is lost: try again soon.",
    )
