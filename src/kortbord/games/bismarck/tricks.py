"""The trick play of one deal of Bismarck: what may be played, and who takes what."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from kortbord.core.actions import Actions, Play
from kortbord.core.cards import SUITS, Card, Suit
from kortbord.games.bismarck.cards import POINTS, SHORT_PACK, winning_card
from kortbord.games.bismarck.deal import Hand
from kortbord.games.bismarck.events import Played, TrickWon

BIT = {card: 1 << place for place, card in enumerate(SHORT_PACK)}
_SUIT_BITS = {suit: sum(BIT[it] for it in SHORT_PACK if it.suit is suit) for suit in (*SUITS, None)}


@cache
def _plays_in(bits: int) -> Actions:
    return Actions(Play(card) for card, bit in BIT.items() if bit & bits)


class Tricks(Struct):
    """The trick on the table, and those that have been taken."""

    for_points: bool
    held: list[int]
    """Each seat's cards as bits, so that following suit takes no search of the hand."""
    won: list[int]
    taken: list[int]
    trump: Suit | None = None
    leader: int = 0
    led: Suit | None = None
    current: dict[Card, Played] = {}
    last: dict[Card, Played] = {}

    @staticmethod
    def before_play(players: int, for_points: bool) -> Tricks:
        """No tricks yet."""
        return Tricks(for_points, [0] * players, [0] * players, [0] * players)

    def copy(self) -> Tricks:
        """An independent copy."""
        twin = replace(self)
        twin.held, twin.current = self.held.copy(), self.current.copy()
        twin.won, twin.taken = self.won.copy(), self.taken.copy()
        return twin

    def begin(self, hands: Iterable[Hand]) -> None:
        """Note what each seat has to play with."""
        self.held = [sum(map(BIT.__getitem__, hand)) for hand in hands]

    def plays(self, seat: int, hand: Hand) -> Actions:
        """The cards of the suit led, or any card of a hand that has none."""
        following = self.held[seat] & _SUIT_BITS[self.led]
        return _plays_in(following) if following else Actions(hand.values())

    def must_follow(self, seat: int) -> bool:
        """Whether the seat holds the suit led."""
        return bool(self.held[seat] & _SUIT_BITS[self.led])

    def take(self) -> TrickWon:
        """Give the full trick to its winner."""
        trick = self.current
        winner = trick[winning_card(trick, self.trump)].seat
        worth = sum(map(POINTS.__getitem__, trick)) if self.for_points else 1
        self.won[winner] += 1
        self.taken[winner] += worth
        self.last, self.current, self.led = trick, {}, None
        return TrickWon(winner, worth)
