"""The schema as it is today. Changing it takes a migration."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, MetaData, String, Table, Text

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("created_at", BigInteger, nullable=False),
    Column("is_over", Boolean, nullable=False),
    Column("idle_since", BigInteger, index=True),
    Column("room", String(32)),
    Index("ix_tables_room", "room", "is_over", "created_at"),
)

# The key is what orders a table's moves: of two entries for one version, only one is saved.
entries = Table(
    "entries",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("saved_at", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
    sqlite_with_rowid=False,
)

# What is saved whole and found by an unguessable id: score pads and reviewed games.
papers = Table(
    "papers",
    metadata,
    Column("kind", String(16), primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("saved_at", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
    Column("idle_since", BigInteger, index=True),
)

# At most one row: how long servers have run on this database, in which `idle_since` is counted.
uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seconds", BigInteger, nullable=False),
)

# One row: a random name for this database, which its cookie is named after.
installation = Table("installation", metadata, Column("id", String(16), primary_key=True))

players = Table(
    "players",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("name", Text, nullable=False),
    Column("choices", Text, nullable=False),
)

# The fingerprints of the ways in to a player: each device's key, and pairing and recovery codes.
player_keys = Table(
    "player_keys",
    metadata,
    Column("key", String(32), primary_key=True),
    Column("player", String(16), nullable=False, index=True),
    Column("kind", String(16), nullable=False),
    Column("label", Text, nullable=False),
    Column("added_at", BigInteger, nullable=False),
    Column("seen_at", BigInteger, nullable=False),
)

# A player's cookie stands for these keys, for as long as their table or pad accepts them.
places = Table(
    "places",
    metadata,
    Column("player", String(16), primary_key=True),
    Column("code", String(32), primary_key=True, index=True),
    Column("key", String(32), primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("taken_at", BigInteger, nullable=False),
    Column("is_hidden", Boolean, nullable=False),
)

own_results = Table(
    "own_results",
    metadata,
    Column("player", String(16), primary_key=True),
    Column("code", String(32), primary_key=True),
    Column("saved_at", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
)

progress = Table(
    "progress",
    metadata,
    Column("player", String(16), primary_key=True),
    Column("key", String(32), primary_key=True),
    Column("saved_at", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
)

rooms = Table(
    "rooms",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("code", String(32), nullable=False, unique=True, index=True),
    Column("version", Integer, nullable=False),
    Column("results", Integer, nullable=False),
    Column("corrections", Integer, nullable=False),
    Column("body", Text, nullable=False),
)

# The players that a room's body names, so that a player's rooms can be found.
memberships = Table(
    "memberships",
    metadata,
    Column("room", String(32), primary_key=True),
    Column("player", String(16), primary_key=True, index=True),
    Column("seen_at", BigInteger, nullable=False),
)

# A result has no number, and is shown to nobody, while a table in `waits_for` is unfinished.
room_results = Table(
    "room_results",
    metadata,
    Column("room", String(32), primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("number", Integer),
    Column("waits_for", Text, nullable=False),
    Column("body", Text, nullable=False),
    Index("ix_room_results_number", "room", "number"),
)

# What a room's results add up to, kept so that a large room opens at once.
tallies = Table(
    "tallies",
    metadata,
    Column("room", String(32), primary_key=True),
    Column("body", Text, nullable=False),
)
