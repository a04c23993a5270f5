"""The rules as players read them, for the rule pages and the terminal alike."""

from kortbord.games import AnyGame
from kortbord.i18n.language import Language


def rulebook(game: type[AnyGame], language: Language) -> str:
    """A game's rules in one language."""
    return language.gettext(game.title)
