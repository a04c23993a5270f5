"""Giving memory back to the system after a busy spell."""

import ctypes
import gc
import sys

_WORTH_IT_FROM = 100


class HighWater:
    """Collects garbage once most tables have gone, when a pause costs few people little."""

    def __init__(self) -> None:
        self._most = 0

    def note(self, before: int, after: int) -> None:
        """Tables in memory, before and after the sleeping ones were let go."""
        self._most = max(self._most, before)
        if self._most >= _WORTH_IT_FROM and after <= self._most // 4:
            self._most = after
            gc.collect()
            # The C library of most Linux systems keeps what is freed until it is asked.
            if sys.platform == "linux" and (
                trim := getattr(ctypes.CDLL(None), "malloc_trim", None)
            ):
                trim(0)
