"""What a seat can do. ``str()`` of an action is its notation, which `Action.parse` reads."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from numbers import Integral
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, force_setattr

from kortbord.core.cards import Card, Rank, Suit, parse_rank, parse_suit, sort_cards, write_cards
from kortbord.core.errors import IllegalAction
from kortbord.core.words import quote, suggest

_Named = TypeVar("_Named")


class Action(Struct, frozen=True, gc=False):
    """The base of all actions."""

    @property
    def verb(self) -> str:
        """The first word of the notation."""
        return type(self).__name__.lower()

    def __str__(self) -> str:
        return " ".join([self.verb, *("none" if it is None else str(it) for it in astuple(self))])

    @staticmethod
    def parse(text: str) -> Action:
        """Read an action in any letter case and spacing. Raises `IllegalAction`."""
        if not isinstance(text, str) or not text.strip():
            raise IllegalAction("not_an_action", "{text} is not an action.", text=quote(text))
        verb, *words = text.lower().split()
        if verb not in _NOTATION:
            raise IllegalAction(
                "unknown_action",
                "{text} is not an action. {advice}",
                text=quote(text),
                advice=suggest(verb, _NOTATION),
            )
        read, example = _NOTATION[verb]
        try:
            return read(words)
        except ValueError:
            raise IllegalAction(
                "malformed_action",
                "{text} cannot be read. Write it like {example}.",
                text=quote(text),
                example=quote(example),
            ) from None


class Lay(Action, frozen=True):
    """Lay cards face down, claiming a rank (Bløff) or a card (Bluffstopp)."""

    cards: tuple[Card, ...]
    claim: Rank | Card

    def __post_init__(self) -> None:
        force_setattr(self, "cards", tuple(sort_cards(self.cards)))

    def __str__(self) -> str:
        return f"lay {write_cards(self.cards)} as {self.claim}"


class Call(Action, frozen=True):
    """Say that the open claim is a lie."""


class Accept(Action, frozen=True):
    """Tell the table not to wait for this seat's call."""


class Pass(Action, frozen=True):
    """Lay no card and draw one (Bluffstopp), or make no bid (Bismarck)."""


class Give(Action, frozen=True):
    """Hand a penalty card to the seat that called wrongly."""

    card: Card


class Open(Action, frozen=True):
    """Start a pile with a face-up card."""

    card: Card


class Bid(Action, frozen=True):
    """Offer to take this many tricks or points."""

    amount: int

    def __post_init__(self) -> None:
        # A bot's sums often end in a NumPy integer, which equals a legal bid and must be one.
        if type(self.amount) is not int and isinstance(self.amount, Integral):
            force_setattr(self, "amount", int(self.amount))


class Trump(Action, frozen=True):
    """Name the trump suit, or none."""

    suit: Suit | None


class Partner(Action, frozen=True):
    """Name the card whose holder is the partner, or none."""

    card: Card | None


class Discard(Action, frozen=True):
    """Put a spare card away, face down."""

    card: Card


class Play(Action, frozen=True):
    """Play a card to the trick."""

    card: Card


CALL, ACCEPT, PASS = Call(), Accept(), Pass()


class Move(NamedTuple):
    """A seat and its action, written as ``2 play AS``."""

    seat: int
    action: Action

    def __str__(self) -> str:
        return f"{self.seat} {self.action}"

    @staticmethod
    def parse(text: str) -> Move:
        """Read a move in any letter case and spacing. Raises `IllegalAction`."""
        try:
            seat, action = text.split(maxsplit=1)
            return Move(_number(seat), Action.parse(action))
        except ValueError:
            raise IllegalAction(
                "malformed_move", 'A move is a seat and an action, like "0 pass".'
            ) from None


class Actions(tuple[Action, ...]):
    """A listed choice of actions, in which ``in`` also takes an action's text."""

    __slots__ = ()

    def __contains__(self, action: object) -> bool:
        return super().__contains__(as_action(action))

    def to_json(self) -> list[Any]:
        """The actions' notation."""
        return list(map(_notation, self))


NO_ACTIONS = Actions()


# A seat in Bluffstopp can have hundreds of lays, out of some 2,700 that exist.
@lru_cache(maxsize=4096)
def _notation(action: Action) -> str:
    return str(action)


def as_action(action: object) -> Action | None:
    """The action that an object is or spells, if any."""
    if isinstance(action, str):
        try:
            return Action.parse(action)
        except IllegalAction:
            return None
    return action if isinstance(action, Action) else None


def _number(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) < 10):
        raise ValueError(word)
    return int(word)


def _bare(action: Action) -> Callable[[list[str]], Action]:
    def read(words: list[str]) -> Action:
        if words:
            raise ValueError(words)
        return action

    return read


def _one(words: list[str], read: Callable[[str], _Named]) -> _Named:
    (word,) = words
    return read(word)


def _one_or_none(words: list[str], read: Callable[[str], _Named]) -> _Named | None:
    return None if words == ["none"] else _one(words, read)


def _read_lay(words: list[str]) -> Lay:
    # Read by position, since "as" is also the ace of spades.
    *cards, link, claim = words
    if link != "as" or not cards:
        raise ValueError(words)
    try:
        claimed: Rank | Card = parse_rank(claim)
    except ValueError:
        claimed = Card(claim)
    return Lay(tuple(map(Card, cards)), claimed)


_NOTATION: dict[str, tuple[Callable[[list[str]], Action], str]] = {
    "lay": (_read_lay, "lay 7H as 7"),
    "call": (_bare(CALL), "call"),
    "accept": (_bare(ACCEPT), "accept"),
    "pass": (_bare(PASS), "pass"),
    "give": (lambda words: Give(_one(words, Card)), "give 7H"),
    "open": (lambda words: Open(_one(words, Card)), "open 7H"),
    "bid": (lambda words: Bid(_one(words, _number)), "bid 5"),
    "trump": (lambda words: Trump(_one_or_none(words, parse_suit)), "trump H"),
    "partner": (lambda words: Partner(_one_or_none(words, Card)), "partner AD"),
    "discard": (lambda words: Discard(_one(words, Card)), "discard 7C"),
    "play": (lambda words: Play(_one(words, Card)), "play AS"),
}
