"""The expert of Bluffstopp."""

from kortbord.bots.bluffstopp.expert.knowledge import Knowledge
from kortbord.bots.bluffstopp.expert.player import Expert

__all__ = ["Expert", "Knowledge"]
