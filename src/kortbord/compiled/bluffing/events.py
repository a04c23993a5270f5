"""The events of the bluffing games as numbers. Accepts are left out, as they move no cards."""

from collections.abc import Sequence

from kortbord.compiled.bluffing.terms import ACES, ASIDE, CLAIMED, NOBODY, PILE, STOCK
from kortbord.core import events
from kortbord.core.cards import RANK_INDEX, Card
from kortbord.games.bluffstopp import Opened
from kortbord.games.claims import Called, Laid

MOVED, OPENED, LAID, CALLED, PASSED = range(5)
_PLACE = {"stock": STOCK, "aside": ASIDE, "pile": PILE}


class Event:
    """Cards that go from one place to another. A call turns them from `CLAIMED` to the pile."""

    def __init__(self, kind: int = MOVED, seat: int = NOBODY) -> None:
        self.kind, self.seat = kind, seat
        self.source = self.target = STOCK
        self.count = 0
        self.claim = 0
        """The rank or the card that a lay claims."""
        self.claimed = 0
        """A bit for each card that would make the lay true."""
        self.cards: list[int] = []
        """The first `count` are those that moved. Read them only if `is_seen`."""


def is_seen(event: Event, seat: int) -> bool:
    """Whether a seat is shown the event's cards."""
    is_shown = event.kind == OPENED or event.kind == CALLED
    return is_shown or seat == event.source or seat == event.target


def is_lie(cards: Sequence[int], count: int, claimed: int) -> bool:
    """Whether any of the first `count` cards is not among those claimed."""
    lies = 0
    for place in range(count):
        lies += not claimed >> cards[place] & 1
    return lies > 0


def numbered(event: events.Event) -> Event | None:
    """An event of `games` as numbers, or ``None`` if it says nothing of the cards."""
    if type(event) is events.Passed:
        return Event(PASSED, event.seat)
    if type(event) is Called:
        made = Event(CALLED, event.seat)
        made.source, made.target, made.count = CLAIMED, PILE, len(event.cards)
        made.cards = [card.index for card in event.cards]
        return made
    if not (transfer := event.transfer):
        return None
    made = Event()
    made.source, made.target = (
        place if isinstance(place, int) else _PLACE[place]
        for place in (transfer.source, transfer.target)
    )
    made.count, made.cards = transfer.count, [card.index for card in transfer.cards or ()]
    if type(event) is Opened:
        made.kind, made.seat = OPENED, event.seat
    elif type(event) is Laid:
        is_card = isinstance(event.claim, Card)
        made.kind, made.seat, made.target = LAID, event.seat, CLAIMED
        made.claim = event.claim.index if is_card else RANK_INDEX[event.claim]
        made.claimed = (1 if is_card else ACES) << made.claim
    return made
