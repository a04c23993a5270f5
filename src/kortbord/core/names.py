"""What of a name can be seen."""

import re
import unicodedata

BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
"""Letters and symbols that are drawn as a space, or not at all."""

# Marks without a shape: the grapheme joiner, two Khmer vowels, and the variation selectors.
_INVISIBLE_MARKS = "\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef"
_UNSEEN = re.compile(f"[{BLANK_LETTERS}{_INVISIBLE_MARKS}]")


def appearance(name: str) -> str:
    """A key that is equal for names that differ only in case, spacing or invisible characters."""
    visible = (char for char in _UNSEEN.sub("", name) if unicodedata.category(char) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", "".join(visible)).casefold().split())
