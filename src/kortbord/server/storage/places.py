"""The keys to tables and pads that each player has. The calls block, so run them in a `Store`."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from sqlalchemy import Connection, select, update

from kortbord.server.storage.inserting import insert_missing
from kortbord.server.storage.schema import places, tables
from kortbord.server.storage.store import Extra, Row

Kind = Literal["table", "pad"]


class Place(NamedTuple):
    """A player's claim to a key at a table, or at the pad whose id is the `code`."""

    player: str
    code: str
    key: str
    kind: Kind
    taken_at: int
    is_hidden: bool = False


def add(connection: Connection, new: Iterable[Place]) -> None:
    """Save those of some places that are not saved yet."""
    insert_missing(connection, places, [place._asdict() for place in new])


def held_by(players: Mapping[str, str | None]) -> Extra:
    """Saves, with a table's entry, the player who holds each of some keys, if any does."""

    def save(connection: Connection, row: Row) -> None:
        held = ((key, player) for key, player in players.items() if player)
        add(connection, (Place(who, row.code, key, "table", row.saved_at) for key, who in held))

    return save


def copied_from(code: str) -> Extra:
    """Saves, with a rematch's first entry, the places of the table before it."""

    def save(connection: Connection, row: Row) -> None:
        earlier = at(connection, code)
        add(
            connection,
            (Place(it.player, row.code, it.key, "table", row.saved_at) for it in earlier),
        )

    return save


def at(connection: Connection, code: str) -> list[Place]:
    """Everybody's places at a table or a pad."""
    return [Place(*row) for row in connection.execute(select(places).where(places.c.code == code))]


def of_player(connection: Connection, player: str, kind: Kind) -> list[Place]:
    """All of a player's places of one kind, the latest first."""
    query = select(places).where(places.c.player == player, places.c.kind == kind)
    return [Place(*row) for row in connection.execute(query.order_by(places.c.taken_at.desc()))]


def at_tables(connection: Connection, player: str, is_over: bool, most: int) -> list[Place]:
    """A player's latest places at tables that are finished, or that are not."""
    joined = select(places).join(tables, tables.c.code == places.c.code)
    query = joined.where(places.c.player == player, tables.c.is_over == is_over)
    latest = query.order_by(places.c.taken_at.desc()).limit(most)
    return [Place(*row) for row in connection.execute(latest)]


def change_key(connection: Connection, code: str, old: str, new: str) -> None:
    """Give those who hold one key another in its place."""
    is_old = places.c.code == code, places.c.key == old
    connection.execute(update(places).where(*is_old).values(key=new))


def set_hidden(connection: Connection, player: str, code: str, is_hidden: bool) -> None:
    """Hide a table on a player's home page, or show it again."""
    is_own = places.c.player == player, places.c.code == code
    connection.execute(update(places).where(*is_own).values(is_hidden=is_hidden))
