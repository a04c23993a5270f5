"""Processes that start the same way on every system, and never outlive this one."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress

CONTEXT = multiprocessing.get_context("spawn")

_WINDOWS_BELOW_NORMAL = 0x4000


def usable_cores() -> int:
    """The cores that this process may run on."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def process_pool(size: int) -> ProcessPoolExecutor:
    """So many processes, which share a queue."""
    return ProcessPoolExecutor(size, CONTEXT, settle_in)


def stop(pool: ProcessPoolExecutor) -> None:
    """End a pool at once, whatever it is doing."""
    # Python has a public way to do this only from 3.14.
    for process in list((pool._processes or {}).values()):
        process.kill()
    pool.shutdown(cancel_futures=True)


def settle_in(niceness: int = 0) -> None:
    """The first thing that a new process does."""
    # Ctrl-C reaches the whole group, and the parent decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
        if niceness and sys.platform == "linux":
            # However nice, it would else keep a core for milliseconds from a server that wakes.
            with suppress(OSError):
                os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    elif niceness:
        import ctypes

        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), _WINDOWS_BELOW_NORMAL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
