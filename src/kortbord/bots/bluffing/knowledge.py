"""Where each card can be, in terms of cards and views. `compiled.bluffing.memory` deduces it."""

from collections.abc import Iterable
from typing import Self

from kortbord.compiled.bluffing import memory
from kortbord.compiled.bluffing.events import numbered
from kortbord.compiled.bluffing.terms import ASIDE
from kortbord.core.cards import PACK, Card
from kortbord.core.events import Event
from kortbord.games.claims import ClaimView


class Knowledge:
    """What one seat, or a spectator, can prove. All that it says is true of the real cards."""

    def __init__(self, players: int, packs: int = 1) -> None:
        self._memory = memory.Memory(players, packs)

    @classmethod
    def before_deal(cls, view: ClaimView) -> Self:
        """What is known at the view's table before the first event."""
        packs = view.rules.get("packs", 1)
        assert isinstance(packs, int)
        return cls(view.players, packs)

    @classmethod
    def of(cls, view: ClaimView) -> Self:
        """All that follows from the view's events."""
        knowledge = cls.before_deal(view)
        for event in view.events:
            knowledge.note(event)
        return knowledge

    def in_hand(self, seat: int) -> tuple[Card, ...]:
        """The cards that a seat is known to hold, sorted."""
        return _cards_of(memory.known_in(self._memory, pack, seat) for pack in range(2))

    @property
    def in_pile(self) -> tuple[Card, ...]:
        """The cards known to lie in the pile, the latest lay included."""
        return _cards_of(memory.known_in_pile(self._memory, pack) for pack in range(2))

    @property
    def set_aside(self) -> tuple[Card, ...]:
        """The cards known to lie aside."""
        return _cards_of(memory.known_in(self._memory, pack, ASIDE) for pack in range(2))

    @property
    def claim_is_lie(self) -> bool:
        """Whether the latest lay on the pile is still face down and cannot be what was claimed."""
        return memory.proves_lie(self._memory)

    @property
    def claim_is_true(self) -> bool:
        """Whether the latest lay on the pile is still face down and must be what was claimed."""
        return memory.proves_truth(self._memory)

    def could_hold(self, seat: int, cards: Iterable[Card]) -> int:
        """How many of these cards, twins included, a seat can hold at most."""
        return memory.at_most(self._memory, seat, sum({1 << card.index for card in cards}))

    def note(self, event: Event) -> None:
        """Take in the next event."""
        if move := numbered(event):
            memory.remember(self._memory, move, is_seen=bool(move.cards))


def _cards_of(packs: Iterable[int]) -> tuple[Card, ...]:
    return tuple(sorted(card for bits in packs for card in PACK if bits >> card.index & 1))
