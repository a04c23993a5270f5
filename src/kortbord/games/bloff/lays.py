"""All the lays open to a hand, as a sequence that is never built: there can be billions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, overload

from kortbord.core.actions import Lay, as_action
from kortbord.core.cards import Card, Rank


@dataclass(frozen=True)
class Lays(Sequence[Lay]):
    """Any 1 to `max_cards` cards of `hand`, as any of `claims`. Smaller lays come first."""

    hand: tuple[Card, ...]
    max_cards: int
    claims: tuple[Rank, ...]

    def to_json(self) -> list[Any]:
        """The lays, described in one item."""
        return [{"lay": {"max_cards": self.max_cards, "claims": list(map(str, self.claims))}}]

    @cached_property
    def _copies(self) -> Counter[Card]:
        return Counter(self.hand)

    @cached_property
    def _ways(self) -> list[tuple[int, ...]]:
        """``_ways[i][n]`` counts the choices of n cards that skip the first i different ones."""
        ways = [(1,) + (0,) * self.max_cards]
        for copies in reversed(self._copies.values()):
            ways.append(_with_one_more_card(ways[-1], copies))
        return ways[::-1]

    @property
    def _positions(self) -> range:
        """Used in place of ``len``, which overflows on a 32-bit Python."""
        return range(sum(self._ways[0][1:]) * len(self.claims))

    def __len__(self) -> int:
        return self._positions.stop

    def __bool__(self) -> bool:
        return bool(self._positions)

    @overload
    def __getitem__(self, index: int) -> Lay: ...
    @overload
    def __getitem__(self, index: slice) -> list[Lay]: ...
    def __getitem__(self, index: int | slice) -> Lay | list[Lay]:
        if isinstance(index, slice):
            return [self[position] for position in self._positions[index]]
        choice, claim = divmod(self._positions[index], len(self.claims))
        size = 1
        while choice >= self._ways[0][size]:
            choice -= self._ways[0][size]
            size += 1
        return Lay(self._choice(size, choice), self.claims[claim])

    def _choice(self, size: int, number: int) -> tuple[Card, ...]:
        cards: list[Card] = []
        for (card, copies), later in zip(self._copies.items(), self._ways[1:], strict=True):
            missing = size - len(cards)
            taken = min(copies, missing)
            while number >= later[missing - taken]:
                number -= later[missing - taken]
                taken -= 1
            cards += [card] * taken
        return tuple(cards)

    def __contains__(self, action: object) -> bool:
        lay = as_action(action)
        return (
            isinstance(lay, Lay)
            and lay.claim in self.claims
            and 1 <= len(lay.cards) <= self.max_cards
            and Counter(lay.cards) <= self._copies
        )

    def count(self, action: object) -> int:
        """1 for a legal lay, otherwise 0."""
        return int(action in self)

    def index(self, action: object, start: int = 0, stop: int | None = None) -> int:
        """Where a lay stands, worked out without a search. Raises ``ValueError``."""
        lay = as_action(action)
        if isinstance(lay, Lay) and lay in self:
            missing = len(lay.cards)
            choice = sum(self._ways[0][1:missing])
            for (card, copies), later in zip(self._copies.items(), self._ways[1:], strict=True):
                taken = lay.cards.count(card)
                choice += sum(later[missing - min(copies, missing) : missing - taken])
                missing -= taken
            position = choice * len(self.claims) + self.claims.index(lay.claim)
            if position in self._positions[start:stop]:
                return position
        raise ValueError(f"{action} is not among these lays.")


@lru_cache(maxsize=4096)
def _with_one_more_card(ways: tuple[int, ...], copies: int) -> tuple[int, ...]:
    return tuple(sum(ways[max(size - copies, 0) : size + 1]) for size in range(len(ways)))
