"""Keeping up with a game's events without reading them all again at every move."""

from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar

from kortbord.core.events import Event
from kortbord.core.history import History
from kortbord.games.claims import Accepted, ClaimView


class Reader(Protocol):
    """Anything that is built up from one seat's events."""

    def note(self, event: Event) -> None:
        """Take in the next event."""


R = TypeVar("R", bound=Reader)
V = TypeVar("V", bound=ClaimView)


class Follower(Generic[V, R]):
    """A cache of one reader. It starts afresh for a view that does not continue the last one."""

    def __init__(self, start: Callable[[V], R]) -> None:
        self._start = start
        self._reader: R | None = None
        self._table: object = None
        self._read: History[Any] = History()

    def at(self, view: V) -> R:
        """The reader after all the view's events. It holds until the next call."""
        table = (view.seat, view.players, view.rules)
        news = view.events[len(self._read) :]
        reader = self._reader
        if reader is None or table != self._table or self._read.extended(news) != view.events:
            reader, news = self._start(view), tuple(view.events)
        # Were the reading cut short, a half-told reader must not be found here next time.
        self._reader = None
        for event in news:
            # Who has accepted is left out, so that no choice can come to depend on it.
            if type(event) is not Accepted:
                reader.note(event)
        self._reader, self._table, self._read = reader, table, view.events
        return reader
