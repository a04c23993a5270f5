"""CSV files that a Nordic spreadsheet opens as they are meant."""

import csv
import io
import re
from collections.abc import Iterable

# What Excel turns into a truth value, in the four languages.
_TRUTHS = {"true", "false", "sann", "usann", "sant", "falskt", "sand", "falsk"}
_CURRENCIES = {"kr", "nok", "sek", "dkk", "eur", "usd", "gbp"}
# Those of the four languages. A spreadsheet also takes their first letters for a month.
_MONTHS = """januar januari january februar februari february mars marts march april mai maj may
juni june juli july august augusti september oktober october november desember december"""


def to_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """With the byte-order mark and the semicolons that a Nordic Excel needs."""
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """A name that no spreadsheet takes for a formula, a number or a date, as it would "Mai 2"."""
    folded = name.casefold()
    if not name[0].isalpha() or folded in _TRUTHS:
        return f"'{name}"
    first_word = re.split(r"[\W\d]", folded)[0]
    is_month = len(first_word) >= 3 and re.search(rf"\b{first_word}", _MONTHS)
    is_figure = (is_month or first_word in _CURRENCIES) and any(map(str.isdigit, name))
    return f"'{name}" if is_figure else name
