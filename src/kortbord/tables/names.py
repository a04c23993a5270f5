"""What people and bots are called."""

import unicodedata
from collections.abc import Collection
from itertools import count

from kortbord.protocol.errors import BadRequest

BOT_NAMES = ("Hugin", "Munin", "Sif", "Loke", "Idun", "Tor", "Saga", "Brage", "Ask", "Embla")

# Emoji and several scripts need the joiners and tags. Other format characters only turn the
# text around or hide in it.
_KEPT_FORMAT_CHARACTERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
# Phones have newer emoji than Python knows of.
_EMOJI = range(0x1F300, 0x1FB00)


def clean_name(typed: str, max_length: int) -> str:
    """A name on one line, without control characters. Raises `BadRequest`."""
    kept = (
        char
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
    has_ink = unicodedata.category(char)[0] not in "CMZ" and char not in _BLANK_LETTERS
    return has_ink or ord(char) in _EMOJI


def unused_name(name: str, taken: Collection[str]) -> str:
    """The name, with a number after it if somebody at the table has it."""
    used = {other.casefold() for other in taken}
    candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(candidate for candidate in candidates if candidate.casefold() not in used)


def bot_name(taken: Collection[str]) -> str:
    """A name from Norse myth that nobody at the table has."""
    return next((name for name in BOT_NAMES if name not in taken), unused_name("Odin", taken))
