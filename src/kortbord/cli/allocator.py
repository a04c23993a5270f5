"""Starting over with an allocator that can give memory back.

Python's own gives back only the 1 MiB arenas that are entirely empty, which after a busy spell is
hardly any. The GNU C library's gives back single pages, but can be chosen only at the start.
"""

import os
import platform
import sys
from contextlib import suppress
from pathlib import Path

_SETTINGS = {
    "PYTHONMALLOC": "malloc",
    # More spare blocks of each size, and huge pages, make it about as quick as Python's own.
    "GLIBC_TUNABLES": "glibc.malloc.tcache_count=100:glibc.malloc.hugetlb=1",
}


def restart_with_malloc() -> None:
    """Run this command again in the same process, unless an allocator has been chosen."""
    if _SETTINGS.items() <= os.environ.items():
        # The experts' processes are quicker with Python's own.
        for name in _SETTINGS:
            del os.environ[name]
    elif _SETTINGS.keys().isdisjoint(os.environ) and _is_possible() and _is_own_process():
        with suppress(OSError):
            os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], os.environ | _SETTINGS)


def _is_possible() -> bool:
    # Free-threaded Python has an allocator that it cannot do without.
    return platform.libc_ver()[0] == "glibc" and "t" not in sys.abiflags


def _is_own_process() -> bool:
    """Not so in another program that calls the command, and which must not be run twice."""
    launcher, *arguments = sys.argv
    is_ours = Path(launcher).name == "kortbord" or Path(launcher).match("kortbord/__main__.py")
    return is_ours and sys.orig_argv[-len(arguments) :] == arguments
