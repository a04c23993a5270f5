"""Codes that people read aloud, and tokens that browsers keep."""

import hashlib
import secrets
import unicodedata

# No vowels, so no words; and of look-alikes such as 2 and Z or 5 and S, neither.
CODE_LETTERS = "CDFHJKMNPRTVWX34679"
CODE_LENGTH = 6


def new_code(length: int = CODE_LENGTH) -> str:
    """A code for a table, or for a way in to a seat or a player."""
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def letters_in(typed: str) -> str:
    """The letters and digits, in capitals, without the spaces and marks that people add."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def read_code(typed: str) -> str | None:
    """A table's code as it was typed; ``None`` if it cannot be one."""
    code = letters_in(typed)
    return code if len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS) else None


def new_token() -> str:
    """The key to one person's place."""
    return secrets.token_urlsafe(24)


def fingerprint(secret: str) -> str:
    """What is kept of a token, so that reading the database gives nobody a seat."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


def unheld_key() -> str:
    """A key to which there is no token, for a place that only its player's cookie opens."""
    return fingerprint(new_token())


def new_id() -> str:
    """An address that nobody can guess, with no mark that a chat takes for punctuation."""
    return secrets.token_hex(16)


def new_short_id() -> str:
    """A name that nothing else has, but that need not be secret."""
    return secrets.token_hex(8)
