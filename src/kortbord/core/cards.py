"""Cards, and the notation for them: rank then suit, as in ``7H``."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from functools import total_ordering
from operator import attrgetter
from typing import NoReturn, TypeVar

_Spelled = TypeVar("_Spelled")


class Suit(StrEnum):
    """A suit, equal to its letter."""

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"


class Rank(StrEnum):
    """A rank, equal to its letter. Which rank beats which is up to each game."""

    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"


SUITS = tuple(Suit)
RANKS = tuple(Rank)
RANK_INDEX = {rank: index for index, rank in enumerate(RANKS)}


@total_ordering
class Card:
    """One of the 52 cards. Each exists once, so twins from two packs are the same object.

    ``Card("TH")`` also reads ``10h``, ``10♥`` and ``♥10``, and raises ``ValueError`` for
    text that is no card. Cards sort by suit, then rank.
    """

    __slots__ = ("index", "rank", "suit")
    rank: Rank
    suit: Suit
    index: int
    """The card's place in a sorted pack, 0 to 51."""

    def __new__(cls, text: str) -> Card:
        return _look_up(_CARD_SPELLINGS, text, "card")

    @staticmethod
    def of(rank: Rank, suit: Suit) -> Card:
        """The card of this rank and suit."""
        return _CARD_SPELLINGS[rank + suit]

    def __str__(self) -> str:
        return NOTATION[self.index]

    def __repr__(self) -> str:
        return f"Card('{self}')"

    def __lt__(self, other: Card) -> bool:
        return self.index < other.index if isinstance(other, Card) else NotImplemented

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card cannot be changed.")

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (str(self),)


def _print_card(rank: Rank, suit: Suit) -> Card:
    card = object.__new__(Card)
    index = SUITS.index(suit) * len(RANKS) + RANKS.index(rank)
    for name, value in (("rank", rank), ("suit", suit), ("index", index)):
        object.__setattr__(card, name, value)
    return card


PACK = tuple(_print_card(rank, suit) for suit in SUITS for rank in RANKS)
"""All 52 cards, sorted."""

NOTATION = tuple(card.rank + card.suit for card in PACK)
"""The text of each, by its index."""

_NO_SELECTORS = dict.fromkeys((0xFE0E, 0xFE0F))
_SYMBOLS = dict(zip("♠♥♦♣♤♡♢♧", SUITS * 2, strict=True))
_SUIT_SPELLINGS = {suit.value: suit for suit in SUITS} | _SYMBOLS
_RANK_SPELLINGS = {rank.value: rank for rank in RANKS} | {"10": Rank.TEN}
_CARD_SPELLINGS = {
    spelling: PACK[NOTATION.index(rank + suit)]
    for rank_text, rank in _RANK_SPELLINGS.items()
    for suit_text, suit in _SUIT_SPELLINGS.items()
    for spelling in (rank_text + suit_text, suit_text + rank_text)
    if spelling.startswith(rank_text) or suit_text in _SYMBOLS
}


def _look_up(spellings: dict[str, _Spelled], text: str, kind: str) -> _Spelled:
    if not isinstance(text, str):
        raise ValueError(f"A {kind} is written as text, not as {type(text).__name__}.")
    # Phone keyboards put an invisible variation selector after a suit symbol.
    plain = text.strip().upper().translate(_NO_SELECTORS)
    if plain not in spellings:
        raise ValueError(f"{text!r} is not a {kind}.")
    return spellings[plain]


def parse_rank(text: str) -> Rank:
    """Read a rank's letter, or ``10``. Raises ``ValueError``."""
    return _look_up(_RANK_SPELLINGS, text, "rank")


def parse_suit(text: str) -> Suit:
    """Read a suit's letter or symbol. Raises ``ValueError``."""
    return _look_up(_SUIT_SPELLINGS, text, "suit")


def parse_cards(cards: str | Iterable[Card | str]) -> tuple[Card, ...]:
    """Read ``"AS 7H"``, or a list of cards or their text. Raises ``ValueError``."""
    words = cards.split() if isinstance(cards, str) else cards
    return tuple(Card(str(word)) for word in words)


def write_cards(cards: Iterable[Card]) -> str:
    """The cards' notation, with spaces between."""
    return " ".join(map(str, cards))


card_order = attrgetter("index")
"""A sort key that gives the cards' own order, several times faster than comparing them."""


def sort_cards(cards: Iterable[Card]) -> list[Card]:
    """The cards by suit, then rank."""
    return sorted(cards, key=card_order)
