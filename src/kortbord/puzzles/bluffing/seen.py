"""What a seat has seen in a bluffing game: where each card can be, and how that is shown."""

from collections.abc import Iterable

from kortbord.core.cards import PACK, RANK_INDEX, RANKS, SUITS, Card, Rank
from kortbord.core.events import Dealt, Event, Place
from kortbord.games.claims import Accepted, Called, ClaimView
from kortbord.i18n import Audience
from kortbord.i18n.story import tell_openly
from kortbord.protocol.puzzles import Frame, Row


def possible_places(events: Iterable[Event]) -> dict[Card, set[Place]]:
    """For one pack. A card is surely in one of its places, but not all need be possible."""
    places: dict[Card, set[Place]] = {card: {"stock"} for card in PACK}
    for event in events:
        if isinstance(event, Called):
            places |= {card: {"pile"} for card in event.cards}
        if (moved := event.transfer) is None:
            continue
        for where in places.values():
            if moved.source in where and moved.cards is None:
                where.add(moved.target)
            if moved.is_all:
                where.discard(moved.source)
        places |= {card: {moved.target} for card in moved.cards or ()}
    return places


def log_of(view: ClaimView, to: Audience) -> tuple[str, ...]:
    """The game so far, with the cards that the seat itself has laid."""
    events = (event for event in view.events if not isinstance(event, Dealt | Accepted))
    return tuple(filter(None, (tell_openly(event, to) for event in events)))


def in_order(cards: Iterable[Card], view: ClaimView) -> tuple[str, ...]:
    """By rank, or where the rules place the ace, by suit with the ace in that place."""
    ace = dict(view.rules).get("ace")

    def place(card: Card) -> tuple[int, int]:
        height = len(RANKS) if card.rank is Rank.ACE and ace == "high" else RANK_INDEX[card.rank]
        return SUITS.index(card.suit) if ace else 0, height

    return tuple(map(str, sorted(cards, key=place)))


def frame_of(view: ClaimView, to: Audience) -> Frame:
    """The seat's hand, and how many cards the others have."""
    assert view.seat is not None
    others = ((view.seat + step) % view.players for step in range(1, view.players))
    sizes = ", ".join(f"{to.name(seat)} {view.hand_sizes[seat]}" for seat in others)
    facts = to.language.gettext("Cards left: {sizes}.", sizes=sizes)
    return Frame((), (), Row(to.name(view.seat), in_order(view.hand, view)), facts)
