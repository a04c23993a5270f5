"""The requests and replies of puzzles and the daily deal."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from kortbord.protocol.requests import Number, Pace


class Solving(Struct, frozen=True):
    """All the solver's own actions so far. With none, the puzzle is only shown."""

    actions: Annotated[list[Annotated[str, Meta(max_length=200)]], Meta(max_length=12)] = []
    gives_up: bool = False


class Row(Struct, frozen=True, omit_defaults=True):
    """Some cards under a heading. A card that is face down is ``back``."""

    name: str
    cards: tuple[str, ...]
    note: str = ""
    is_past: bool = False
    """Whether the cards have been taken away by now."""


class Frame(Struct, frozen=True):
    """A puzzle's position: the other seats, what lies in the middle, and the solver's hand."""

    rows: tuple[Row, ...]
    middle: tuple[Row, ...]
    hand: Row
    facts: str


class Question(Struct, frozen=True, omit_defaults=True):
    """It is answered in one of three ways."""

    text: str
    log: tuple[str, ...] = ()
    """What the seat has seen so far, where that matters."""
    cards: dict[str, str] = {}
    """For a tap on one card: the action of each card that may be chosen."""
    buttons: dict[str, str] = {}
    """For a button: the label of each action."""
    lay: tuple[int, str] | None = None
    """For a lay: the most cards, and the claim."""


class Ending(Struct, frozen=True):
    """`answers` are those of the last position that was asked about."""

    is_solved: bool
    answers: tuple[str, ...]
    cards: tuple[str, ...]
    """The cards of the first answer, or of all where each is one card."""
    theme: str
    explanation: tuple[str, ...]
    tactic: tuple[int, str]
    """The number and the heading of a tactic on the game's rule page."""


class PuzzleShown(Struct, frozen=True):
    """`frames` lead from the solver's last action to now."""

    game: str
    difficulty: int | None
    """From 1 to 5, estimated from which bots solve it."""
    frames: tuple[Frame, ...]
    question: Question
    ending: Ending | None = None


class NextPuzzle(Struct, frozen=True):
    """The puzzle that suits the player now, and how far they have come."""

    id: str
    is_repeat: bool
    solved: int
    total: int
    level: int
    """On the scale of the puzzles' difficulty."""


class Findings(Struct, frozen=True):
    """Some of a review's findings, each as its move and its seat."""

    findings: Annotated[list[tuple[Number, Number]], Meta(max_length=100)]


Outcome = Literal["begun", "behind", "level", "ahead"]
"""How a day's first try went, beside the expert's."""


class PlayDay(Struct, frozen=True):
    """Sit down to a day's deal."""

    name: str
    pace: Pace = "normal"
    gives_up: bool = False
    """Give up a first try that has not ended. Otherwise that is refused, and the table named."""


class Line(Struct, frozen=True):
    """What somebody made of a day's deal."""

    score: int
    story: str


class RoomDay(Struct, frozen=True):
    """The scores of those in a room who have finished a day's first try, the best first."""

    name: str
    scores: list[tuple[str, int]]


class Day(Struct, frozen=True):
    """What follows `table` is given only once the first try has ended."""

    date: str
    first_date: str
    outcomes: dict[str, Outcome]
    """For each day that the player has tried."""
    table: str | None
    """The code of the first try."""
    score: int | None = None
    expert: Line | None = None
    expert_record: dict[str, Any] | None = None
    rooms: list[RoomDay] = []


class KeyMoment(Struct, frozen=True):
    """The move of a finished game that changed most, counted from 1, and what happened there."""

    move: int
    text: str
