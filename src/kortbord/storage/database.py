"""Opening the database and bringing its schema up to date."""

import sqlite3
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from kortbord.core.errors import KortbordError, needs_extra
from kortbord.core.words import printable

_MIGRATIONS = Path(__file__).with_name("migrations")
_LOCK_WAIT_SECONDS = 1.0
# Or a database that has gone silent would hold every table for minutes.
_POSTGRESQL_WAITS = {"connect_timeout": "3", "tcp_user_timeout": "5000", "keepalives_idle": "5"}
_IDLE_MILLISECONDS = 3000
_MIGRATION_LOCK = int.from_bytes(b"kortbord")


class StorageError(KortbordError):
    """The database failed. After a write, it is not known whether that was saved."""


def failure(error: SQLAlchemyError) -> StorageError:
    """The driver's own words for what went wrong, without the statement and its hidden cards."""
    cause = str(error.orig) if isinstance(error, DBAPIError) else type(error).__name__
    return StorageError(
        "database_failed", "The database failed: {cause}.", cause=printable(cause.split("\n")[0])
    )


def open_database(location: Path | str) -> Engine:
    """Open a SQLite file or a database URL, and migrate it. Raises `StorageError`."""
    try:
        engine = create_engine(_url_of(location), hide_parameters=True)
    except (ArgumentError, ImportError, ValueError) as error:
        raise StorageError(
            "bad_database_url", "The database URL cannot be used: {cause}.", cause=str(error)
        ) from None
    if engine.dialect.name == "sqlite":
        if engine.url.database in (None, "", ":memory:"):
            raise StorageError("no_database_file", "The database URL must name a file.")
        event.listen(engine, "connect", _make_durable)
    elif engine.dialect.name == "postgresql":
        event.listen(engine, "connect", _limit_idling)
    try:
        _migrate(engine)
    except StorageError as error:
        engine.dispose()
        raise StorageError(
            error.code,
            "{database} cannot be opened. {cause}",
            database=printable(engine.url.database or engine.name),
            cause=error.phrase,
        ) from None
    return engine


def _url_of(location: Path | str) -> URL:
    if isinstance(location, Path):
        return URL.create("sqlite", database=str(location))
    url = make_url(location)
    if url.drivername not in ("postgres", "postgresql", "postgresql+psycopg"):
        return url
    if find_spec("psycopg") is None:
        raise needs_extra("PostgreSQL", "cluster")
    return url.set(drivername="postgresql+psycopg", query={**_POSTGRESQL_WAITS, **url.query})


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    # The driver's own error for damaged text quotes it, hidden cards and all.
    connection.text_factory = lambda stored: stored.decode(errors="replace")
    connection.execute(f"PRAGMA busy_timeout = {_LOCK_WAIT_SECONDS * 1000:.0f}")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")


def _limit_idling(connection: Any, _record: object) -> None:
    # A node that freezes in a commit holds its rows, and with them other nodes' only writer.
    connection.execute(f"SET idle_in_transaction_session_timeout = {_IDLE_MILLISECONDS}")
    connection.commit()


def allow_idling(connection: Connection) -> None:
    """Let this transaction take its time between statements."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    try:
        with engine.begin() as connection:
            if engine.dialect.name == "sqlite":
                # The driver begins no transaction for schema changes, and half a migration
                # would leave a database that never opens.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            elif engine.dialect.name == "postgresql":
                allow_idling(connection)
                # Nodes that start together take turns.
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except CommandError:
        raise StorageError(
            "newer_database", "The database was made by a newer Kortbord. Upgrade to open it."
        ) from None
    except SQLAlchemyError as error:
        raise failure(error) from None
