"""Players that see only a view.

>>> import kortbord
>>> game = kortbord.new_game("bluffstopp", players=3, seed=7)
>>> kortbord.bots.create("normal", seed=1).act(game.view(0)) in game.legal_actions(0)
True
"""

from collections.abc import Mapping
from random import SystemRandom

from kortbord.bots import bismarck, bloff, bluffstopp
from kortbord.bots.base import Bot, Levels, Seed
from kortbord.core.actions import Action
from kortbord.core.errors import InvalidRules
from kortbord.core.view import View
from kortbord.core.words import quote, suggest

__all__ = ["LEVELS", "Bot", "create"]

LEVELS = ("easy", "normal")
"""The built-in levels, weakest first."""

_BY_GAME: Mapping[str, Levels] = {
    "bloff": bloff.BOTS,
    "bluffstopp": bluffstopp.BOTS,
    "bismarck": bismarck.BOTS,
}


class _BotForAnyGame:
    """Learns from the view which game it is playing, and hands over to that game's bot."""

    def __init__(self, level: str, seed: Seed) -> None:
        self._level, self._seed = level, seed
        self._bots: dict[str, Bot] = {}

    def act(self, view: View) -> Action:
        if view.game not in self._bots:
            self._bots[view.game] = _BY_GAME[view.game][self._level](self._seed)
        return self._bots[view.game].act(view)


def create(level: str, seed: Seed | None = None) -> Bot:
    """A bot for one seat of any game. Raises `InvalidRules` for an unknown level.

    Its choice depends only on the seed and the view. Without a seed it gets a random one.
    """
    if level not in LEVELS:
        raise InvalidRules(
            "unknown_level",
            "There is no level {level}. {advice}",
            level=quote(level),
            advice=suggest(level, LEVELS),
        )
    return _BotForAnyGame(level, SystemRandom().getrandbits(128) if seed is None else seed)
