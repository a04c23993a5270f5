"""The bots of Bluffstopp."""

from functools import partial

from kortbord.bots.base import Levels
from kortbord.bots.bluffing.base import HABITS, ClaimStyle
from kortbord.bots.bluffstopp.player import BluffstoppBot

__all__ = ["BOTS", "HABITS"]

EASY = ClaimStyle(memory=6, weighs_odds=False, plans=False)
NORMAL = ClaimStyle(memory=16, weighs_odds=True, plans=True)
BOTS: Levels = {"easy": partial(BluffstoppBot, EASY), "normal": partial(BluffstoppBot, NORMAL)}
