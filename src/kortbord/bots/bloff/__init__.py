"""The bots of Bløff."""

from functools import partial

from kortbord.bots.base import Levels
from kortbord.bots.bloff.player import BloffBot
from kortbord.bots.bloff.style import EASY, NORMAL

BOTS: Levels = {"easy": partial(BloffBot, EASY), "normal": partial(BloffBot, NORMAL)}
