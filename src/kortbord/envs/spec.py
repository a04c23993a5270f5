"""What the environments need of a game, and how they find it in the game's own folder."""

from collections.abc import Callable
from importlib import import_module
from random import Random
from types import ModuleType
from typing import Any, NamedTuple

from kortbord.core.records import Record
from kortbord.core.view import View
from kortbord.envs.recall import Recall
from kortbord.envs.steps import Steps
from kortbord.envs.tracker import Tracker
from kortbord.games import GAMES, game_module, has_game_module


class EnvSpec(NamedTuple):
    """What ``envs/NAME/`` exports as ``SPEC``. Each field is a function of the game's rules."""

    steps: Callable[[Any], Steps]
    tracker: Callable[[Any], Tracker[Any]]
    most_steps: Callable[[Any], int]
    """A bound on the length of a game, in which each card shuffled counts as a step."""
    score_range: Callable[[Any], tuple[int, int]] = lambda rules: (0, 1)
    """The lowest and the highest final score. By default a winner gets 1, and the others 0."""
    recall: Callable[[Tracker[Any]], Recall] | None = None
    """Adds what a seat can remember to a tracker, if its tensor leaves anything out."""

    def tracker_for(self, rules: Any, memory: bool) -> Tracker[Any] | Recall:
        """The tracker of the usual tensor, or with `memory` of the fuller one."""
        return self.recall(self.tracker(rules)) if memory and self.recall else self.tracker(rules)


def games_with_envs() -> list[str]:
    """The names of the games that have a learning environment."""
    return [name for name in GAMES if has_game_module(name, "envs")]


def spec_of(game: str) -> EnvSpec:
    """The spec of the game with this name. Raises ``ValueError`` if it has no environment."""
    spec: EnvSpec = _folder(game).SPEC
    return spec


def sample_world(view: View, rng: Random) -> Record:
    """A record that replays to this very view, with the hidden cards and choices drawn by `rng`."""
    # A module of its own that is loaded on first use, since it may need the compiler or SciPy.
    decks, moves = import_module(f"{_folder(view.game).__name__}.worlds").sample_world(view, rng)
    return Record(view.game, view.players, dict(view.rules), tuple(decks), tuple(moves), None)


def _folder(game: str) -> ModuleType:
    if not has_game_module(game, "envs"):
        raise ValueError(f"{GAMES[game].title} has no learning environment.")
    return game_module(game, "envs")
