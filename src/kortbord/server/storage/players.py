"""Players and the ways in to them. The calls block, so run them in a `Store`."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from kortbord.server.storage.schema import (
    installation,
    own_results,
    places,
    player_keys,
    players,
    progress,
)

KeyKind = Literal["device", "pairing", "recovery"]


class Player(NamedTuple):
    """A player, as known by one of their keys."""

    id: str
    name: str
    choices: str
    key: str
    seen_at: int


class Key(NamedTuple):
    """The fingerprint of one way in to a player."""

    key: str
    player: str
    kind: KeyKind
    label: str
    """The kind of device, or for a code the id of the device that made it."""
    added_at: int
    seen_at: int


def installation_id(connection: Connection) -> str:
    """The random name of this database."""
    return str(connection.scalars(select(installation.c.id)).one())


def with_device_keys(connection: Connection, keys: Collection[str]) -> list[Player]:
    """One for each of the keys that is a device's."""
    query = select(*players.c["id", "name", "choices"], *player_keys.c["key", "seen_at"]).join_from(
        player_keys, players, player_keys.c.player == players.c.id
    )
    is_wanted = player_keys.c.key.in_(keys), player_keys.c.kind == "device"
    return list(map(Player._make, connection.execute(query.where(*is_wanted))))


def add(connection: Connection, name: str, first_key: Key) -> None:
    """Make the player that a key names."""
    connection.execute(insert(players).values(id=first_key.player, name=name, choices="{}"))
    add_key(connection, first_key)


def change(connection: Connection, /, player: str, **columns: str) -> None:
    """Replace the name or the choices."""
    connection.execute(update(players).where(players.c.id == player).values(columns))


def remove(connection: Connection, player: str) -> None:
    """Delete a player with their keys, places, results and progress."""
    for table in (own_results, places, player_keys, progress):
        connection.execute(delete(table).where(table.c.player == player))
    connection.execute(delete(players).where(players.c.id == player))


def keys_of(connection: Connection, player: str) -> list[Key]:
    """All of a player's keys, the oldest first."""
    query = select(player_keys).where(player_keys.c.player == player)
    return [Key(*row) for row in connection.execute(query.order_by(player_keys.c.added_at))]


def find_key(connection: Connection, key: str) -> Key | None:
    """The key with a fingerprint."""
    row = connection.execute(select(player_keys).where(player_keys.c.key == key)).first()
    return Key(*row) if row else None


def add_key(connection: Connection, key: Key) -> None:
    """Add a device, or replace the player's code of the same kind."""
    if key.kind != "device":
        same = player_keys.c.player == key.player, player_keys.c.kind == key.kind
        connection.execute(delete(player_keys).where(*same))
    connection.execute(insert(player_keys).values(key._asdict()))


def remove_key(connection: Connection, key: str) -> bool:
    """Delete a key, and say whether it was there."""
    return connection.execute(delete(player_keys).where(player_keys.c.key == key)).rowcount == 1


def note_seen(connection: Connection, key: str, now: int) -> None:
    """Note when a device was last used."""
    connection.execute(update(player_keys).where(player_keys.c.key == key).values(seen_at=now))
