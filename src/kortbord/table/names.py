"""What people and bots are called."""

import unicodedata
from collections.abc import Collection
from itertools import count

from kortbord.core.names import BLANK_LETTERS, appearance
from kortbord.protocol.errors import BadRequest

LONGEST_NAME = 24
"""Unless a server is set to allow another length."""
ERASED_NAME = "?"
"""What somebody who has been forgotten is called."""
BOT_NAMES = ("Hugin", "Munin", "Sif", "Loke", "Idun", "Tor", "Saga", "Brage", "Ask", "Embla")

# Emoji and several scripts need the joiners and tags. Other format characters only turn the
# text around or hide in it.
_KEPT_FORMAT_CHARACTERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
# Phones have newer emoji than Python knows of.
_EMOJI = range(0x1F300, 0x1FB00)


def clean_name(typed: str, max_length: int) -> str:
    """A name on one line, without control characters. Raises `BadRequest`."""
    kept = (
        " " if char in BLANK_LETTERS else char
        for char in unicodedata.normalize("NFC", typed)
        if char.isspace()
        or char in _KEPT_FORMAT_CHARACTERS
        or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    name = " ".join("".join(kept).split())
    if not any(map(_is_visible, name)):
        raise BadRequest("no_name", "Type a name.")
    if len(name) > max_length:
        raise BadRequest("long_name", "A name can have at most {most} letters.", most=max_length)
    return name


def _is_visible(char: str) -> bool:
    return unicodedata.category(char)[0] not in "CMZ" or ord(char) in _EMOJI


def unused_name(name: str, taken: Collection[str]) -> str:
    """The name, with a number after it if somebody at the table has one that looks the same."""
    used = set(map(appearance, taken))
    candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(candidate for candidate in candidates if appearance(candidate) not in used)


def bot_name(taken: Collection[str]) -> str:
    """A name from Norse myth that nobody at the table has."""
    unused = (name for name in BOT_NAMES if unused_name(name, taken) == name)
    return next(unused, unused_name("Odin", taken))
