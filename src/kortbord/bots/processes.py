"""Processes that start the same way on every system, and never outlive this one."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import resource_tracker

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
    elif niceness:
        import ctypes

        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), _WINDOWS_BELOW_NORMAL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def use_only_idle_time() -> None:
    """Let this thread give way at once. However nice, it would keep its core for milliseconds."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def hold_back_ctrl_c() -> None:
    """Spare the processes that this thread starts a Ctrl-C that comes before `settle_in`."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # Starting that would undo the next line.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
