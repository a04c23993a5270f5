"""Each game's coaching, from its folder ``coach/NAME/``. A game may do without one.

The folder's ``__init__`` gives ``habits_of`` and ``moment_of``, and must be light enough for a
server's own process. So must any module ``practice``, which gives ``practice_game``. Its module
``coach`` gives ``COACH``, and may load the game's expert.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from kortbord.coach.notes import Chapter, Reminder
from kortbord.core.actions import Action
from kortbord.core.errors import KortbordError
from kortbord.core.options import Rules
from kortbord.core.records import Record
from kortbord.games import GAMES, AnyGame, game_module, has_game_module
from kortbord.i18n import Audience, advice


class Coach(ABC):
    """One game's hints and reviews. Hints and reminders get only a seat's view."""

    @abstractmethod
    def hint(self, view: Any, to: Audience) -> tuple[Action, str]:
        """The expert's move, and a reason that is true."""

    def advice(self, view: Any, action: Action, to: Audience) -> str:
        """An action as an instruction, in the words that its button has in this position."""
        return advice(action, to)

    def reminders(self, view: Any, to: Audience) -> Iterable[Reminder]:
        """The lines of the memory aid."""
        return ()

    def parts(self, game: AnyGame) -> int:
        """How many pieces of work a review of the game is."""
        return 1

    @abstractmethod
    def chapters(self, record: Record, part: int, to: Audience) -> list[Chapter]:
        """One of the `parts`, counted from 0."""


def require_coach(game: str) -> ModuleType:
    """The game's folder, without its expert. Raises `KortbordError` if it has none."""
    if has_game_module(game, "coach"):
        return game_module(game, "coach")
    raise KortbordError("no_coach", "{game} has no hints or reviews.", game=GAMES[game].title)


def coach_of(game: str) -> Coach:
    """The coach of the game with this name. Raises `KortbordError` if it has none."""
    coach: Coach = import_module(f"{require_coach(game).__name__}.coach").COACH
    return coach


def practice_game(game: str, house: Rules) -> AnyGame:
    """A game whose cards suit the seat that is to move. Raises `KortbordError` if there is none."""
    module = f"{require_coach(game).__name__}.practice"
    if not find_spec(module):
        raise KortbordError("no_practice", "{game} has no practice deals.", game=GAMES[game].title)
    chosen: AnyGame = import_module(module).practice_game(house)
    return chosen


def habits_of(game: AnyGame, seat: int) -> Counter[str]:
    """How often a seat did the things that make up a style of play, from what it has seen."""
    if not has_game_module(game.name, "coach"):
        return Counter()
    habits: Counter[str] = game_module(game.name, "coach").habits_of(game, seat)
    return habits
