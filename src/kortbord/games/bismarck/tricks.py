"""The trick play of one deal of Bismarck: what may be played, and who takes what."""

from __future__ import annotations

from copy import copy

from kortbord.core.actions import Actions
from kortbord.core.cards import Card, Suit
from kortbord.core.errors import IllegalAction
from kortbord.games.bismarck.cards import POINTS, winning_card
from kortbord.games.bismarck.deal import Hand
from kortbord.games.bismarck.events import Played, TrickWon


class Tricks:
    """The trick on the table, and those that have been taken."""

    __slots__ = ("current", "for_points", "last", "leader", "led", "taken", "trump", "won")

    def __init__(self, players: int, for_points: bool) -> None:
        self.for_points = for_points
        self.trump: Suit | None = None
        self.leader = 0
        self.led: Suit | None = None
        self.current: dict[Card, Played] = {}
        self.last: dict[Card, Played] = {}
        self.won = [0] * players
        self.taken = [0] * players

    def copy(self) -> Tricks:
        """An independent copy."""
        twin = copy(self)
        twin.current = self.current.copy()
        twin.won, twin.taken = self.won.copy(), self.taken.copy()
        return twin

    def plays(self, hand: Hand) -> Actions:
        """The cards of the suit led, or any card of a hand that has none."""
        led = self.led
        if led is None:
            return Actions(hand.values())
        following = []
        for card in hand:
            if card.suit is led:
                following.append(hand[card])
        return Actions(following or hand.values())

    def require_void(self, hand: Hand) -> None:
        """Raise `IllegalAction` if the hand could follow suit."""
        led = self.led
        for card in hand:
            if card.suit is led:
                raise IllegalAction("must_follow", "You must follow {suit}.", suit=led)

    def take(self) -> TrickWon:
        """Give the full trick to its winner."""
        trick = self.current
        winner = trick[winning_card(trick, self.trump)].seat
        worth = sum(map(POINTS.__getitem__, trick)) if self.for_points else 1
        self.won[winner] += 1
        self.taken[winner] += worth
        self.last, self.current, self.led = trick, {}, None
        return TrickWon(winner, worth)
