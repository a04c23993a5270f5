"""Asking many bots about one position, and letting bots play."""

from collections import Counter

import pytest

from kortbord import bots

every_level = pytest.mark.parametrize("level", bots.LEVELS)
simple_levels = pytest.mark.parametrize("level", ["easy", "normal"])
"""For rules of thumb, which an expert may break on purpose."""

SEEDS = 40
LITTLE_EFFORT = 0.1
"""For whole games, which must be legal and repeatable at any effort."""


def choices(level, game, seat=None):
    """How often each action is chosen by bots with different seeds."""
    view = game.view(game.to_act[0] if seat is None else seat)
    return Counter(str(bots.create(level, seed).act(view)) for seed in range(SEEDS))


def always(level, game, seat=None):
    """The action that every seed chooses, or all of them if they differ."""
    return " / ".join(sorted(choices(level, game, seat)))


def decisions(game, level, seed=0, effort=1):
    """Play to the end with one bot a seat, giving each view and the action chosen for it."""
    players = [bots.create(level, seed, effort=effort) for _ in range(game.players)]
    while not game.is_over:
        seat = game.to_act[0]
        view = game.view(seat)
        action = players[seat].act(view)
        yield view, action
        game.apply(seat, action)
