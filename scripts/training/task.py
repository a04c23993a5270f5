"""What training needs of a game."""

from collections.abc import Callable, Mapping
from importlib import import_module
from math import log
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from kortbord.bots.base import Seed
from kortbord.bots.network import Network
from kortbord.compiled.arrays import Floats
from kortbord.compiled.compiling import compiled
from kortbord.compiled.shuffling import mixed
from kortbord.core.options import Rules

UNKNOWN = -1
LEAD, HIDDEN_FACT = range(2)
"""The first secrets: how far the seat is ahead, and the 0 or 1 that the network learns to guess,
or `UNKNOWN`."""


class Task(NamedTuple):
    """A game's module has this as ``TASK``, beside the compiled functions that `tables` calls."""

    game: str
    new_table: Callable[[Any], Any]
    """From the rules, an object with a compiled ``game`` before its deal."""
    of_position: int
    of_move: int
    of_secrets: int
    draw_rules: Callable[[Random], Rules]
    draw_script: Callable[[Random], Mapping[int, float]]
    """A script's weight for some of a move's features, by their places."""
    bot: Callable[[Seed, Network | None], Any]
    """Plays a network from views. It also has ``decision`` and ``action``."""
    time_cost: float = 0
    """What a late decision costs in self-play, unless the command says otherwise."""
    weights: Path | None = None
    """The file of the game's expert, if that is such a network."""
    fixed_rules: Mapping[str, object] = {}
    """The options that training always sets."""

    def script(self, dice: Random) -> Floats:
        """A script with habits drawn at random, as a weight for each of a move's features."""
        weights = np.zeros(self.of_move, np.float32)
        for place, weight in self.draw_script(dice).items():
            weights[place] = weight
        return weights


@compiled
def draw_move(weights: Floats, features: Floats, count: int, key: int) -> int:
    """A script's move. The weighted sum of a move's features is its log-odds."""
    best, highest = 0, -1e9
    for move in range(count):
        merit = -log(-log(((mixed(key, move) >> 32) + 0.5) / 2**31))
        for place in range(len(weights)):
            merit += weights[place] * features[move, place]
        if merit > highest:
            best, highest = move, merit
    return best


def task_of(game: str) -> Task:
    """The task of the game with this name."""
    task: Task = import_module(f"{__package__}.{game}").TASK
    return task


def varied(kind: type[Rules], dice: Random, usual: Mapping[str, object], players: int) -> Rules:
    """The usual options, of which each is now and then replaced by any value."""
    chosen = dict(usual)
    if dice.random() < 0.5:
        for name, option in kind.options.items():
            if name != "turn_limit" and dice.random() < 0.3:
                chosen[name] = dice.choice(list(option.values))
        if "turn_limit" in kind.options and dice.random() < 0.3:
            chosen["turn_limit"] = dice.randint(10, 60)
    return kind.best_fit(players, chosen)
