"""Growing lists that can be frozen and copied at a cost that does not grow with them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Generic, TypeVar, overload

T = TypeVar("T")

_PAGE = 64


class History(Sequence[T]):
    """Like a tuple, but it shares its full pages with the longer histories made from it."""

    __slots__ = ("_pages", "_rest")

    def __init__(self, items: Iterable[T] = (), pages: tuple[tuple[T, ...], ...] = ()) -> None:
        rest = tuple(items)
        if len(rest) >= _PAGE:
            filled = len(rest) - len(rest) % _PAGE
            pages += tuple(rest[start : start + _PAGE] for start in range(0, filled, _PAGE))
            rest = rest[filled:]
        self._pages = pages
        self._rest = rest

    def extended(self, items: Iterable[T]) -> History[T]:
        """A new history with `items` after these."""
        return History(self._rest + tuple(items), self._pages)

    def __len__(self) -> int:
        return len(self._pages) * _PAGE + len(self._rest)

    def __iter__(self) -> Iterator[T]:
        return chain(*self._pages, self._rest)

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[T, ...]: ...
    def __getitem__(self, index: int | slice) -> T | tuple[T, ...]:
        if not isinstance(index, slice):
            rest = self._rest
            return rest[index] if -len(rest) <= index < 0 else self._at(range(len(self))[index])
        if index.stop is not None or index.step is not None or (index.start or 0) < 0:
            return tuple(map(self._at, range(len(self))[index]))
        # Nearly always it is the latest few that are wanted.
        page, offset = divmod(index.start or 0, _PAGE)
        if page >= len(self._pages):
            return self._rest[(page - len(self._pages)) * _PAGE + offset :]
        return tuple(chain(self._pages[page][offset:], *self._pages[page + 1 :], self._rest))

    def _at(self, position: int) -> T:
        page, offset = divmod(position, _PAGE)
        return (self._pages[page] if page < len(self._pages) else self._rest)[offset]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, tuple):
            return len(self) == len(other) and tuple(self) == other
        if not isinstance(other, History):
            return NotImplemented
        return self._rest == other._rest and self._pages == other._pages

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"History({list(self)!r})"


class Journal(Generic[T]):
    """The growing end of a `History`: append to `recent`, at the speed of a list."""

    __slots__ = ("_past", "recent")

    def __init__(self, past: History[T] | None = None) -> None:
        self._past: History[T] = History() if past is None else past
        self.recent: list[T] = []

    def __len__(self) -> int:
        return len(self._past) + len(self.recent)

    def since(self, first: int) -> Sequence[T]:
        """Everything from a position on."""
        skipped = first - len(self._past)
        return self.recent[skipped:] if skipped >= 0 else (*self._past[first:], *self.recent)

    def snapshot(self) -> History[T]:
        """Everything so far."""
        if self.recent:
            self._past = self._past.extended(self.recent)
            self.recent.clear()
        return self._past

    def copy(self) -> Journal[T]:
        """A journal with the same past and its own future."""
        return Journal(self.snapshot())
