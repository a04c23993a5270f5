"""Players with their keys, places and results, and rooms with theirs."""

import secrets
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def _key(name: str, length: int, index: bool = False) -> sa.Column[Any]:
    return sa.Column(name, sa.String(length), primary_key=True, index=index)


def _required(name: str, kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **options)


def upgrade() -> None:
    op.add_column("tables", sa.Column("room", sa.String(32)))
    op.create_index("ix_tables_room", "tables", ["room", "is_over", "created_at"])
    installation = op.create_table("installation", _key("id", 16))
    op.bulk_insert(installation, [{"id": secrets.token_hex(6)}])
    op.create_table(
        "players", _key("id", 16), _required("name", sa.Text), _required("choices", sa.Text)
    )
    op.create_table(
        "player_keys",
        _key("key", 32),
        _required("player", sa.String(16), index=True),
        _required("kind", sa.String(16)),
        _required("label", sa.Text),
        _required("added_at", sa.BigInteger),
        _required("seen_at", sa.BigInteger),
    )
    op.create_table(
        "places",
        _key("player", 16),
        _key("code", 32, index=True),
        _key("key", 32),
        _required("kind", sa.String(16)),
        _required("taken_at", sa.BigInteger),
        _required("is_hidden", sa.Boolean),
    )
    op.create_table(
        "own_results",
        _key("player", 16),
        _key("code", 32),
        _required("saved_at", sa.BigInteger),
        _required("body", sa.Text),
    )
    op.create_table(
        "rooms",
        _key("id", 32),
        _required("code", sa.String(32), unique=True, index=True),
        _required("version", sa.Integer),
        _required("results", sa.Integer),
        _required("corrections", sa.Integer),
        _required("body", sa.Text),
    )
    op.create_table(
        "memberships",
        _key("room", 32),
        _key("player", 16, index=True),
        _required("seen_at", sa.BigInteger),
    )
    op.create_table(
        "room_results",
        _key("room", 32),
        _key("id", 32),
        sa.Column("number", sa.Integer),
        _required("waits_for", sa.Text),
        _required("body", sa.Text),
    )
    op.create_index("ix_room_results_number", "room_results", ["room", "number"])
    op.create_table("tallies", _key("room", 32), _required("body", sa.Text))
