"""What a view's legal actions offer, without listing Bløff's billions of lays."""

from collections.abc import Sequence
from dataclasses import dataclass

from kortbord.coach.words import cards_in
from kortbord.core.actions import Action, Bid, Lay, Partner
from kortbord.core.cards import Card, Rank
from kortbord.core.view import View
from kortbord.games.bloff.lays import Lays
from kortbord.games.claims import ClaimView

Claimed = Rank | Card
BARE_VERBS = ("call", "accept", "pass")


@dataclass(frozen=True)
class Offer:
    """The moves that a seat can make now, or as soon as it has accepted the open claim."""

    verbs: tuple[str, ...]
    cards: tuple[Card, ...] = ()
    claims: tuple[Claimed, ...] = ()
    bids: tuple[int, ...] = ()
    most_cards: int = 1

    @property
    def main_verb(self) -> str | None:
        """The verb that goes without saying when only a card, a suit or a number is typed."""
        return next((verb for verb in self.verbs if verb not in BARE_VERBS), None)

    @property
    def ignores_suits(self) -> bool:
        """Whether one seven is as good as another."""
        return bool(self.claims) and isinstance(self.claims[0], Rank)


def upcoming_actions(view: View) -> Sequence[Action]:
    """What the seat can do once everybody has accepted."""
    return view.upcoming_actions if isinstance(view, ClaimView) else ()


def offer_in(view: View) -> Offer:
    """Sum up the view's legal and upcoming actions."""
    listed: list[Action] = []
    for actions in (view.legal_actions, upcoming_actions(view)):
        if isinstance(actions, Lays):
            verbs = (*(it.verb for it in listed), "lay")
            most = min(actions.max_cards, len(actions.hand))
            return Offer(verbs, actions.hand, actions.claims, most_cards=most)
        listed += actions
    called = [it.card for it in listed if isinstance(it, Partner) and it.card]
    return Offer(
        verbs=tuple(dict.fromkeys(it.verb for it in listed)),
        cards=tuple(called or dict.fromkeys(card for it in listed for card in cards_in(it))),
        claims=tuple(dict.fromkeys(it.claim for it in listed if isinstance(it, Lay))),
        bids=tuple(it.amount for it in listed if isinstance(it, Bid)),
    )
