"""The loop that steps many games of any kind."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kortbord.compiled.arrays import Flags, Floats, Ints
from kortbord.compiled.compiling import entry_point
from kortbord.compiled.shuffling import next_key
from kortbord.games import game_module

DEAL = -1
"""The step that abandons a game for a new one."""


class Outcome(NamedTuple):
    """What a step gives, with a row for each game. The loop writes every cell."""

    observation: Floats
    action_mask: Flags
    seat: Ints
    rewards: Floats
    done: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


Stepper = Callable[[NDArray[np.void], NDArray[np.void], Ints, Outcome], None]
"""Takes the games, one game before its deal, a legal step for each game, and where to write."""


def compiled_rules(name: str) -> Any:
    """A game's module with ``Game``, ``deal``, ``take``, ``score``, ``allow`` and ``observe``."""
    return import_module(f"{game_module(name, 'compiled').__name__}.game")


@cache
def stepper(name: str) -> Stepper:
    """The loop for the game with this name."""
    rules = compiled_rules(name)

    def step_all(games: Any, blank: Any, steps: Ints, out: Outcome) -> None:
        players = out.rewards.shape[1]
        for row in range(len(games)):
            game, rewards = games[row], out.rewards[row]
            for seat in range(players):
                rewards[seat] = -rules.score(game, seat)
            if steps[row] != DEAL:
                rules.take(game, steps[row])
            for seat in range(players):
                rewards[seat] += rules.score(game, seat)
            out.done[row], out.truncated[row] = game.is_over, game.is_truncated
            if game.is_over or steps[row] == DEAL:
                key = next_key(game.key)
                games[row] = blank[0]
                game.key = key
                rules.deal(game)
            # Cleared row by row, so that each is still in the processor's cache when it is filled.
            out.observation[row].fill(0)
            out.action_mask[row].fill(0)
            rules.observe(game, out.observation[row])
            rules.allow(game, out.action_mask[row])
            out.seat[row] = game.seat

    step_all.__qualname__ = f"step_all_{name}"
    return entry_point(step_all)


@entry_point
def first_refused(masks: Flags, steps: Ints) -> int:
    """The first game whose step is outside the action space or masked, or -1."""
    for row in range(len(steps)):
        if not 0 <= steps[row] < masks.shape[1] or not masks[row, steps[row]]:
            return row
    return -1
