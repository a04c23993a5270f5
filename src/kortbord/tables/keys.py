"""Codes that people read aloud, and tokens that browsers keep."""

import hashlib
import secrets

# No vowels, so no words; and of look-alikes such as 2 and Z or 5 and S, neither.
CODE_LETTERS = "CDFHJKMNPRTVWX34679"
CODE_LENGTH = 6


def new_code() -> str:
    """A code for a table, or for moving a seat."""
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str | None:
    """A code as typed in any case, with any spaces or dashes; ``None`` if it cannot be one."""
    code = "".join(typed.replace("-", " ").split()).upper()
    return code if len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS) else None


def new_token() -> str:
    """The key to one person's place."""
    return secrets.token_urlsafe(24)


def fingerprint(secret: str) -> str:
    """What is kept of a token, so that reading the database gives nobody a seat."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


def new_id() -> str:
    """An address that nobody can guess."""
    return secrets.token_urlsafe(16)
