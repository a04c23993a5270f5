"""Where each card can be, by deduction alone. Nothing here believes a claim or guesses."""

from collections.abc import Iterable, Sequence
from typing import Self

from kortbord.core.cards import PACK, RANKS, Card
from kortbord.core.events import Event, Place
from kortbord.games.claims import Called, ClaimView, Laid

# A place is a seat or one of these, which index the same lists from the end. The latest lay is
# kept apart from the rest of the pile, as "claimed", for as long as it lies face down on top.
_STOCK, _ASIDE, _PILE, _CLAIMED = -4, -3, -2, -1
_INDEX_OF = {"stock": _STOCK, "aside": _ASIDE, "pile": _PILE}
_OF_RANK = {rank: tuple(card for card in PACK if card.rank is rank) for rank in RANKS}


def _index(place: Place) -> int:
    return place if isinstance(place, int) else _INDEX_OF[place]


class Knowledge:
    """What one seat, or a spectator, can prove. All that it says is true of the real cards.

    Each physical card is a bit, and each place has the bits of the cards that can be there.
    """

    def __init__(self, players: int, packs: int = 1) -> None:
        self._packs = packs
        self._sizes = [0] * (players + 4)
        self._possible = [0] * (players + 4)
        self._sizes[_STOCK] = len(PACK) * packs
        self._possible[_STOCK] = (1 << len(PACK) * packs) - 1
        self._claimed_bits = 0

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
        return self._known_in(seat)

    @property
    def in_pile(self) -> tuple[Card, ...]:
        """The cards known to lie in the pile, the latest lay included."""
        return self._known_in(_PILE, _CLAIMED)

    @property
    def set_aside(self) -> tuple[Card, ...]:
        """The cards known to lie aside."""
        return self._known_in(_ASIDE)

    @property
    def claim_is_lie(self) -> bool:
        """Whether the latest lay on the pile is still face down and cannot be what was claimed."""
        return (self._possible[_CLAIMED] & self._claimed_bits).bit_count() < self._sizes[_CLAIMED]

    @property
    def claim_is_true(self) -> bool:
        """Whether the latest lay on the pile is still face down and must be what was claimed."""
        return self._sizes[_CLAIMED] > 0 and not self._possible[_CLAIMED] & ~self._claimed_bits

    def could_hold(self, seat: int, cards: Iterable[Card]) -> int:
        """How many of these cards, twins included, a seat can hold at most."""
        return min((self._possible[seat] & self._bits(cards)).bit_count(), self._sizes[seat])

    def note(self, event: Event) -> None:
        """Take in the next event."""
        if type(event) is Called:
            self._move(_CLAIMED, _PILE, len(event.cards), event.cards)
        elif type(event) is Laid:
            self._merge_claim_into_pile()
            self._move(event.seat, _CLAIMED, event.count, event.cards)
            claim = event.claim
            self._claimed_bits = self._bits(_OF_RANK.get(claim, (claim,)))
        elif transfer := event.transfer:
            if transfer.source == "pile":
                self._merge_claim_into_pile()
            source, target = _index(transfer.source), _index(transfer.target)
            self._move(source, target, transfer.count, transfer.cards)

    def _merge_claim_into_pile(self) -> None:
        self._possible[_PILE] |= self._possible[_CLAIMED]
        self._sizes[_PILE] += self._sizes[_CLAIMED]
        self._possible[_CLAIMED] = self._sizes[_CLAIMED] = 0

    def _move(self, source: int, target: int, count: int, seen: Sequence[Card] | None) -> None:
        if seen is None:
            self._possible[target] |= self._possible[source]
        else:
            for card in seen:
                self._move_seen(card, source, target)
        self._sizes[source] -= count
        self._sizes[target] += count
        self._deduce_by_counting()

    def _move_seen(self, card: Card, source: int, target: int) -> None:
        twins = self._possible[source] & self._bits((card,))
        moved = twins & -twins
        for place, bits in enumerate(self._possible):
            # Either twin may be the card that moved, so the other can be wherever either could.
            if bits & moved:
                self._possible[place] = (bits | twins) & ~moved
        self._possible[target] |= moved

    def _deduce_by_counting(self) -> None:
        """Deduce by counting, until nothing more follows.

        A place that is filled by cards that can be nowhere else holds no others. A place with
        only as many candidates as it has cards holds them all.
        """
        possible, before = self._possible, None
        while possible != before:
            before = possible.copy()
            in_some_place = in_many_places = 0
            for bits in possible:
                in_many_places |= in_some_place & bits
                in_some_place |= bits
            for place, size in enumerate(self._sizes):
                bits = possible[place]
                if not bits & in_many_places:
                    continue
                if (bits & ~in_many_places).bit_count() == size:
                    possible[place] = bits & ~in_many_places
                elif bits.bit_count() == size:
                    possible[:] = (other & ~bits for other in possible)
                    possible[place] = bits

    def _bits(self, cards: Iterable[Card]) -> int:
        twins = (1 << self._packs) - 1
        return sum({twins << card.index * self._packs for card in cards})

    def _known_in(self, *places: int) -> tuple[Card, ...]:
        elsewhere = self._possible.copy()
        known = 0
        for place in places:
            known |= elsewhere[place]
            elsewhere[place] = 0
        for bits in elsewhere:
            known &= ~bits
        return tuple(
            PACK[bit // self._packs] for bit in range(known.bit_length()) if known >> bit & 1
        )
