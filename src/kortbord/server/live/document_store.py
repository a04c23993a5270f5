"""The saved documents of one kind, with the database's failures as refusals."""

import re
from collections.abc import Callable

from sqlalchemy import Connection

from kortbord.core.encoding import encode
from kortbord.server.clock import Clock
from kortbord.server.live.database import Database
from kortbord.server.live.expiry import Expiry
from kortbord.server.storage import Conflict, documents

_ID = re.compile(r"[\w-]{1,32}", re.ASCII)


class DocumentStore:
    """Score pads, or reviewed games."""

    def __init__(self, kind: str, database: Database, clock: Clock, expiry: Expiry) -> None:
        self._kind = kind
        self._database = database
        self._clock = clock
        self._expiry = expiry

    def note_visit(self, document_id: str) -> None:
        """Keep a document from expiring, as loading it does."""
        self._expiry.note_visit(self._kind, document_id)

    async def load(self, document_id: str) -> documents.Document | None:
        """The latest version, if there is one. Raises `Unavailable`."""
        if not _ID.fullmatch(document_id):
            return None
        document = await self._database.read(documents.load, self._kind, document_id)
        if document:
            self.note_visit(document_id)
        return document

    async def save(
        self,
        document_id: str,
        version: int,
        content: object,
        extra: Callable[[Connection], object] = lambda _connection: None,
    ) -> bool:
        """Save a version as JSON with an `extra`, unless another has. Raises `Unavailable`."""
        body = encode(content).decode()
        document = documents.Document(self._kind, document_id, version, self._clock.date(), body)

        def save(connection: Connection) -> None:
            documents.save(connection, document)
            extra(connection)

        try:
            await self._database.write(save)
        except Conflict:
            return False
        return True

    async def remove(self, document_id: str) -> None:
        """Delete a document. Raises `Unavailable`."""
        await self._database.write(documents.remove, self._kind, document_id)
