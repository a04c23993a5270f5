"""The rules as players read them, for the rule pages and the terminal alike."""

from functools import cache

from kortbord.games import AnyGame
from kortbord.i18n.language import Language
from kortbord.i18n.rulebook import bismarck, bloff, bluffstopp
from kortbord.i18n.rulebook.parts import Rulebook

__all__ = ["Rulebook", "rulebook"]

_WRITERS = {"bloff": bloff.write, "bluffstopp": bluffstopp.write, "bismarck": bismarck.write}


@cache
def rulebook(game: type[AnyGame], language: Language) -> Rulebook:
    """A game's rules in one language."""
    return _WRITERS[game.name](language)
