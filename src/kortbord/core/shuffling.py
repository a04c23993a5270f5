"""Where a game's shuffles come from. They are its only chance."""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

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
        seeded = self.seed is not None
        source = random.Random(f"{self.seed}/{earlier}") if seeded else random.SystemRandom()
        deck = list(cards)
        source.shuffle(deck)
        return deck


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
