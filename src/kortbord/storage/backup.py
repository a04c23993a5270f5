"""Copying a SQLite database while a server uses it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from kortbord.core.words import printable
from kortbord.storage.database import StorageError


def back_up(database: Path, copy: Path) -> None:
    """Write one moment of a database to a new file. Raises `StorageError`."""
    if not database.is_file():
        raise StorageError(
            "no_database", "There are no saved games at {path}.", path=printable(str(database))
        )
    try:
        # For the owner alone, since it holds everybody's cards.
        copy.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise _not_written(copy, error.strerror) from None
    try:
        with closing(sqlite3.connect(database)) as connection:
            # The file alone would lack the latest moves, which are in its write-ahead log.
            connection.execute("VACUUM INTO ?", [str(copy.absolute())])
    except sqlite3.Error as error:
        copy.unlink()
        raise _not_written(copy, str(error)) from None


def _not_written(copy: Path, cause: str | None) -> StorageError:
    return StorageError(
        "backup_failed",
        "The backup {path} was not written: {cause}.",
        path=printable(str(copy)),
        cause=cause,
    )
