"""What a rulebook is made of. All text is plain, and already in the reader's language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from kortbord.core.cards import Card


@dataclass(frozen=True)
class Paragraph:
    """Running text."""

    kind: ClassVar[str] = "paragraph"
    text: str


@dataclass(frozen=True)
class Ruling:
    """Our answer to something that the traditional rules leave open."""

    kind: ClassVar[str] = "ruling"
    text: str


@dataclass(frozen=True)
class Steps:
    """A numbered list."""

    kind: ClassVar[str] = "steps"
    steps: Sequence[str]


@dataclass(frozen=True)
class Tips:
    """Pieces of advice, by their headlines."""

    kind: ClassVar[str] = "tips"
    tips: Mapping[str, str]


@dataclass(frozen=True)
class Questions:
    """Answers, by their questions."""

    kind: ClassVar[str] = "questions"
    answers: Mapping[str, str]


@dataclass(frozen=True)
class Grid:
    """A small table of figures."""

    kind: ClassVar[str] = "grid"
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Spot:
    """Some cards that lie together, with words above and below them."""

    label: str
    cards: Sequence[Card | None]
    """``None`` lies face down."""
    note: str = ""
    marked: Sequence[Card] = ()
    """The cards to draw the eye to. The note or the caption says why."""


@dataclass(frozen=True)
class Example:
    """A moment from a game. The tests find it by its name, and play it."""

    kind: ClassVar[str] = "example"
    name: str
    spots: Sequence[Spot]
    caption: str


@dataclass(frozen=True)
class Choice:
    """One value of an option, or its span of numbers."""

    words: str
    remark: str = ""


@dataclass(frozen=True)
class Variant:
    """A house rule. `name` is the option's own, as ``--rule`` takes it."""

    kind: ClassVar[str] = "variant"
    name: str
    label: str
    choices: Sequence[Choice]
    notes: Sequence[Paragraph | Ruling]


Block = Paragraph | Ruling | Steps | Tips | Questions | Grid | Example | Variant


@dataclass(frozen=True)
class Section:
    """A heading and what stands under it. `name` is the same in every language."""

    name: str
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Rulebook:
    """All that a player is told about one game."""

    tagline: str
    cover: Sequence[Card | None]
    facts: Mapping[str, str]
    summary: Section
    sections: Sequence[Section]
