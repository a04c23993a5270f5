"""Each game's texts, which its folder ``i18n/NAME/`` gives as ``TEXTS``."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from kortbord.core.actions import Action
from kortbord.core.events import Event
from kortbord.core.options import Rules
from kortbord.games import GAMES, AnyGame, game_module
from kortbord.i18n.audience import Audience
from kortbord.i18n.language import Language
from kortbord.i18n.rulebook.parts import Rulebook, Tips


class GameTexts(NamedTuple):
    """One game's words. Where a function gives ``None``, the shared wording is used, if any."""

    rulebook: Callable[[Language], Rulebook]
    tell: Callable[[Event, Audience], str | None]
    """An event as a sentence."""
    advise: Callable[[Action, Language], str | None] = lambda _action, _language: None
    """An action as an instruction, in the words of the game's button for it."""


@cache
def texts_for(rules_type: type[Rules]) -> GameTexts:
    """The texts of the game that has rules of this class."""
    name = next(name for name, game in GAMES.items() if game.rules_type is rules_type)
    texts: GameTexts = game_module(name, "i18n").TEXTS
    return texts


@cache
def rulebook(game: type[AnyGame], language: Language) -> Rulebook:
    """A game's rules in one language."""
    return texts_for(game.rules_type).rulebook(language)


def tactic_headings(game: type[AnyGame], language: Language) -> list[str]:
    """Those of the tactics on a game's rule page, in order."""
    [section] = (it for it in rulebook(game, language).sections if it.name == "tactics")
    return [
        heading for block in section.blocks if isinstance(block, Tips) for heading in block.tips
    ]
