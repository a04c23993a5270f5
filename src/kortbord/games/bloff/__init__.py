"""Bløff, the Norwegian game of Cheat."""

from kortbord.games.bloff.game import Bloff
from kortbord.games.bloff.lays import Lays
from kortbord.games.bloff.options import BloffRules
from kortbord.games.bloff.view import BloffView, Gave

__all__ = ["Bloff", "BloffRules", "BloffView", "Gave", "Lays"]
