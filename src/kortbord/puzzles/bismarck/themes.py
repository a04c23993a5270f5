"""What the right cards of a position have in common. Each theme's sentence is true of them all."""

from collections.abc import Collection

from kortbord.core.cards import Card
from kortbord.core.words import N_
from kortbord.games.bismarck.cards import HEIGHT, winning_card
from kortbord.puzzles.bismarck.position import Position

_TEAM, _COUNT_TRUMPS, _COUNT, _LEAD = range(4, 8)
"""Tactics on the rule page."""

THEMES = {
    "lead_trumps": (N_("Lead trumps"), N_("A trump has to be led now."), _COUNT_TRUMPS),
    "side_suit": (
        N_("Trumps can wait"),
        N_("Another suit has to be led before trumps."),
        _COUNT_TRUMPS,
    ),
    "no_trumps": (
        N_("Who gets the lead?"),
        N_("With no trumps, it matters who gets the lead and when."),
        _LEAD,
    ),
    "force": (N_("Force a trump"), N_("Lead a suit that the soloist has run out of."), _TEAM),
    "cash": (
        N_("Take it while you can"),
        N_("Lead a top card while the soloist must still follow suit."),
        _TEAM,
    ),
    "ruff": (N_("Trump it"), N_("This trick is worth a trump."), _COUNT_TRUMPS),
    "discard": (
        N_("What to throw away"),
        N_("Throw what can be spared, and keep what is needed later."),
        _COUNT,
    ),
    "duck": (N_("Let it go"), N_("You could beat what lies there, but must not."), _LEAD),
    "rise": (N_("Play high"), N_("What lies there has to be beaten now."), _COUNT),
    "count": (N_("Count the tricks"), N_("Work out who takes each trick that is left."), _COUNT),
}
"""A title, a sentence and a tactic."""


def theme_of(position: Position, right: Collection[Card]) -> str:
    """It goes by the real hands, so under `one_seat` it may tell more than the seat knew."""
    return _when_following(position, right) if position.view.trick else _on_lead(position, right)


def _on_lead(position: Position, right: Collection[Card]) -> str:
    view, hands = position.view, position.hands
    trumps = [card for card in right if card.suit is view.trump]
    if view.trump is None:
        return "no_trumps"
    if len(trumps) == len(right):
        return "lead_trumps"
    if trumps:
        return "count"
    if position.declares:
        return "side_suit" if any(card.suit is view.trump for card in view.hand) else "count"
    suits = {card.suit for card in hands[view.soloist or 0]}
    if view.trump in suits and all(card.suit not in suits for card in right):
        return "force"
    others = [card for seat in position.others() for card in hands[seat]]
    beaten = any(
        it.suit is card.suit and HEIGHT[it] > HEIGHT[card] for it in others for card in right
    )
    return "cash" if not beaten and all(card.suit in suits for card in right) else "count"


def _when_following(position: Position, right: Collection[Card]) -> str:
    view, trick = position.view, [play.card for play in position.view.trick]
    following = [card for card in view.hand if card.suit is trick[0].suit]
    beating = {it for it in following or view.hand if winning_card([*trick, it], view.trump) == it}
    if beating.issuperset(right):
        return "rise" if following else "ruff"
    if beating and beating.isdisjoint(right):
        return "duck"
    return "count" if following or beating else "discard"
