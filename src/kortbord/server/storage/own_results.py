"""How each player's games have gone. The calls block, so run them in a `Store`."""

from collections.abc import Iterable

import msgspec
from sqlalchemy import Connection, delete, func, select

from kortbord.protocol.players import OwnResult
from kortbord.server.storage.inserting import insert_missing
from kortbord.server.storage.schema import own_results


def add(connection: Connection, results: Iterable[tuple[str, OwnResult]]) -> None:
    """Save each player's result, unless they have one for that table."""
    rows = [
        {
            "player": player,
            "code": result.code,
            "saved_at": result.at,
            "body": msgspec.json.encode(result).decode(),
        }
        for player, result in results
    ]
    insert_missing(connection, own_results, rows)


def load(connection: Connection, player: str, most: int | None) -> list[OwnResult]:
    """A player's latest results, the oldest first."""
    query = select(own_results.c.body).where(own_results.c.player == player)
    bodies = connection.scalars(query.order_by(own_results.c.saved_at.desc()).limit(most)).all()
    return [msgspec.json.decode(body, type=OwnResult) for body in reversed(bodies)]


def count(connection: Connection, player: str) -> int:
    """How many results a player has."""
    return connection.scalar(select(func.count()).where(own_results.c.player == player)) or 0


def remove(connection: Connection, player: str) -> None:
    """Delete all of a player's results."""
    connection.execute(delete(own_results).where(own_results.c.player == player))
