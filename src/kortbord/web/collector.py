"""Collecting garbage only when memory has grown, since every table waits meanwhile."""

import gc
import sys

_TICKS_A_WEIGHING = 50
_GROWTH = 1.5


class Collector:
    """Takes the place of Python's own schedule, for the whole process.

    That goes by how many objects are added, and tables add them all the time. But moves and
    requests leave no cycles, and a socket only a few small ones, so there is seldom much to find.
    """

    def __init__(self) -> None:
        gc.collect()
        gc.freeze()
        self._ticks = 0
        self._least_blocks = sys.getallocatedblocks()
        # Under PYTHONMALLOC=malloc the count is always 0, and no growth would ever be seen.
        if self._least_blocks:
            gc.disable()

    def tick(self) -> None:
        """Call ten times a second."""
        self._ticks += 1
        if self._ticks % _TICKS_A_WEIGHING:
            return
        blocks = sys.getallocatedblocks()
        if blocks > _GROWTH * self._least_blocks:
            gc.collect()
            self._least_blocks = sys.getallocatedblocks()
        else:
            self._least_blocks = min(self._least_blocks, blocks)
