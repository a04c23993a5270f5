"""A list of names as people paste it: from a message, a document or a spreadsheet."""

import csv
import re

from kortbord.core.names import appearance
from kortbord.core.words import quote
from kortbord.protocol.errors import BadRequest
from kortbord.table.names import clean_name

_MOST_LINES = 1000
_BULLET = re.compile(r"^\s*(?:\d+[.)]|[-–*•·])\s+")
_HEADINGS = {
    *("name", "names", "first name", "last name", "surname", "no", "no."),
    *("navn", "fornavn", "etternavn", "efternavn", "nr", "nr."),
    *("namn", "förnamn", "efternamn"),
    *("pupil", "student", "member", "player", "elev", "medlem", "spiller", "spelare"),
    *("class", "klasse", "klass"),
}


def read_names(text: str, max_length: int) -> list[str]:
    """One name for each line that has any. Raises `BadRequest`, naming the line at fault.

    A spreadsheet's cells, such as a first name and a surname, are joined. Numbering, e-mail
    addresses, cells such as a class or a date, and a row of headings are left out.
    """
    lines = text.replace("\0", "").splitlines()
    if len(lines) > _MOST_LINES:
        raise BadRequest("many_lines", "Paste at most {most} lines.", most=_MOST_LINES)
    rows = {number: cells for number, line in enumerate(lines, 1) if (cells := _cells(line))}
    if len(rows) > 1 and appearance(rows[first := min(rows)][0]) in _HEADINGS:
        del rows[first]
    names: list[str] = []
    for number, cells in rows.items():
        name = " ".join(cells)
        try:
            names.append(clean_name(name, max_length))
        except BadRequest as error:
            raise BadRequest(
                error.code,
                "Line {line}, {name}: {cause}",
                line=number,
                name=quote(name),
                cause=error.phrase,
            ) from None
    if not names:
        raise BadRequest("no_name", "Type a name.")
    return names


def _cells(line: str) -> list[str]:
    plain = _BULLET.sub("", re.sub("[;,]", "\t", line.lstrip("\ufeff")))
    cells = [cell.strip() for cell in next(csv.reader([plain], delimiter="\t"), [])]
    wanted = [cell for cell in cells if appearance(cell) and "@" not in cell]
    # A line of one cell is a name whatever it holds, such as an emoji.
    return [cell for cell in wanted if len(cells) == 1 or _is_word(cell)]


def _is_word(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not cell[0].isdigit()
