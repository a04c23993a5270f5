"""Documents that are saved whole, such as score pads. The calls block, so run them in a `Store`."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from kortbord.server.storage.errors import Conflict
from kortbord.server.storage.schema import papers


class Document(NamedTuple):
    """One version of a document. Version 1 makes it."""

    kind: str
    id: str
    version: int
    saved_at: int
    body: str


def load(connection: Connection, kind: str, document_id: str) -> Document | None:
    """The latest version."""
    query = select(*papers.c[Document._fields]).where(
        papers.c.kind == kind, papers.c.id == document_id
    )
    row = connection.execute(query).first()
    return Document(*row) if row else None


def ids_with_text(connection: Connection, kind: str, text: str) -> list[str]:
    """The documents whose bodies hold some text."""
    query = select(papers.c.id).where(papers.c.kind == kind, papers.c.body.contains(text))
    return list(connection.scalars(query))


def save(connection: Connection, document: Document) -> None:
    """Save a version. Raises `Conflict` unless it is the next."""
    if document.version == 1:
        connection.execute(insert(papers).values(document._asdict()))
        return
    replaced = (papers.c.kind == document.kind, papers.c.id == document.id)
    change = update(papers).where(*replaced, papers.c.version == document.version - 1)
    if connection.execute(change.values(document._asdict())).rowcount != 1:
        raise Conflict


def remove(connection: Connection, kind: str, document_id: str) -> None:
    """Delete a document."""
    connection.execute(delete(papers).where(papers.c.kind == kind, papers.c.id == document_id))
