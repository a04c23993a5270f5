"""Rough odds in Bismarck: who takes this trick, and what a card may take later."""

from kortbord.bots.bismarck.memory import Memory
from kortbord.core.cards import SUITS, Card, Suit
from kortbord.games.bismarck import BismarckView
from kortbord.games.bismarck.cards import HEIGHT, POINTS, winning_card


class TrickOdds:
    """The chances in the trick on the table, for the seat that is to play."""

    def __init__(self, view: BismarckView, memory: Memory) -> None:
        self._view, self._memory = view, memory
        self.table = [play.card for play in view.trick]
        self.best = winning_card(self.table, view.trump) if self.table else None
        self.friend_leads = any(
            play.card is self.best and play.seat in memory.friends for play in view.trick
        )
        self.later = [
            (memory.seat + step) % view.players for step in range(1, view.players - len(self.table))
        ]
        self._suit_shares = {suit: self._shares(suit) for suit in SUITS}

    def _shares(self, suit: Suit) -> list[float]:
        """For each seat, the chance that it holds a given card that is out in this suit."""
        view, memory = self._view, self._memory
        weights = [
            0 if seat == memory.seat or (seat, suit) in memory.voids else size
            for seat, size in enumerate(view.hand_sizes)
        ]
        if suit is view.trump and view.soloist is not None:
            weights[view.soloist] *= 3
        total = sum(weights) or 1
        return [weight / total for weight in weights]

    def side_wins(self, card: Card) -> float:
        """The chance that the seat's side takes the trick if it plays this card."""
        best = winning_card([*self.table, card], self._view.trump)
        led = (self.table[0] if self.table else card).suit
        chance = float(best is card or self.friend_leads)
        for seat in self.later:
            beats = self._beats(seat, best, led)
            if seat in self._memory.friends:
                # Halved, as the card to beat may by then be higher.
                chance += (1 - chance) * beats / 2
            else:
                chance *= 1 - beats
        return chance

    def _beats(self, seat: int, best: Card, led: Suit) -> float:
        memory, trump = self._memory, self._view.trump
        lacks = 1 - self._suit_shares[led][seat]
        higher = memory.higher_out(best)
        in_suit = 1 - lacks**higher if best.suit is led else 0.0
        if trump is None or led is trump:
            return in_suit
        good_trumps = higher if best.suit is trump else len(memory.out[trump])
        has_trump = 1 - (1 - self._suit_shares[trump][seat]) ** good_trumps
        return in_suit + lacks ** len(memory.out[led]) * has_trump


def worth_keeping(card: Card, view: BismarckView, memory: Memory) -> float:
    """Roughly the tricks, or the aces and tens, that giving up this card costs later."""
    suit = memory.mine[card.suit]
    higher = memory.higher_out(card)
    if card.suit is view.trump:
        tricks = 0.9 if not higher else 0.55 if memory.declares or higher < len(suit) else 0.25
    elif not higher:
        tricks = 0.6
    elif higher < len(suit):
        tricks = 0.35 / higher
    elif memory.higher_out(suit[0]) == len(suit) - 1:
        # The suit's best card needs all the others to outlast those above it.
        tricks = 0.25 / len(suit)
    else:
        tricks = 0.03 * len(suit) if memory.declares else 0.0
    if view.rules.goal == "points" and POINTS[card]:
        tricks += 0.9 if not higher else 0.6 if card.suit is view.trump else 0.4
    return tricks + 0.005 * HEIGHT[card]
