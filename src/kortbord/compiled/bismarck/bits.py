"""Sets of cards as whole numbers: a byte for each suit, with the seven as its lowest bit."""

from collections.abc import Iterable

from kortbord.core.cards import SUITS, Card, Suit
from kortbord.games.bismarck.cards import HEIGHT, POINTS, SHORT_PACK

PLACE = {card: 8 * SUITS.index(card.suit) + HEIGHT[card] for card in SHORT_PACK}
CARD_AT = tuple(sorted(SHORT_PACK, key=PLACE.__getitem__))
SUIT_NUMBER: dict[Suit | None, int] = {suit: number for number, suit in enumerate((*SUITS, None))}
"""No trump counts as a fifth suit, in which nobody holds a card."""


def to_bits(cards: Iterable[Card]) -> int:
    """The cards as a set of bits."""
    return sum(1 << PLACE[card] for card in cards)


def to_cards(bits: int) -> list[Card]:
    """The cards of a set of bits, by suit and from low to high."""
    return [card for place, card in enumerate(CARD_AT) if bits >> place & 1]


ACES = to_bits(card for card in SHORT_PACK if POINTS[card] == 11)
TENS = to_bits(card for card in SHORT_PACK if POINTS[card] == 10)
