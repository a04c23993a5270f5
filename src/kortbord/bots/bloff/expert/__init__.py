"""The expert of Bløff."""

from kortbord.bots.bloff.expert.knowledge import Knowledge
from kortbord.bots.bloff.expert.player import Expert

__all__ = ["Expert", "Knowledge"]
