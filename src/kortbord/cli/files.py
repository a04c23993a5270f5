"""Reading the files that people name on the command line."""

import sys
from pathlib import Path

from kortbord.core.errors import InvalidRecord
from kortbord.core.json_files import MAX_FILE_BYTES
from kortbord.core.records import Record
from kortbord.core.words import printable


def read_record(path: Path) -> Record:
    """The record in a file, or on standard input for ``-``. Raises `InvalidRecord`."""
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            # One byte too many is enough to refuse it, however large it is.
            return Record.from_bytes(file.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise InvalidRecord(
            "unreadable_file",
            "{path} cannot be read: {cause}.",
            path=printable(str(path)),
            cause=error.strerror,
        ) from None
