"""A puzzle, and what a kind of puzzle has to provide."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from kortbord.core.actions import Action, Move
from kortbord.core.records import Record
from kortbord.games import AnyGame, game_module, has_game_module
from kortbord.i18n import Audience
from kortbord.protocol.puzzles import Frame, Question


@dataclass(frozen=True)
class Puzzle:
    """The position at the end of `record`, with `seat` to move."""

    id: str
    kind: str
    theme: str
    record: Record
    seat: int
    answers: tuple[Action, ...]
    """Every right action. Some other legal one is wrong."""
    difficulty: int = 0
    """An estimate: the percentage of the bots' tries that fail."""


class Proof(NamedTuple):
    """What is right in a position, and the idea behind it."""

    theme: str
    answers: tuple[Action, ...]


class Kind(ABC):
    """One sort of question about one game. Each method gets the game with `seat` to move."""

    name: ClassVar[str]
    needs_solver: ClassVar[bool] = False
    is_played_out: ClassVar[bool] = False
    """Whether play goes on after a right answer, by `replies` and `next_answers`."""

    @abstractmethod
    def prove(self, game: AnyGame, seat: int) -> Proof | None:
        """The answers, if the position poses this question and some legal move is wrong."""

    @abstractmethod
    def ask(self, game: AnyGame, to: Audience) -> Question:
        """The question, and the ways to answer it."""

    @abstractmethod
    def draw(self, game: AnyGame, to: Audience) -> Frame:
        """What the seat is shown."""

    @abstractmethod
    def explain(self, game: AnyGame, proof: Proof, to: Audience) -> list[str]:
        """Why the answers are right."""

    @abstractmethod
    def theme(self, name: str, to: Audience) -> tuple[str, int]:
        """A theme in words, and which of the rule page's tactics it shows, counted from 1."""

    def record_of(self, game: AnyGame) -> Record:
        """The record that a puzzle at this position is given."""
        return game.record()

    def next_answers(self, game: AnyGame, seat: int) -> Proof | None:
        """After the `replies`, what is right now. Every legal move may be."""
        return None

    def replies(self, game: AnyGame, seat: int) -> Sequence[Move]:
        """The moves after a right answer, until the seat must choose again or the game is over."""
        return ()


def kinds_of(game: str) -> dict[str, Kind]:
    """From ``KINDS`` in the game's folder here, if it has one."""
    kinds = game_module(game, "puzzles").KINDS if has_game_module(game, "puzzles") else ()
    return {kind.name: kind for kind in kinds}
