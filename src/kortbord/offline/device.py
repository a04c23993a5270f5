"""What the host needs of the device that it runs on."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple, Protocol

from kortbord.core.shuffling import RandomShuffler, Shuffler
from kortbord.protocol.errors import Unavailable


class Store(Protocol):
    """Logs of text rows, by name. They only grow, and other tabs' hosts may write to them too.

    Each method raises `Unavailable` if the storage fails.
    """

    async def read(self, name: str, after: int = 0) -> Sequence[str]:
        """The rows that follow the first so many."""

    async def append(self, name: str, after: int, rows: Sequence[str]) -> bool:
        """Store all the rows, or none if the log has more than `after`. Says which it was."""


class Timer(Protocol):
    """A call that has been put off."""

    def cancel(self) -> None:
        """Never make the call."""


class Clock(Protocol):
    """The part of an event loop that tells the time."""

    def time(self) -> float:
        """Seconds that only ever go forward."""

    def call_later(self, delay: float, callback: Callable[[], object], /) -> Timer:
        """Make a call after a while."""


class Device(NamedTuple):
    """`load_numpy` must be awaited before experts or the coach think. It raises `Unavailable`."""

    store: Store
    clock: Clock
    load_numpy: Callable[[], Awaitable[None]]
    shuffler: Shuffler = RandomShuffler()


def storage_full() -> Unavailable:
    """The refusal of a change for which there is no room."""
    return Unavailable(
        "storage_full", "This device's storage is full. Free some space, and the game goes on."
    )


def storage_refused() -> Unavailable:
    """The refusal of a change that the browser will not store."""
    return Unavailable(
        "storage_refused", "This browser does not let Kortbord store games. Allow site data."
    )


def not_downloaded() -> Unavailable:
    """The refusal of what needs a file that the device neither has nor can get."""
    return Unavailable(
        "not_downloaded", "Experts, hints and reviews are not downloaded yet. Connect to a network."
    )
