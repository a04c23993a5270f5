"""Each player's puzzles and daily deals. The calls block, so run them in a `Store`."""

from collections.abc import Collection

from sqlalchemy import Connection, select

from kortbord.core.encoding import encode
from kortbord.puzzles.progress import DayBegun, DayFinished, Mark, read_mark
from kortbord.server.storage.inserting import insert_missing
from kortbord.server.storage.schema import progress

_MOST_READ = 10_000


def add(connection: Connection, player: str, mark: Mark) -> None:
    """Save a mark, unless the player has one with its key."""
    row = {"player": player, "key": mark.key, "saved_at": mark.at, "body": encode(mark).decode()}
    insert_missing(connection, progress, [row])


def load(connection: Connection, player: str, of_puzzles: bool) -> list[Mark]:
    """The player's latest tries at puzzles, or else at daily deals, the oldest first."""
    is_puzzle = progress.c.key.startswith("puzzle/")
    query = select(progress.c.body).where(progress.c.player == player)
    query = query.where(is_puzzle if of_puzzles else ~is_puzzle).order_by(
        progress.c.saved_at.desc()
    )
    return [read_mark(body) for body in reversed(connection.scalars(query.limit(_MOST_READ)).all())]


def finish_day(connection: Connection, player: str, code: str, result: DayFinished) -> None:
    """Save a table's result, if it is that of the player's first try."""
    begun = _marks_of(connection, [player], DayBegun(0, result.day, code).key).get(player)
    if isinstance(begun, DayBegun) and begun.code == code:
        add(connection, player, result)


def scores_of_day(connection: Connection, players: Collection[str], day: str) -> dict[str, int]:
    """By player, for those who have played their first try to its end."""
    marks = _marks_of(connection, players, DayFinished(0, day, None).key).items()
    return {
        who: it.score for who, it in marks if isinstance(it, DayFinished) and it.score is not None
    }


def _marks_of(connection: Connection, players: Collection[str], key: str) -> dict[str, Mark]:
    query = select(progress.c.player, progress.c.body).where(progress.c.key == key)
    rows = connection.execute(query.where(progress.c.player.in_(players)))
    return {player: read_mark(body) for player, body in rows}
