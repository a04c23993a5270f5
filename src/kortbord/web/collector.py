"""Collecting garbage without keeping the tables waiting, and giving memory back afterwards."""

import ctypes
import gc
import sys
from collections.abc import Callable
from functools import cache
from typing import Any

_TICKS_A_LOOK = 10
_TICKS_A_COUNT = 100
_TICKS_A_DAY = 864_000
_WORTH_IT_FROM = 20
_WORTH_CLEARING_FROM = 200
_Cache: Any = type(cache(len))


class Collector:
    """Takes the place of Python's own schedule, for the whole process.

    A full collection takes over a second at 2,000 tables, and finds next to nothing: moves leave
    no cycles, and tables and sockets undo theirs. So it waits until most tables have gone, or a
    day. Meanwhile the newest objects are sampled, and collected for as long as there is garbage.
    """

    def __init__(self, count_tables: Callable[[], int]) -> None:
        self._count_tables = count_tables
        self._ticks = 0
        self._most_tables = 0
        self._finds_garbage = True
        self._caches = [it for it in gc.get_objects() if _is_own_cache(it)]

    def tick(self) -> None:
        """Call ten times a second."""
        gc.disable()  # Not before the first tick, as nothing else would take its place.
        self._ticks += 1
        if self._finds_garbage or self._ticks % _TICKS_A_LOOK == 0:
            self._finds_garbage = gc.collect(0) > 0
        gc.freeze()  # So that the next look is at one tick's objects alone.
        if self._ticks % _TICKS_A_COUNT:
            return
        tables = self._count_tables()
        self._most_tables = max(self._most_tables, tables)
        has_emptied = self._most_tables >= _WORTH_IT_FROM and tables <= self._most_tables // 4
        if has_emptied or self._ticks >= _TICKS_A_DAY:
            self._ticks, self._most_tables = 0, tables
            self._give_back()

    def _give_back(self) -> None:
        # These have filled little by little, and so hold on to a bit of every page.
        for it in self._caches:
            if it.cache_info().currsize >= _WORTH_CLEARING_FROM:
                it.cache_clear()
        gc.unfreeze()
        gc.collect()
        # The C library of most Linux systems keeps what is freed until it is asked.
        if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
            trim(0)


def _is_own_cache(thing: object) -> bool:
    return type(thing) is _Cache and thing.__module__.startswith("kortbord.")
