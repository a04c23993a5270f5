"""Bismarck, the Danish trick game with bidding, for 32 cards."""

from kortbord.games.bismarck.game import Bismarck
from kortbord.games.bismarck.options import BismarckRules
from kortbord.games.bismarck.view import BismarckView

__all__ = ["Bismarck", "BismarckRules", "BismarckView"]
