"""Whether a server can save moves."""

import asyncio
from math import inf

from kortbord.server.clock import Clock
from kortbord.server.live.database import database_unavailable
from kortbord.server.storage import StorageError, Store

_PATIENCE_SECONDS = 2
_TRUSTED_SECONDS = 1


class Health:
    """Tries a write, since a full or locked database can still be read."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._trial: asyncio.Task[StorageError | None] | None = None
        self._tried_at = -inf
        self._errors_before_trial = 0

    async def check(self) -> None:
        """Raise `Unavailable` unless the database is read and written in good time."""
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await self._store.check_reading()
                await self._check_writing()
        except TimeoutError:
            silent = StorageError("database_silent", "The database does not answer.")
            raise database_unavailable(silent) from None
        except StorageError as error:
            raise database_unavailable(error) from None

    async def _check_writing(self) -> None:
        # Anybody may ask, so all share one write at a time, and one a second while nothing fails.
        is_stale = (
            self._clock.now() - self._tried_at >= _TRUSTED_SECONDS
            or self._store.errors != self._errors_before_trial
        )
        if self._trial is None or (self._trial.done() and is_stale):
            self._tried_at, self._errors_before_trial = self._clock.now(), self._store.errors
            self._trial = asyncio.create_task(self._try_writing())
        if error := await asyncio.shield(self._trial):
            raise error

    async def _try_writing(self) -> StorageError | None:
        # Returned and not raised, since everybody may have stopped waiting.
        try:
            await self._store.check_writing()
        except StorageError as error:
            return error
        return None
