"""Logging a fault in the code, without telling the log's reader anybody's cards."""

import logging
import re
import traceback

log = logging.getLogger("kortbord")

_FRAME = re.compile(r'^  File ".*", line \d+, in .*\n', re.MULTILINE)


def log_fault(what: str, error: BaseException, **fields: str) -> None:
    """Log the kind and the place of an error, but not its message, which may name cards."""
    log.error("%s raised %s at:\n%s", what, type(error).__name__, _place_of(error), extra=fields)


def _place_of(error: BaseException) -> str:
    # An error from a worker has lost its frames, and has them as text in its cause.
    remote = _FRAME.findall(getattr(error.__cause__, "tb", ""))
    return "".join([*traceback.format_tb(error.__traceback__), *remote]).rstrip()
