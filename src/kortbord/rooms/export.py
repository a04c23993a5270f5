"""The standings for a spreadsheet."""

from babel.numbers import format_decimal

from kortbord.games import GAMES
from kortbord.i18n import Language
from kortbord.i18n.spreadsheets import as_text, to_csv
from kortbord.protocol.rooms import Standings


def standings_csv(standings: Standings, language: Language) -> bytes:
    """One row for each member, with the decimal sign of the language."""
    _ = language.gettext
    ratings = [_("Rating: {game}", game=game.title) for game in GAMES.values()]
    headings = [_("Place"), _("Name"), _("Games"), _("Wins"), _("Points"), *ratings]
    rows = (
        [
            row.place,
            as_text(row.name),
            row.games,
            row.wins,
            format_decimal(row.points, "0.##", locale=language.code),
            *row.ratings.values(),
        ]
        for row in standings.rows
    )
    return to_csv([headings, *rows])
