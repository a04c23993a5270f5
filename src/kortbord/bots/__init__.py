"""Players that see only a view.

>>> import kortbord
>>> game = kortbord.new_game("bluffstopp", players=3, seed=7)
>>> kortbord.bots.create("normal", seed=1).act(game.view(0)) in game.legal_actions(0)
True
"""

from dataclasses import replace
from importlib import import_module
from importlib.util import find_spec
from random import SystemRandom

from kortbord.bots.base import Bot, Levels, Seed, SeededBot, Settings
from kortbord.bots.characters import CHARACTERS, Character
from kortbord.core.actions import Action
from kortbord.core.errors import InvalidRules
from kortbord.core.view import View
from kortbord.core.words import quote, suggest
from kortbord.games import find_game, game_module, new_game

__all__ = ["CHARACTERS", "LEVELS", "Bot", "create"]

LEVELS = ("easy", "normal", "expert")
"""The built-in levels, weakest first."""
HEAVY_LEVELS = ("expert",)
"""The levels that think too long to do it on a server's event loop."""
NAMES = (*LEVELS, *CHARACTERS)
"""What a seat can be given to."""
FROZEN = "frozen"
"""The daily deal's opponents, who play alike in every release."""
_MOST_EFFORT = 1000
_WARM_UP_MOVES = 20
"""Enough to reach every phase, such as the card play after an auction."""


class BuiltIn:
    """Learns from the view which game it is playing, and hands over to that game's bot."""

    def __init__(self, level: str, seed: Seed, effort: float = 1) -> None:
        self.effort = effort
        self._level, self._seed = level, seed
        self._bots: dict[tuple[str, float], Bot] = {}

    def act(self, view: View) -> Action:
        """A legal action for the view's seat. Raises `IllegalAction` if it has none."""
        task = view.game, self.effort
        if task not in self._bots:
            self._bots[task] = _make(view.game, self._level, self._seed, self.effort)
        return self._bots[task].act(view)


def _make(game: str, level: str, seed: Seed, effort: float) -> Bot:
    """A game's bot of this level, or else the strongest that the game has."""
    if level in CHARACTERS:
        return _in_character(game, CHARACTERS[level], seed)
    folder = game_module(game, "bots")
    levels: Levels = folder.BOTS
    if level in levels:
        return levels[level](seed)
    # A module of its own that is loaded on first use, since an expert may need the compiler.
    if level == "expert" and find_spec(name := f"{folder.__name__}.expert"):
        expert: Bot = import_module(name).Expert(seed, effort)
        return expert
    return next(levels[known] for known in reversed(LEVELS) if known in levels)(seed)


def _in_character(game: str, character: Character, seed: Seed) -> Bot:
    bot = _make(game, character.level, seed, effort=1)
    settings: Settings = getattr(game_module(game, "bots"), "HABITS", {})
    if isinstance(bot, SeededBot):
        for habit in settings.keys() & character.habits:
            bot.style = replace(bot.style, **settings[habit])
    return bot


def create(level: str, seed: Seed | None = None, effort: float = 1) -> Bot:
    """A bot for one seat of any game, by its level or a character's id. Raises `InvalidRules`.

    Its choice depends only on the seed, the effort and the view. Without a seed it gets a
    random one. `effort` scales how much an expert searches, counted in work and not in time.
    """
    if not isinstance(effort, int | float) or not 0 < effort <= _MOST_EFFORT:
        raise InvalidRules(
            "bad_effort", "The effort must be above 0 and at most {most}.", most=_MOST_EFFORT
        )
    if level not in (*NAMES, FROZEN):
        raise InvalidRules(
            "unknown_level",
            "There is no level {level}. {advice}",
            level=quote(level),
            advice=suggest(level, LEVELS),
        )
    return BuiltIn(level, SystemRandom().getrandbits(128) if seed is None else seed, effort)


def warm_up(level: str, game: str) -> None:
    """Load, and if need be compile, what a level needs for a game."""
    dealt = new_game(game, find_game(game).rules_type.usual_players(), seed=0)
    bot = create(level, seed=0, effort=0.01)
    for _ in range(_WARM_UP_MOVES):
        for seat in dealt.to_act[:1]:
            dealt.apply(seat, bot.act(dealt.view(seat)))
