"""The bots of Bismarck."""

from functools import partial

from kortbord.bots.base import Levels
from kortbord.bots.bismarck.player import BismarckBot
from kortbord.bots.bismarck.style import EASY, NORMAL

BOTS: Levels = {"easy": partial(BismarckBot, EASY), "normal": partial(BismarckBot, NORMAL)}
