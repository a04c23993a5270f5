"""What a seat remembers of a deal of Bismarck, and who it takes to be on its side."""

from collections.abc import Iterable

from kortbord.bots.bismarck.style import BismarckStyle
from kortbord.core.cards import SUITS, Card, Suit
from kortbord.core.events import Event
from kortbord.games.bismarck import BismarckView
from kortbord.games.bismarck.cards import HEIGHT, SHORT_PACK
from kortbord.games.bismarck.events import DealBegan, Played
from kortbord.games.bismarck.tricks import voids_shown

_HIGH_TO_LOW = sorted(SHORT_PACK, key=HEIGHT.__getitem__, reverse=True)


class Memory:
    """One seat's picture of the deal. A card that it has forgotten seems to be still out."""

    def __init__(self, view: BismarckView, seat: int, style: BismarckStyle) -> None:
        self.seat = seat
        self.friends = known_friends(view, seat)
        self.declares = seat in (view.soloist, view.partner)
        plays = plays_of_deal(view)
        first_recent = max(sum(view.tricks_won) - style.memory, 0) * view.players
        recent = plays[first_recent:]
        self.voids = voids_shown(plays if style.recalls_voids else recent, view.players)
        fallen = {*view.discards, *(play.card for play in recent)}
        for play in plays[:first_recent]:
            if play.card.suit is view.trump or play.card.rank in style.noted_ranks:
                fallen.add(play.card)
        self.mine: dict[Suit, list[Card]] = {suit: [] for suit in SUITS}
        """The hand by suit, highest first."""
        self.out: dict[Suit, list[Card]] = {suit: [] for suit in SUITS}
        """What the others may hold, likewise."""
        for card in _HIGH_TO_LOW:
            if card in view.hand:
                self.mine[card.suit].append(card)
            elif card not in fallen:
                self.out[card.suit].append(card)

    def higher_out(self, card: Card) -> int:
        """How many higher cards of the suit the others may hold."""
        height = HEIGHT[card]
        return len([other for other in self.out[card.suit] if HEIGHT[other] > height])


def count_redeals(events: Iterable[Event], round_number: int) -> int:
    """How many deals of this round the events show to have been passed out."""
    return sum(type(event) is DealBegan and event.round == round_number for event in events) - 1


def plays_of_deal(view: BismarckView) -> list[Played]:
    """The cards played so far in the deal that is being played, in order."""
    tricks = sum(view.tricks_won)
    count = tricks * view.players + len(view.trick)
    # Among the plays come the tricks' winners, and perhaps the partner's unmasking.
    events = view.events[-(count + tricks + 1) :]
    return [event for event in events if type(event) is Played]


def known_friends(view: BismarckView, seat: int) -> tuple[int, ...]:
    """The other seats that are certainly on this seat's side."""
    if view.called_card and view.partner is None:
        return ()
    declarers = (view.soloist, view.partner)
    return tuple(
        other
        for other in range(view.players)
        if other != seat and (other in declarers) == (seat in declarers)
    )
