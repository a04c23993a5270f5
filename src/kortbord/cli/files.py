"""The files that people name on the command line."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from kortbord.core.json_files import read_file
from kortbord.core.records import Record

RecordFile = Annotated[
    Path, Argument(metavar="FILE", help="A record, or - for standard input.", readable=False)
]
DataFolder = Annotated[
    Path | None, Option(envvar="KORTBORD_DATA", help="The folder for saved games.")
]


def in_full(path: Path) -> Path:
    """The path from the root, with ``~`` spelt out, which not every shell does."""
    with suppress(RuntimeError):  # There is no such user, so it is an ordinary name.
        path = path.expanduser()
    return path.absolute()


def data_folder(chosen: Path | None) -> Path:
    """The data folder that was named, or else the user's own."""
    from platformdirs import user_data_path

    return in_full(chosen) if chosen else user_data_path("kortbord", appauthor=False)


def database_in(folder: Path | None) -> Path:
    """The database file of a data folder, or of the user's own."""
    return data_folder(folder) / "kortbord.db"


def read_record(path: Path) -> Record:
    """The record in a file, or on standard input for ``-``. Raises `InvalidRecord`."""
    return Record.from_bytes(read_file(path if str(path) == "-" else in_full(path)))
