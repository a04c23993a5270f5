"""The expert at Bismarck, which guesses the hidden hands many times and solves each guess."""

from kortbord.bots.bismarck.expert.player import Expert
from kortbord.bots.bismarck.expert.stakes import Weighed

__all__ = ["Expert", "Weighed"]
