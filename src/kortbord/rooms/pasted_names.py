"""A list of names as people paste it: from a message, a document or a spreadsheet."""

import csv
import re

from kortbord.core.names import appearance
from kortbord.protocol.errors import BadRequest
from kortbord.table.names import clean_name

_MOST_LINES = 1000
_BULLET = re.compile(r"^\s*(?:\d+[.)]|[-–*•·])\s+")
_HEADINGS = {
    *("name", "names", "first name", "last name", "surname", "no", "no."),
    *("navn", "fornavn", "etternavn", "efternavn", "nr", "nr."),
    *("namn", "förnamn", "efternamn"),
}


def read_names(text: str, max_length: int) -> list[str]:
    """One name for each line that has any. Raises `BadRequest`, naming the line at fault.

    A spreadsheet's cells, such as a first name and a surname, are joined. Numbering, e-mail
    addresses, cells without letters and a row of headings are left out.
    """
    lines = text.replace("\0", "").splitlines()
    if len(lines) > _MOST_LINES:
        raise BadRequest("many_lines", "Paste at most {most} lines.", most=_MOST_LINES)
    names: list[str] = []
    for number, line in enumerate(lines, 1):
        cells = _cells(line)
        if not cells or (not names and appearance(cells[0]) in _HEADINGS):
            continue
        try:
            names.append(clean_name(" ".join(cells), max_length))
        except BadRequest as error:
            raise BadRequest(
                error.code, "Line {line}: {cause}", line=number, cause=error.phrase
            ) from None
    if not names:
        raise BadRequest("no_name", "Type a name.")
    return names


def _cells(line: str) -> list[str]:
    plain = _BULLET.sub("", re.sub("[;,]", "\t", line.lstrip("\ufeff")))
    cells = [cell.strip() for cell in next(csv.reader([plain], delimiter="\t"), [])]
    wanted = [cell for cell in cells if appearance(cell) and "@" not in cell]
    # A line of one cell is a name whatever it holds, such as an emoji.
    return [cell for cell in wanted if len(cells) == 1 or any(map(str.isalpha, cell))]
