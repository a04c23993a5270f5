"""What a bot is, and the shape that the built-in ones share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from kortbord.bots.characters import Habit
from kortbord.core.actions import ACCEPT, PASS, Action
from kortbord.core.game import not_your_turn
from kortbord.core.view import View

V = TypeVar("V", bound=View)
Style = TypeVar("Style")

Seed = int | str


class Bot(Protocol):
    """Anything that can play one seat of one game."""

    def act(self, view: Any) -> Action:
        """A legal action for the view's seat, which the game is waiting for."""


Levels = Mapping[str, Callable[[Seed], Bot]]
"""One game's bots: how each level is made from a seed."""

Settings = Mapping[Habit, Mapping[str, Any]]
"""The fields of a game's style that each habit changes."""


class SeededBot(ABC, Generic[V, Style]):
    """A bot that keeps nothing between moves, so that a seed and a view settle its choice."""

    def __init__(self, style: Style, seed: Seed) -> None:
        self.style = style
        self._seed = seed

    def act(self, view: V) -> Action:
        """A legal action for the view's seat. Raises `IllegalAction` if it has none."""
        if view.seat is None or not view.legal_actions:
            raise not_your_turn()
        if view.seat not in view.to_act:
            return view.legal_actions[0]
        # Seeding with text goes through SHA-512, which PYTHONHASHSEED does not touch.
        rng = Random(f"{self._seed}/{view.seat}/{self._decision_key(view)}")
        return self._choose(view, view.seat, rng)

    def _decision_key(self, view: V) -> str:
        """What tells this decision from the seat's others, so that each gets its own randomness."""
        return str(len(view.events))

    @abstractmethod
    def _choose(self, view: V, seat: int, rng: Random) -> Action: ...


def plain_legal_move(view: View) -> Action:
    """What a host plays for a bot that has failed, so that the game goes on."""
    legal = view.legal_actions
    return next((action for action in (ACCEPT, PASS) if action in legal), legal[0])
