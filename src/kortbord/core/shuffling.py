"""Where a game's shuffles come from. They are its only chance."""

import os
import struct
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from hashlib import shake_128
from operator import mod

from kortbord.core.cards import Card
from kortbord.core.errors import InvalidRecord
from kortbord.core.words import quote

Deck = tuple[Card, ...]
"""Shuffled cards, top card first."""

Shuffler = Callable[[Sequence[Card], int], Sequence[Card]]
"""Takes the sorted cards and the count of earlier shuffles in the game, and gives a deck.

A shuffler keeps no state, so copies of a game can share it. If it raises, the move that
needed the deck has changed nothing.
"""


@dataclass(frozen=True)
class RandomShuffler:
    """Shuffles from a seed, or without one from the operating system's randomness."""

    seed: int | str | None = None

    def __call__(self, cards: Sequence[Card], earlier: int) -> Sequence[Card]:
        # Cards are drawn one by one, with 64 random bits each: too many to leave a bias that
        # could be measured, and quicker to come by than a seeded generator.
        size = 8 * len(cards)
        if self.seed is None:
            noise = os.urandom(size)
        else:
            noise = shake_128(f"{self.seed}/{earlier}".encode()).digest(size)
        lots = struct.unpack(f"<{len(cards)}Q", noise)
        places = map(mod, lots, range(len(cards), 0, -1))
        return tuple(map(list(cards).pop, places))


@dataclass(frozen=True)
class PreparedShuffler:
    """Gives prepared decks in order, and after them asks `then`, if there is one."""

    decks: Sequence[Deck]
    then: Shuffler | None = None

    def __call__(self, cards: Sequence[Card], earlier: int) -> Sequence[Card]:
        if earlier < len(self.decks):
            return self.decks[earlier]
        if self.then is None:
            raise InvalidRecord(
                "missing_deck", "Deck {number} is needed, but is missing.", number=earlier + 1
            )
        return self.then(cards, earlier)


def parse_decks(decks: Iterable[str | Iterable[Card | str]]) -> tuple[Deck, ...]:
    """Read decks given as text or as lists of cards. Raises `InvalidRecord`."""
    if isinstance(decks, str) or not isinstance(decks, Iterable):
        raise InvalidRecord("bad_decks", 'The decks must be a list, like ["AS 7H …"].')
    return tuple(_parse_deck(deck, number) for number, deck in enumerate(decks, 1))


def _parse_deck(deck: str | Iterable[Card | str], number: int) -> Deck:
    words = deck.split() if isinstance(deck, str) else deck
    cards: list[Card] = []
    for word in words if isinstance(words, Iterable) else [words]:
        try:
            cards.append(word if isinstance(word, Card) else Card(word))
        except ValueError:
            raise InvalidRecord(
                "bad_card",
                "Deck {number} holds {text}, which is not a card.",
                number=number,
                text=quote(word),
            ) from None
    return tuple(cards)
