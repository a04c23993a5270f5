"""The expert of Bløff. `kortbord.bots.bluffing.expert` says how it works."""

from kortbord.bots.bloff.expert.player import Expert
from kortbord.bots.bluffing.knowledge import Knowledge

__all__ = ["Expert", "Knowledge"]
