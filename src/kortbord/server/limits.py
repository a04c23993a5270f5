"""How much anybody may ask of a server."""

from collections.abc import Hashable
from math import inf
from typing import Annotated

from msgspec import Meta, Struct

from kortbord.protocol.errors import TooMany
from kortbord.server.clock import Clock
from kortbord.table.names import LONGEST_NAME

_TIDY_FROM = 64

Positive = Annotated[int, Meta(ge=1, le=10**9)]
Seconds = Annotated[float, Meta(ge=0.01, le=3600)]


class Limits(Struct, frozen=True):
    """Each can be set as ``KORTBORD_`` and its name in capitals.

    Those per address leave room for a school behind one router.
    """

    max_body_bytes: Positive = 8192
    max_message_bytes: Positive = 2048
    max_name_length: Positive = LONGEST_NAME
    moves_per_second: Positive = 100
    work_per_second: Positive = 2000
    """Past moves that are gone through anew: to load, tell, coach, review or replay a game."""
    tables_per_hour: Positive = 600
    players_per_hour: Positive = 600
    wrong_codes_per_hour: Positive = 300
    max_sockets: Positive = 20_000
    sockets_per_address: Positive = 500
    sockets_per_person: Positive = 5
    max_spectators: Positive = 50
    max_backlog_bytes: Positive = 256 * 1024
    heartbeat_seconds: Seconds = 10
    patience_seconds: Seconds = 10
    """How long a client may take over a body, its first message, or the answer to a heartbeat."""
    workers: Annotated[int, Meta(ge=1, le=256)] = 2
    """The most processes for experts' moves and hints."""
    keep_unfinished_days: Annotated[int, Meta(ge=0, le=10**9)] = 0
    """How long a table may go unvisited before it is deleted, or 0 to keep it for ever."""
    keep_finished_days: Annotated[int, Meta(ge=0, le=10**9)] = 0
    """The same for a finished table, a score pad and a review."""


def too_fast() -> TooMany:
    """The refusal of a request for which an allowance has no room."""
    return TooMany("too_fast", "That is too fast. Wait a moment.")


class RateLimit:
    """For each key, up to `burst` uses at once, which come back at a steady rate."""

    def __init__(self, clock: Clock, per_second: float, burst: float) -> None:
        self._clock = clock
        self._cost = 1 / per_second
        # A hair more, so that rounding never costs the last use of a burst.
        self._burst = burst + 0.001
        self._whole_again_at: dict[Hashable, float] = {}
        self._tidy_at_size = _TIDY_FROM

    def has_room(self, key: Hashable, uses: int = 1) -> bool:
        """Whether so many more uses would be allowed."""
        credit = (self._burst - uses) * self._cost
        return self._whole_again_at.get(key, -inf) <= self._clock.now() + credit

    def spend(self, key: Hashable, uses: int = 1) -> bool:
        """Count so many uses, which are at most a burst, or none if there is no room for all."""
        if not self.has_room(key, uses):
            return False
        now = self._clock.now()
        self._whole_again_at[key] = max(self._whole_again_at.get(key, now), now) + uses * self._cost
        if len(self._whole_again_at) >= self._tidy_at_size:
            self._whole_again_at = {k: at for k, at in self._whole_again_at.items() if at > now}
            self._tidy_at_size = _TIDY_FROM + 2 * len(self._whole_again_at)
        return True

    def refund(self, key: Hashable) -> None:
        """Take back one use, which was counted before it could be known to count."""
        if key in self._whole_again_at:
            self._whole_again_at[key] -= self._cost
