"""The requests and replies of hints and reviews."""

from msgspec import Struct

from kortbord.protocol.requests import Number, Pace


class HintGiven(Struct, frozen=True):
    """The expert's move at a version, in notation and in words, with the cards that it takes."""

    version: int
    action: str
    cards: tuple[str, ...]
    advice: str
    reason: str


class AidLine(Struct, frozen=True):
    """Some words, and any cards that they are about."""

    text: str
    cards: tuple[str, ...]


class MemoryAid(Struct, frozen=True):
    """What the seat could have counted at a version."""

    version: int
    lines: list[AidLine]


class AskForReview(Struct, frozen=True):
    """Review a finished game, or one finished round of a match, counted from 1."""

    round: Number | None = None


class ReviewMade(Struct, frozen=True):
    """Anybody with the id can see the review, at ``/review/{id}``."""

    id: str


class TryAgain(Struct, frozen=True):
    """Play on against bots from the position after so many of the record's moves."""

    moves: Number
    seat: Number
    name: str
    level: str = "normal"
    pace: Pace = "normal"
