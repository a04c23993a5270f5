"""Logging a fault in the code, without telling the log's reader anybody's cards."""

import logging
import traceback

log = logging.getLogger("kortbord")


def log_fault(what: str, error: BaseException, **fields: str) -> None:
    """Log the kind and the place of an error, but not its message, which may name cards."""
    frames = [*traceback.format_tb(error.__traceback__), *getattr(error, "worker_frames", ())]
    place = "".join(frames).rstrip()
    log.error("%s raised %s at:\n%s", what, type(error).__name__, place, extra=fields)
