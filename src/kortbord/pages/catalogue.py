"""The pages that a server and the static site both have, and their web app manifest."""

from collections.abc import Mapping
from typing import NamedTuple

from kortbord.games import AnyGame
from kortbord.i18n import Language
from kortbord.i18n.by_game import rulebook
from kortbord.pages.lessons import lesson_steps
from kortbord.pages.static_files import edition


class Page(NamedTuple):
    """The first script is run, and the others are fetched ahead."""

    template: str
    scripts: tuple[str, ...]
    data: Mapping[str, object] = {}
    """For the scripts."""
    values: Mapping[str, object] = {}
    """For the template."""


HOME = Page("home.html", ("js/home/main.js",))
DAILY = Page("daily.html", ("js/daily/main.js",))
LADDER = Page("ladder.html", ("js/ladder/main.js",))
PUZZLES = Page("puzzles.html", ("js/puzzles/main.js",))
OWN_GAMES = Page("games.html", ("js/results/main.js",))
PAD = Page("score.html", ("js/games/bismarck/pad/main.js",))
REVIEW = Page("review.html", ("js/review/main.js",))


def table_page(*games: str) -> Page:
    """A table, with the scripts of the games that it may be."""
    return Page("table.html", ("js/table/main.js", *(f"js/games/{it}/table.js" for it in games)))


def rules_page(game: type[AnyGame], language: Language) -> Page:
    """How a game is played."""
    values = {"game": game, "book": rulebook(game, language)}
    return Page("rules.html", ("js/rules/main.js",), values=values)


def lesson_page(game: str, language: Language) -> Page:
    """A guided first game."""
    template, scripts, *_ = table_page(game)
    return Page(
        template, (*scripts, "js/table/lesson.js"), {"lesson": lesson_steps(game, language)}
    )


def manifest(top: str = "./") -> dict[str, object]:
    """What a phone needs to put Kortbord on its home screen. `top` is where ``static/`` is."""
    icons = [
        {"src": f"{top}static/{edition()}/icons/icon-{size}.png", "sizes": f"{size}x{size}"}
        for size in (192, 512)
    ]
    return {
        "name": "Kortbord",
        "start_url": "./",
        "scope": top,
        "display": "standalone",
        "background_color": "#f4efe4",
        "theme_color": "#1f4a47",
        "icons": icons,
    }
