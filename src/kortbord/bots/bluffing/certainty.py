"""Where each card can be, by deduction alone. Nothing here believes a claim or guesses."""

from collections.abc import Iterable, Sequence
from typing import Self

from kortbord.core.cards import PACK, Card
from kortbord.core.events import Dealt, Event
from kortbord.games.claims import Called, ClaimView, Laid, PileSetAside, PileTaken

# A place is a seat or one of these, which index the same lists from the end.
STOCK, ASIDE, PILE, CLAIMED = -4, -3, -2, -1


class Certainty:
    """What one seat, or a spectator, can prove. All that it says is true of the real cards.

    Each physical card is a bit, and each place has the bits of the cards that can be there.
    """

    def __init__(self, players: int, packs: int) -> None:
        self._packs = packs
        self._sizes = [0] * (players + 4)
        self._possible = [0] * (players + 4)
        self._sizes[STOCK] = len(PACK) * packs
        self._possible[STOCK] = (1 << len(PACK) * packs) - 1
        self._claimed_bits = 0

    def in_hand(self, seat: int) -> tuple[Card, ...]:
        """The cards that a seat is known to hold, sorted."""
        return self._known_in(seat)

    @property
    def in_pile(self) -> tuple[Card, ...]:
        """The cards known to lie in the pile, the latest lay included."""
        return self._known_in(PILE, CLAIMED)

    @property
    def set_aside(self) -> tuple[Card, ...]:
        """The cards known to lie aside."""
        return self._known_in(ASIDE)

    @property
    def claim_is_lie(self) -> bool:
        """Whether the latest lay on the pile is still face down and cannot be what was claimed."""
        return (self._possible[CLAIMED] & self._claimed_bits).bit_count() < self._sizes[CLAIMED]

    @property
    def claim_is_true(self) -> bool:
        """Whether the latest lay on the pile is still face down and must be what was claimed."""
        return self._sizes[CLAIMED] > 0 and not self._possible[CLAIMED] & ~self._claimed_bits

    def could_hold(self, seat: int, cards: Iterable[Card]) -> int:
        """How many of these cards, twins included, a seat can hold at most."""
        return min((self._possible[seat] & self._bits(cards)).bit_count(), self._sizes[seat])

    def note(self, event: Event) -> None:
        """Take in the next event."""
        if type(event) is Laid:
            self._cover_claim()
            self._move(event.seat, CLAIMED, event.count, event.cards)
            claim = event.claim
            named = (claim,) if isinstance(claim, Card) else (c for c in PACK if c.rank is claim)
            self._claimed_bits = self._bits(named)
        elif type(event) is Called:
            self._move(CLAIMED, PILE, len(event.cards), event.cards)
        elif type(event) is PileTaken:
            self._move(PILE, event.seat, event.count, event.cards)
        elif type(event) is PileSetAside:
            self._cover_claim()
            self._move(PILE, ASIDE, event.count)
        elif type(event) is Dealt:
            self._move(STOCK, event.seat, event.count, event.cards)

    def _after(self, view: ClaimView) -> Self:
        for event in view.events:
            self.note(event)
        return self

    def _cover_claim(self) -> None:
        self._possible[PILE] |= self._possible[CLAIMED]
        self._sizes[PILE] += self._sizes[CLAIMED]
        self._possible[CLAIMED] = self._sizes[CLAIMED] = 0

    def _move(self, source: int, to: int, count: int, seen: Sequence[Card] | None = None) -> None:
        if seen is None:
            self._possible[to] |= self._possible[source]
        else:
            for card in seen:
                self._move_seen(card, source, to)
        self._sizes[source] -= count
        self._sizes[to] += count
        self._count_places()

    def _move_seen(self, card: Card, source: int, to: int) -> None:
        twins = self._possible[source] & self._bits((card,))
        moved = twins & -twins
        for place, bits in enumerate(self._possible):
            # If either twin can have been the one, the other is wherever either could be.
            if bits & moved:
                self._possible[place] = (bits | twins) & ~moved
        self._possible[to] |= moved

    def _count_places(self) -> None:
        """A place that is full of known cards has no other; one with no choice has them all."""
        possible, before = self._possible, None
        while possible != before:
            before = possible.copy()
            once = twice = 0
            for bits in possible:
                twice |= once & bits
                once |= bits
            for place, size in enumerate(self._sizes):
                bits = possible[place]
                if not bits & twice:
                    continue
                if (bits & ~twice).bit_count() == size:
                    possible[place] = bits & ~twice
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
