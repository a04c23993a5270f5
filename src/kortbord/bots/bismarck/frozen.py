"""The opponents of the daily deal. NEVER change how they play: stored results depend on it.

So they share no judgement with the other bots, and use only whole numbers and a checksum, which
are the same on every machine. They know the standard rules for four.
"""

from collections.abc import Sequence
from zlib import crc32

from kortbord.bots.base import Seed
from kortbord.core.actions import PASS, Action, Bid, Play, Trump
from kortbord.core.cards import SUITS, Card, Suit
from kortbord.games.bismarck import BismarckView
from kortbord.games.bismarck.cards import HEIGHT, SHORT_PACK, winning_card
from kortbord.games.bismarck.events import Played
from kortbord.games.bismarck.tricks import voids_shown

_ACE, _KING, _QUEEN = 7, 6, 5
_TRICKS = 8


class FrozenBot:
    """Remembers every card, and plays by rules of thumb. The seed breaks ties between suits."""

    def __init__(self, seed: Seed) -> None:
        self._suits = sorted(SUITS, key=lambda suit: (crc32(f"{seed}/{suit}".encode()), str(suit)))

    def act(self, view: BismarckView) -> Action:
        """A legal action for the view's seat."""
        trump = max(self._suits, key=lambda suit: _tenths_of_tricks(view.hand, suit))
        if view.phase == "bid":
            wanted = min(_tenths_of_tricks(view.hand, trump) // 10, _TRICKS)
            bids = [it for it in view.legal_actions if isinstance(it, Bid) and it.amount <= wanted]
            return bids[0] if bids else PASS
        if view.phase == "trump":
            return Trump(trump)
        cards = [action.card for action in view.legal_actions if isinstance(action, Play)]
        cards.sort(
            key=lambda card: (card.suit is view.trump, HEIGHT[card], self._suits.index(card.suit))
        )
        table = _Table(view)
        return Play(table.follow(cards) if view.trick else table.lead(cards))


def _tenths_of_tricks(hand: Sequence[Card], trump: Suit) -> int:
    total = 0
    for suit in SUITS:
        heights = {HEIGHT[card] for card in hand if card.suit is suit}
        ace, king, queen = (height in heights for height in (_ACE, _KING, _QUEEN))
        if suit is trump:
            total += 10 * ace + 8 * king + 5 * queen + 12 * max(len(heights) - 2, 0)
        else:
            total += 10 * ace + king * (8 if ace else 4 * (len(heights) > 1)) + 4 * (queen and king)
    return total


class _Table:
    """What a seat knows in the play. Its methods get the legal cards, the cheapest first."""

    def __init__(self, view: BismarckView) -> None:
        plays = [event for event in view.events if isinstance(event, Played)]
        seen = {*view.hand, *(play.card for play in plays)}
        self._view = view
        self._out = [card for card in SHORT_PACK if card not in seen]
        self._voids = voids_shown(plays, view.players)
        is_soloist = view.seat == view.soloist
        self._rivals = [it for it in range(view.players) if (it == view.soloist) != is_soloist]

    def lead(self, cards: list[Card]) -> Card:
        view = self._view
        trumps = [card for card in cards if card.suit is view.trump]
        may_ruff = any(map(self._may_ruff, self._rivals))
        if trumps and may_ruff and self._is_highest(trumps[-1]):
            return trumps[-1]
        if view.seat == view.soloist and may_ruff and len(trumps) > self._count_out(view.trump):
            return trumps[0]
        for card in reversed(cards):
            if card.suit is not view.trump and self._is_safe(card, card.suit, self._rivals):
                return card
        return cards[0]

    def follow(self, cards: list[Card]) -> Card:
        view, trick = self._view, [play.card for play in self._view.trick]
        best, led = winning_card(trick, view.trump), trick[0].suit
        waiting = [it for it in self._rivals if all(play.seat != it for play in view.trick)]
        is_friends = view.trick[trick.index(best)].seat not in self._rivals
        if is_friends and self._is_safe(best, led, waiting):
            return cards[0]
        winners = [card for card in cards if winning_card([*trick, card], view.trump) == card]
        safe = [card for card in winners if self._is_safe(card, led, waiting)]
        return (safe or ([] if is_friends else winners) or cards)[0]

    def _is_safe(self, card: Card, led: Suit, rivals: list[int]) -> bool:
        """Whether none of these rivals is likely to beat a card that leads the trick so far."""
        void = [it for it in rivals if (it, led) in self._voids or not self._count_out(led)]
        if card.suit is led and card.suit is not self._view.trump:
            is_ruffed = any(map(self._may_ruff, void))
            return not is_ruffed and (void == rivals or self._is_highest(card))
        able = rivals if card.suit is led else void
        return self._is_highest(card) or not any(map(self._may_ruff, able))

    def _is_highest(self, card: Card) -> bool:
        return all(it.suit is not card.suit or HEIGHT[it] < HEIGHT[card] for it in self._out)

    def _may_ruff(self, seat: int) -> bool:
        return (
            bool(self._count_out(self._view.trump)) and (seat, self._view.trump) not in self._voids
        )

    def _count_out(self, suit: Suit | None) -> int:
        return sum(card.suit is suit for card in self._out)
