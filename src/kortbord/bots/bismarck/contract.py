"""What is settled between the auction and the first trick: trump, partner and discards."""

from kortbord.bots.bismarck.memory import Memory
from kortbord.bots.bismarck.odds import worth_keeping
from kortbord.bots.bismarck.valuation import best_trump
from kortbord.core.actions import Discard, Partner, Trump
from kortbord.core.cards import Card
from kortbord.games.bismarck import BismarckView
from kortbord.games.bismarck.cards import HEIGHT, SHORT_PACK


def choose_trump(view: BismarckView) -> Trump:
    """The suit, or none, with which the hand should take the most."""
    return Trump(best_trump(view.hand, view.rules)[0])


def choose_partner(view: BismarckView) -> Partner:
    """The highest trump that is missing if it is a high one, or else a missing ace."""

    def use(card: Card) -> float:
        length = sum(mine.suit is card.suit for mine in view.hand)
        return HEIGHT[card] + (2.5 if card.suit is view.trump else 0.4 * bool(length))

    return Partner(max((card for card in SHORT_PACK if card not in view.hand), key=use))


def choose_discard(view: BismarckView, memory: Memory) -> Discard:
    """The least useful card, from a short suit if there are trumps to take its place."""
    can_trump = view.trump is not None and bool(memory.mine[view.trump])

    def use(discard: Discard) -> float:
        card = discard.card
        length = len(memory.mine[card.suit])
        is_trump = card.suit is view.trump
        return worth_keeping(card, view, memory) + is_trump + 0.05 * length * can_trump

    return min((action for action in view.legal_actions if isinstance(action, Discard)), key=use)
