"""The bots of Bismarck."""

from functools import partial

from kortbord.bots.base import Levels, Settings
from kortbord.bots.bismarck.frozen import FrozenBot
from kortbord.bots.bismarck.player import BismarckBot
from kortbord.bots.bismarck.style import EASY, NORMAL

BOTS: Levels = {
    "easy": partial(BismarckBot, EASY),
    "normal": partial(BismarckBot, NORMAL),
    "frozen": FrozenBot,
}
HABITS: Settings = {
    "overbids": {"optimism": 0.9},
    "underbids": {"optimism": -0.8},
    "careless": {"carelessness": 5, "memory": 0, "noted_ranks": "", "recalls_voids": False},
}
