"""``kortbord backup``: a copy of the saved games."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from kortbord.cli.files import DataFolder, database_in


def backup(
    file: Annotated[Path, Argument(metavar="FILE", help="The file to write, which must be new.")],
    data: DataFolder = None,
) -> None:
    """Copy the saved games to a file, also while the server runs.

    To restore them, put that file in an empty folder as kortbord.db, and serve with --data.

    \b
    Example:
      kortbord backup games.db
    """
    from kortbord.storage.backup import back_up

    back_up(database_in(data), file.expanduser())
