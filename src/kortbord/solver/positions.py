"""Reading and checking a position that a caller has written out."""

from collections.abc import Iterable
from numbers import Integral
from typing import NamedTuple, TypeVar

from kortbord.compiled.bismarck.bits import CARD_AT, PLACE, SUIT_NUMBER
from kortbord.core.cards import Card, Suit, parse_suit
from kortbord.core.errors import KortbordError
from kortbord.core.words import quote

Cards = str | Iterable[Card | str]
_Item = TypeVar("_Item")

_PLACES: dict[object, int] = {key: at for card, at in PLACE.items() for key in (card, str(card))}


class InvalidPosition(KortbordError):
    """Hands, a trump, a leader or a side that make no position of Bismarck."""


class OutOfNodes(KortbordError):
    """The search needed more nodes than it was allowed."""


class Position(NamedTuple):
    """A position that has been checked, with hands and side as bits."""

    hands: list[int]
    trump: Suit | None
    leader: int
    side: int
    trick: list[Card]


def read_position(
    hands: Iterable[Cards], trump: str | None, leader: int, side: Iterable[int], trick: Cards
) -> Position:
    """Raises `InvalidPosition`."""
    places = [_places(hand) for hand in _listed(hands, "hands")]
    players, table = len(places), _places(trick)
    if players not in (3, 4):
        raise InvalidPosition("hand_count", "Give 3 or 4 hands, not {count}.", count=players)
    seen = 0
    for cards in (*places, table):
        for place in cards:
            if seen >> place & 1:
                raise InvalidPosition(
                    "card_twice", "The position has {card} twice.", card=CARD_AT[place]
                )
            seen |= 1 << place
    position = Position(
        [sum([1 << place for place in hand]) for hand in places],
        _trump(trump),
        _seat(leader, players),
        sum({1 << _seat(seat, players) for seat in _listed(side, "side")}),
        [CARD_AT[place] for place in table],
    )
    _check_turns(position)
    return position


def _check_turns(position: Position) -> None:
    hands, trick = position.hands, position.trick
    if len(trick) >= len(hands):
        raise InvalidPosition("trick_full", "The trick on the table must be unfinished.")
    sizes = [hand.bit_count() for hand in hands]
    for turn, card in enumerate(trick):
        seat, led = (position.leader + turn) % len(hands), trick[0].suit
        sizes[seat] += 1
        if card.suit is not led and hands[seat] >> 8 * SUIT_NUMBER[led] & 0xFF:
            raise InvalidPosition(
                "not_followed", "Seat {seat} had to follow {suit}.", seat=seat, suit=led
            )
    if len(set(sizes)) > 1:
        raise InvalidPosition(
            "uneven_hands",
            "The hands must be equally long, counting cards on the table, but they have {sizes}.",
            sizes=", ".join(map(str, sizes)),
        )


def _listed(items: Iterable[_Item], name: str) -> list[_Item]:
    if isinstance(items, str) or not isinstance(items, Iterable):
        raise InvalidPosition(
            "not_a_list", "Give {name} as a list, not as {value}.", name=name, value=quote(items)
        )
    return list(items)


def _places(cards: Cards) -> list[int]:
    words = cards.split() if isinstance(cards, str) else _listed(cards, "cards")
    try:
        return [_PLACES[word] for word in words]
    except (KeyError, TypeError):
        return [_place(word) for word in words]


def _place(word: Card | str) -> int:
    try:
        card = word if isinstance(word, Card) else Card(word)
    except ValueError:
        raise InvalidPosition("not_a_card", "{text} is not a card.", text=quote(word)) from None
    if card not in PLACE:
        raise InvalidPosition("not_in_pack", "Bismarck is played without {card}.", card=card)
    return PLACE[card]


def _trump(trump: str | None) -> Suit | None:
    try:
        return None if trump is None else parse_suit(trump)
    except ValueError:
        raise InvalidPosition(
            "not_a_trump", "The trump is S, H, D, C or None, not {text}.", text=quote(trump)
        ) from None


def _seat(seat: object, players: int) -> int:
    if isinstance(seat, bool) or not isinstance(seat, Integral) or not 0 <= int(seat) < players:
        raise InvalidPosition(
            "not_a_seat", "A seat is 0 to {last}, not {seat}.", last=players - 1, seat=quote(seat)
        )
    return int(seat)
