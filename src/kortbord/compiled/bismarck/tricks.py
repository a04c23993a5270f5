"""The trick play of Bismarck. A card is its place in `bits`, and a suit is all of its cards."""

from typing import NamedTuple

from kortbord.compiled.backend import compiled, count
from kortbord.compiled.bismarck.bits import ACES, TENS


class Trick(NamedTuple):
    """The trick on the table. All four are 0 before the lead."""

    cards: int
    led: int
    best: int
    winner: int
    """The seat that played the best card."""


@compiled
def suit_of(card: int) -> int:
    """All the cards of this card's suit."""
    return 0xFF << (card & 24)


@compiled
def points_in(cards: int) -> int:
    """What the aces and tens among the cards count."""
    return 11 * count(cards & ACES) + 10 * count(cards & TENS)


@compiled
def power(card: int, led: int, trumps: int) -> int:
    """A number that is higher for the card that wins."""
    if trumps >> card & 1:
        return 9 + (card & 7)
    return 1 + (card & 7) if led >> card & 1 else 0


@compiled
def playable(hand: int, trick: Trick) -> int:
    """The cards of the suit led, or any card of a hand that has none."""
    return hand & trick.led or hand


@compiled
def would_win(card: int, trick: Trick, trumps: int) -> bool:
    """Whether a card would be the best of the trick so far."""
    return not trick.cards or power(card, trick.led, trumps) > power(trick.best, trick.led, trumps)


@compiled
def with_card(trick: Trick, seat: int, card: int, trumps: int) -> Trick:
    """The trick after a seat has played a card to it."""
    cards, led = trick.cards | 1 << card, trick.led or suit_of(card)
    if would_win(card, trick, trumps):
        return Trick(cards, led, card, seat)
    return Trick(cards, led, trick.best, trick.winner)


@compiled
def worth(trick: Trick, for_points: bool) -> int:
    """What a full trick counts towards the contract."""
    return points_in(trick.cards) if for_points else 1
