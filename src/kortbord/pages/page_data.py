"""What every page tells its scripts: their messages, the card words and the games."""

from functools import cache
from typing import Any

from kortbord import bots
from kortbord.core.cards import PACK, RANKS, SUITS
from kortbord.games import GAMES, has_game_module
from kortbord.i18n import Language, languages
from kortbord.i18n.card_names import index_letters
from kortbord.pages.game_pages import game_pages
from kortbord.pages.ladder import ladder_data
from kortbord.table.keys import CODE_LETTERS
from kortbord.table.timing import GRACE, TEMPOS

_SEPARATE_PAGES = (
    "daily",
    "ladder",
    "pad",
    "player",
    "puzzles",
    "results",
    "review",
    "room",
    "site",
)
"""Folders of scripts that no other page loads, so that no other needs their messages."""
_PAGES_WITHOUT_A_TABLE = ("common", "daily", "home", "puzzles", "rules")


def page_data(language: Language, folders: tuple[str, ...]) -> dict[str, Any]:
    """The `Page` of ``static/js/lib/page.js`` for some folders' scripts, less a request's part."""
    return {
        "lang": language.code,
        "languages": [(other.code, other.name) for other in languages().values()],
        "messages": _browser_messages(language, folders),
        "words": _card_words(language),
        "games": {name: _game_data(name, language) for name in game_pages()},
        "levels": bots.LEVELS,
        "characters": bots.CHARACTERS,
        "beats": {pace: tempo.beat for pace, tempo in TEMPOS.items()},
        "graceSeconds": GRACE,
        "codeLetters": CODE_LETTERS,
    }


@cache
def _game_data(name: str, language: Language) -> dict[str, Any]:
    game, pages = GAMES[name], game_pages()[name]
    return {
        "title": game.title,
        "players": list(game.rules_type.player_counts),
        "usualPlayers": game.rules_type.usual_players(),
        "usualPreset": game.rules_type.usual_preset,
        "minutes": pages.minutes,
        "hasCoach": has_game_module(name, "coach"),
        "canShareDeals": game.can_share_deals,
        "cover": pages.cover,
        **ladder_data(name),
        **pages.script_data(language),
    }


@cache
def _browser_messages(language: Language, folders: tuple[str, ...]) -> dict[str, Any]:
    others = [f"/{other}/" for other in _SEPARATE_PAGES if other not in folders]
    if folders[0] in _PAGES_WITHOUT_A_TABLE:
        others += ["js/table/", "js/games/"]

    def may_be_loaded(path: str) -> bool:
        return path.endswith(".js") and not any(other in path for other in others)

    return {
        message.id if isinstance(message.id, str) else message.id[0]: message.string
        for message in language.catalog
        if any(may_be_loaded(path) for path, _ in message.locations)
    }


@cache
def _card_words(language: Language) -> dict[str, Any]:
    return {
        "cards": {str(card): language.words(card) for card in PACK},
        "suits": {str(suit): language.words(suit) for suit in SUITS},
        "ranks": {str(rank): language.words(rank) for rank in RANKS},
        "letters": {str(rank): letter for rank, letter in index_letters(language).items()},
    }
