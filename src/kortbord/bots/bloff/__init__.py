"""The bots of Bløff."""

from functools import partial

from kortbord.bots.base import Levels
from kortbord.bots.bloff.player import BloffBot
from kortbord.bots.bluffing.base import HABITS, ClaimStyle

__all__ = ["BOTS", "HABITS"]

EASY = ClaimStyle(memory=3, weighs_odds=False, plans=False)
NORMAL = ClaimStyle(memory=16, weighs_odds=True, plans=True)
BOTS: Levels = {"easy": partial(BloffBot, EASY), "normal": partial(BloffBot, NORMAL)}
