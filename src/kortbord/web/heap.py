"""What the server asks of the C library and the kernel about its memory, on Linux."""

import ctypes
import sys

_PR_SET_THP_DISABLE = 41


def trim() -> None:
    """Give free pages back to the system. Glibc keeps them until it is asked."""
    _call("malloc_trim", 0)


def allow_huge_pages(are_allowed: bool) -> None:
    """They make a move cheaper, but the kernel fills every gap that `trim` leaves to form them."""
    _call("prctl", _PR_SET_THP_DISABLE, not are_allowed, 0, 0, 0)


def _call(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*map(ctypes.c_ulong, arguments))
