"""What happens in a game, as the seats are told of it. Each game adds events of its own."""

import re
from typing import ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from kortbord.core.cards import Card


def snake_case(name: str) -> str:
    """``PileTaken`` as ``pile_taken``: how a class is named in JSON."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Event(Struct, frozen=True, tag=snake_case, omit_defaults=True, gc=False):
    """The base of all events. Every seat is told of every event, in the same order."""

    beats: ClassVar[int] = 0
    """How long onlookers need to take it in, where a plain move takes no extra beat."""


class SecretEvent(Event, frozen=True):
    """An event with one part that only its witnesses see. The others get ``None`` there."""

    secret: ClassVar[str] = "cards"

    def concealed(self) -> Self:
        """The event as everybody else sees it."""
        return replace(self, **{self.secret: None})


class Dealt(SecretEvent, frozen=True):
    """A seat was dealt its hand."""

    seat: int
    count: int
    cards: tuple[Card, ...] | None = None


class Passed(Event, frozen=True):
    """A seat passed."""

    seat: int


Ending = Literal["out_of_cards", "turn_limit", "last_round"]


class Ended(Event, frozen=True):
    """The game is over."""

    winners: tuple[int, ...]
    reason: Ending
