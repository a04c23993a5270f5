"""Running the ``kortbord`` command in this process."""

from typing import NamedTuple
from unittest.mock import patch

import pytest

from kortbord.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def run(capsys, *arguments):
    with (
        patch("sys.argv", ["kortbord", *map(str, arguments)]),
        patch.dict("os.environ", LC_ALL="C"),  # English, whoever runs the tests.
        pytest.raises(SystemExit) as ended,
    ):
        main()
    out, err = capsys.readouterr()
    status = ended.value.code
    # Python prints a message that is given in place of a status, and exits with 1.
    return Outcome(1, out, err + status) if isinstance(status, str) else Outcome(status, out, err)
