"""Collecting garbage in pauses so short that no table notices."""

import gc
import sys

_TICKS_A_COLLECTION = 2
_TICKS_A_WEIGHING = 50
_GROWTH = 1.5


class Collector:
    """Takes the place of Python's own schedule, for the whole process.

    That goes by how many objects are added. A table replaces its state at every move and adds few,
    so by the time of a collection all tables would be young, and the pause long.
    """

    def __init__(self) -> None:
        gc.collect()
        gc.freeze()
        gc.disable()
        self._ticks = 0
        self._least_blocks = sys.getallocatedblocks()

    def tick(self) -> None:
        """Call ten times a second."""
        self._ticks += 1
        if self._ticks % _TICKS_A_COLLECTION == 0:
            gc.collect(0)
        if self._ticks % _TICKS_A_WEIGHING == 0:
            blocks = sys.getallocatedblocks()
            # Looking at everything is the one long pause, so it waits until it may be worth it.
            if blocks > _GROWTH * self._least_blocks:
                gc.collect()
                self._least_blocks = sys.getallocatedblocks()
            else:
                self._least_blocks = min(self._least_blocks, blocks)
