"""The bots of Bluffstopp."""

from functools import partial

from kortbord.bots.base import Levels
from kortbord.bots.bluffstopp.player import BluffstoppBot
from kortbord.bots.bluffstopp.style import EASY, NORMAL

BOTS: Levels = {"easy": partial(BluffstoppBot, EASY), "normal": partial(BluffstoppBot, NORMAL)}
