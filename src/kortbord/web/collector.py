"""Collecting garbage without keeping the tables waiting, and giving memory back afterwards."""

import gc
from collections.abc import Callable
from functools import cache
from typing import Any

from kortbord.web import heap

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
        self._most_tables = self._tables_left = 0
        """The most since the server last emptied, and how many there were then."""
        self._finds_garbage = True
        self._caches = [it for it in gc.get_objects() if _is_own_cache(it)]

    def tick(self) -> None:
        """Call ten times a second."""
        gc.disable()  # Not before the first tick, as nothing else would take its place.
        self._ticks += 1
        if self._finds_garbage or self._ticks % _TICKS_A_LOOK == 0:
            self._finds_garbage = gc.collect(0) > 0
        gc.freeze()  # So that the next look is at one tick's objects alone.
        if self._ticks % _TICKS_A_COUNT == 0:
            self._note(self._count_tables())

    def _note(self, tables: int) -> None:
        if tables >= max(2 * self._tables_left, _WORTH_IT_FROM):
            heap.allow_huge_pages(True)
        self._most_tables = max(self._most_tables, tables)
        has_emptied = self._most_tables >= _WORTH_IT_FROM and tables <= self._most_tables // 4
        if has_emptied:
            self._most_tables = self._tables_left = tables
            heap.allow_huge_pages(False)
        if has_emptied or self._ticks >= _TICKS_A_DAY:
            self._ticks = 0
            self._give_back()

    def _give_back(self) -> None:
        # These have filled little by little, and so hold on to a bit of every page.
        for it in self._caches:
            if it.cache_info().currsize >= _WORTH_CLEARING_FROM:
                it.cache_clear()
        gc.unfreeze()
        gc.collect()
        heap.trim()


def _is_own_cache(thing: object) -> bool:
    return type(thing) is _Cache and thing.__module__.startswith("kortbord.")
