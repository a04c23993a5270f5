"""Kortbord: a card table for Bløff, Bluffstopp and Bismarck.

>>> import kortbord
>>> game = kortbord.new_game("bismarck", players=4, seed=7)
>>> game.apply(0, "bid 5")
>>> game.to_act
(1,)
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from kortbord.core.actions import Action, Move
from kortbord.core.cards import Card, Rank, Suit
from kortbord.core.errors import IllegalAction, InvalidRecord, InvalidRules, KortbordError
from kortbord.core.game import Game
from kortbord.core.records import Record
from kortbord.core.view import View
from kortbord.games import new_game, replay

if TYPE_CHECKING:
    from kortbord import bots as bots
    from kortbord import envs as envs
    from kortbord import solver as solver

__version__ = "0.1.0"
__all__ = [
    "Action",
    "Card",
    "Game",
    "IllegalAction",
    "InvalidRecord",
    "InvalidRules",
    "KortbordError",
    "Move",
    "Rank",
    "Record",
    "Suit",
    "View",
    "new_game",
    "replay",
]


def __getattr__(name: str) -> ModuleType:
    # Loaded on first use, so that the rules alone import quickly.
    if name in ("bots", "envs", "solver"):
        return import_module(f"kortbord.{name}")
    raise AttributeError(f"module 'kortbord' has no attribute {name!r}")
