"""The files that people name on the command line."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from kortbord.core.errors import KortbordError
from kortbord.core.json_files import read_file
from kortbord.core.records import Record
from kortbord.core.words import printable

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


def make_folder(folder: Path) -> None:
    """Make a folder unless it is there. Raises `KortbordError`."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _unwritable(folder, error) from None


def write_json(path: Path, data: object) -> None:
    """Write a file whole, or else leave what was there. Raises `KortbordError`."""
    draft = path.with_name(f"{path.name}.part")
    try:
        draft.write_text(json.dumps(data, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        raise _unwritable(path, error) from None


def _unwritable(path: Path, error: OSError) -> KortbordError:
    return KortbordError(
        "unwritable_file",
        "{path} cannot be written: {cause}.",
        path=printable(str(path)),
        cause=error.strerror,
    )
